#include "formats/frames/folder_listing.h"

#include <graze/experimental/cause.h>
#include <graze/experimental/fitting.h>
#include <graze/experimental/guarded.h>
#include <graze/experimental/paths.h>
#include <graze/formats.h>
#include <graze/limits.h>

#include <algorithm>
#include <set>

namespace graze {
namespace {

constexpr Cause noArtInFolder{
    "no-art-in-folder",
    GRAZE_TEXT("Problem", "This folder and its subfolders hold no images, Aseprite files, sheets or tilesets.")};

constexpr int deepestArtFolder = 64;

bool cutsUpArt(const Format& format)
{
    return format.read != nullptr && (format.kind == Format::Kind::Sheet || format.kind == Format::Kind::Tileset);
}

/// What one folder holds. Paths start as the one that was asked for does.
struct ArtFolder {
    std::string path;
    std::vector<std::string> sheets;   ///< Files that say how art is cut up, or hold it themselves.
    std::vector<std::string> pictures; ///< Only their names.
    std::vector<ArtFolder> subfolders;
};

class ArtLister {
public:
    ArtLister(const Files& files, bool joinsFrames) : m_files(files), m_joinsFrames(joinsFrames) {}

    Result<std::vector<ArtEntry>> list(std::string path)
    {
        // A root keeps its slash: `C:` alone is the current folder of that drive.
        while (nativePath(path).has_relative_path() && !nativePath(path).has_filename()) {
            path.pop_back();
        }
        const ArtFolder root = scan(path, 0);
        if (m_count > limits::folderEntries) {
            return refusal(crowdedFolder, {std::to_string(limits::folderEntries)}, {.file = path});
        }
        add(root);
        if (m_entries.empty()) {
            return refusal(noArtInFolder, {}, {.file = path});
        }
        return std::move(m_entries);
    }

private:
    ArtFolder scan(const std::string& path, int depth)
    {
        ArtFolder folder{path};
        if (m_count > limits::folderEntries || !m_visited.insert(m_files.realPath(path)).second) {
            return folder;
        }
        std::vector<std::string> names = m_files.list(path);
        m_count += names.size();
        std::erase_if(names, [](const std::string& name) { return name.starts_with('.'); });
        std::ranges::sort(names, isNaturallyBefore);
        for (const std::string& name : names) {
            const std::string entry = pathIn(folder, name);
            if (const FileInfo info = m_files.find(entry).value_or(FileInfo()); info.isFolder) {
                if (depth < deepestArtFolder) {
                    folder.subfolders.push_back(scan(entry, depth + 1));
                }
            } else if (isPictureName(name)) {
                folder.pictures.push_back(name);
            } else if (info.size > 0 && isSheet(entry)) {
                folder.sheets.push_back(entry);
                claimPicturesOf(entry);
            }
        }
        return folder;
    }

    static std::string pathIn(const ArtFolder& folder, const std::string& name)
    {
        return folder.path + (folder.path.ends_with('/') ? "" : "/") + name;
    }

    /// An Aseprite file counts by its name, so that a broken one is reported. Other programs use the other extensions.
    [[nodiscard]] bool isSheet(const std::string& path) const
    {
        const std::string extension = extensionOf(path);
        const auto mayBeOf = [&](const Format& format) {
            return cutsUpArt(format) && std::ranges::count(format.extensions, extension) > 0;
        };
        if (mayBeOf(*formatWithId("aseprite"))) {
            return true;
        }
        const Format* format = std::ranges::any_of(formats(), mayBeOf) ? formatOfFile(path, m_files) : nullptr;
        return format != nullptr && cutsUpArt(*format);
    }

