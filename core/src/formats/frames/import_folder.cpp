#include "formats/common/summary.h"
#include "formats/common/text_file.h"
#include "formats/frames/folder_listing.h"
#include "formats/frames/import.h"
#include "formats/frames/parts.h"

#include <graze/experimental/paths.h>
#include <graze/limits.h>

#include <algorithm>
#include <map>
#include <tuple>
#include <utility>

namespace graze {
namespace {

constexpr Cause unnumberedPictures{
    "unnumbered-pictures",
    GRAZE_TEXT("Problem", "%1 pictures have no frame number, and are passed over. The first is “%2”."),
    "%1 picture, “%2”, has no frame number, and is passed over."};
constexpr Cause smallFrameFiles{
    "small-frame-files",
    GRAZE_TEXT("Problem",
               "%1 frames are smaller than others of their animation, and stand at the top left. The first is “%2”."),
    "%1 frame, “%2”, is smaller than others of its animation, and stands at the top left."};
constexpr Cause animatedFrameFiles{
    "animated-frame-files",
    GRAZE_TEXT("Problem", "%1 numbered files are animations, and give only their first frame. The first is “%2”."),
    "%1 numbered file, “%2”, is an animation, and gives only its first frame."};
constexpr Cause misnamedFiles{
    "misnamed-files",
    GRAZE_TEXT(
        "Problem",
        "%1 pictures or subfolders are passed over, because their names are not UTF-8 or have a backslash. Rename them."),
    "%1 picture or subfolder is passed over, because its name is not UTF-8 or has a backslash. Rename it."};

/// The runs that become one asset.
struct FolderSprite {
    std::string folderName;
    std::vector<std::string> files;
    std::vector<Clip> clips;
    FramePictures frames;
};

/// `zombie_`, for `zombie_idle` and `zombie_walk`. Something is left of each name.
std::string sharedStartOf(const std::vector<Clip>& clips)
{
    std::string shared = clips.front().name;
    for (const Clip& clip : clips) {
        shared.erase(std::ranges::mismatch(shared, clip.name.substr(0, clip.name.size() - 1)).in1, shared.end());
    }
    return shared.substr(0, shared.find_last_of(" _-") + 1);
}

/// Takes what the clips' names share off them, and returns the asset's name.
std::string takeName(FolderSprite& sprite, bool isAlone)
{
    if (sprite.clips.size() == 1) {
        return sprite.clips.front().name;
    }
    const std::string shared = sharedStartOf(sprite.clips);
    if (withoutNumberSigns(shared).empty()) {
        return isAlone ? sprite.folderName : sprite.folderName + ' ' + sprite.clips.front().name;
    }
    for (Clip& clip : sprite.clips) {
        clip.name.erase(0, shared.size());
    }
    return withoutNumberSigns(shared);
}

class FolderImporter {
public:
    FolderImporter(const std::string& folder, Input& input) : m_folder(folder), m_input(input), m_reader(folder, input)
    {
    }

    Result<LoadedScene> import(const FolderListing& listing)
    {
        if (listing.misnamed > 0) {
            m_faults.push_back({misnamedFiles, {std::to_string(listing.misnamed)}});
        }
        const Result<void> read = addRuns(listing.runs).and_then([&] { return addOthers(listing); });
        if (!read) {
            return tl::unexpected(read.error());
        }
        m_faults.insert(m_faults.end(), m_reader.faults().begin(), m_reader.faults().end());
        if (m_parts.empty()) {
            return m_faults.empty() ? refusal(noFramesInFolder) : tl::unexpected(m_faults.front());
        }
        LoadedScene loaded = joinScenes(std::move(m_parts));
        for (const std::vector<Problem>& problems : {m_faults, m_summary.problems()}) {
            loaded.warnings.insert(loaded.warnings.end(), problems.begin(), problems.end());
        }
        return loaded;
    }

private:
    /// A few pictures among frames are previews or sheets. Where they are most, they are sprites too.
    Result<void> addOthers(const FolderListing& listing)
    {
        std::size_t frames = 0;
        for (const FolderRun& each : listing.runs) {
            frames += each.run.files.size();
        }
        if (listing.others.size() > frames) {
            return addPictures(listing.others);
        }
        for (const std::string& file : listing.others) {
            m_summary.count(unnumberedPictures, 1, file);
        }
        return {};
    }

    Result<void> addPictures(const std::vector<std::string>& files)
    {
        std::uint64_t pixels = 0;
        for (const std::string& file : files) {
            Result<LoadedScene> part = importImage(m_folder + '/' + file, m_input);
            if (!part) {
                m_faults.push_back(inFile(part.error(), m_folder + '/' + file).value());
                continue;
            }
            // Each follows its own file, not the folder.
            editAssets(part->scene, [&pixels](Asset asset) {
                pixels += asset.art->image->pixels.size();
                asset.link = asset.art->sequence ? Source{.file = asset.art->file, .part = asset.name} : Source();
                return asset;
            });
            if (pixels > limits::imagePixels) {
                return refusal(folderTooLarge, {std::to_string(limits::imagePixels)});
            }
            m_parts.push_back(std::move(*part));
        }
        return {};
    }

    Result<void> addRuns(const std::vector<FolderRun>& runs)
    {
        for (const FolderRun& each : runs) {
            Result<FramePictures> frames = m_reader.read(each.run.files);
            if (!frames) {
                return tl::unexpected(frames.error());
            }
            if (frames->width > 0) {
                addRun(each, std::move(*frames));
            }
        }
        for (const std::string& file : m_reader.animated()) {
            m_summary.count(animatedFrameFiles, 1, file);
        }
        for (FolderSprite& sprite : m_sprites) {
            const std::string name = takeName(sprite, m_spritesInFolder[sprite.folderName] == 1);
            Result<LoadedScene> part = sceneOfFrames(name, {.file = m_folder, .frameFiles = sprite.files},
                                                     std::exchange(sprite.frames, {}), sprite.clips, {}, m_input);
            if (!part) {
                return tl::unexpected(part.error());
            }
            m_parts.push_back(std::move(*part));
        }
        return {};
    }

    /// Runs of one size in one folder are the animations of one sprite.
    void addRun(const FolderRun& each, FramePictures frames)
    {
        const auto [known, isNew] =
            m_spriteIndex.try_emplace({each.owner, frames.width, frames.height}, m_sprites.size());
        if (isNew) {
            m_sprites.push_back({.folderName = fileNameOf(absolutePath(m_folder + '/' + each.owner))});
            ++m_spritesInFolder[m_sprites.back().folderName];
        }
        FolderSprite& sprite = m_sprites[known->second];
        const int first = static_cast<int>(sprite.files.size());
        for (std::size_t i = 0; i < frames.pictures.size(); ++i) {
            Image& picture = frames.pictures[i];
            if (picture.width > 0 && (picture.width < frames.width || picture.height < frames.height)) {
                m_summary.count(smallFrameFiles, 1, each.run.files[i]);
            }
            sprite.files.push_back(each.run.files[i]);
            sprite.frames.add(std::move(picture));
        }
        sprite.clips.push_back(
            {.name = each.run.name, .first = first, .last = static_cast<int>(sprite.files.size()) - 1});
    }

    const std::string& m_folder;
    Input& m_input;
    FrameFileReader m_reader;
    std::vector<FolderSprite> m_sprites;
    std::map<std::tuple<std::string, int, int>, std::size_t> m_spriteIndex;
    std::map<std::string, int> m_spritesInFolder;
    std::vector<LoadedScene> m_parts;
    std::vector<Problem> m_faults;
    Summary m_summary;
};

} // namespace

Result<LoadedScene> importFolder(const Content& content, Input& input)
{
    const std::string folder = absolutePath(content.path());
    input.noteSource(folder);
    return listPictures(folder, input.options().only, input).and_then([&](const FolderListing& listing) {
        return FolderImporter(folder, input).import(listing);
    });
}

} // namespace graze