    void claimPicturesOf(const std::string& sheet)
    {
        Files withoutImages = m_files;
        withoutImages.image = {};
        withoutImages.frames = {};
        Result<LoadedScene> loaded = openScene(sheet, withoutImages);
        // Some sheets cannot be cut up without their image's size.
        loaded = loaded ? std::move(loaded) : openScene(sheet, m_files);
        if (loaded) {
            for (const std::string& source : loaded->sources) {
                m_claimed.insert(m_files.realPath(source));
            }
            for (const Shared<Asset>& asset : loaded->scene.assets) {
                m_claimed.insert(m_files.realPath(asset->art->file));
            }
        }
    }

    [[nodiscard]] std::vector<std::string> loosePictures(const ArtFolder& folder) const
    {
        std::vector<std::string> names = folder.pictures;
        std::erase_if(
            names, [&](const std::string& name) { return m_claimed.contains(m_files.realPath(pathIn(folder, name))); });
        return names;
    }

    /// Whether the pictures are all whole and still, and where `sameSize` is asked, of one size.
    [[nodiscard]] bool areFrames(const ArtFolder& folder, const NumberedRun& run, bool sameSize) const
    {
        if (!m_joinsFrames || run.files.size() < 2) {
            return false;
        }
        std::set<std::pair<int, int>> sizes;
        for (const std::string& name : m_files.frames ? run.files : std::vector<std::string>()) {
            const Result<ImageFrames> frames = m_files.frames(pathIn(folder, name));
            if (!frames || frames->pictures.size() != 1) {
                return false;
            }
            sizes.emplace(frames->pictures.front().width, frames->pictures.front().height);
        }
        return !sameSize || sizes.size() <= 1;
    }

    /// How many animations the folder holds with its subfolders, if opening it takes all their art and nothing else.
    [[nodiscard]] std::optional<std::size_t> countOnlyFrames(const ArtFolder& folder, int depth) const
    {
        const SortedNames sorted = findRuns(folder.pictures);
        if (!folder.sheets.empty() || !sorted.others.empty() || loosePictures(folder) != folder.pictures ||
            (depth > limits::folderDepth && !sorted.runs.empty())) {
            return std::nullopt;
        }
        std::size_t count = sorted.runs.size();
        for (const ArtFolder& subfolder : folder.subfolders) {
            const std::optional<std::size_t> more = countOnlyFrames(subfolder, depth + 1);
            if (!more) {
                return std::nullopt;
            }
            count += *more;
        }
        const auto isAnimation = [&](const NumberedRun& run) { return areFrames(folder, run, false); };
        return std::ranges::all_of(sorted.runs, isAnimation) ? std::optional(count) : std::nullopt;
    }

    void add(const ArtFolder& folder)
    {
        if (countOnlyFrames(folder, 0).value_or(0) > 0) {
            m_entries.push_back({folder.path});
            return;
        }
        SortedNames sorted = findRuns(loosePictures(folder));
        std::vector<std::string> frames;
        for (const NumberedRun& run : sorted.runs) {
            std::vector<std::string>& list = areFrames(folder, run, true) ? frames : sorted.others;
            list.insert(list.end(), run.files.begin(), run.files.end());
        }
        std::vector<std::string> paths = folder.sheets;
        for (const std::string& name : sorted.others) {
            paths.push_back(pathIn(folder, name));
        }
        std::ranges::sort(paths, isNaturallyBefore);
        for (std::string& path : paths) {
            m_entries.push_back({std::move(path)});
        }
        if (!frames.empty()) {
            m_entries.push_back({folder.path, onlyFor(frames, folder.path, m_files)});
        }
        for (const ArtFolder& subfolder : folder.subfolders) {
            add(subfolder);
        }
    }

    const Files& m_files;
    bool m_joinsFrames;
    std::set<std::string> m_visited; ///< Links may lead to one folder many times.
    std::set<std::string> m_claimed; ///< The real paths of files that a sheet uses.
    std::size_t m_count = 0;
    std::vector<ArtEntry> m_entries;
};

} // namespace

Result<std::vector<ArtEntry>> listArt(const std::string& folder, bool joinsFrames, const Files& files)
{
    return guarded([&] { return ArtLister(files, joinsFrames).list(folder); });
}

} // namespace graze
