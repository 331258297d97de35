#include "formats/frames/art_pixels.h"

#include "formats/aseprite/document.h"
#include "formats/aseprite/import.h"
#include "formats/common/decoding.h"
#include "formats/common/text_file.h"
#include "formats/frames/folder_listing.h"
#include "formats/frames/frame_files.h"

#include <graze/art.h>

namespace graze {
namespace {

/// A scene that was written by hand may name only the folder.
Result<std::vector<std::string>> frameFilesOf(const Art& art, const Input& input)
{
    if (!art.frameFiles.empty()) {
        return art.frameFiles;
    }
    return listPictures(art.file, {}, input).map([](const FolderListing& listing) {
        std::vector<std::string> files;
        for (const FolderRun& each : listing.runs) {
            files.insert(files.end(), each.run.files.begin(), each.run.files.end());
        }
        return files.empty() ? listing.others : files;
    });
}

Result<Image> folderPixels(const Art& art, Input& input, std::vector<Problem>& warnings)
{
    FrameFileReader reader(art.file, input);
    return frameFilesOf(art, input)
        .and_then([&](const std::vector<std::string>& files) { return reader.read(files); })
        .and_then([&](const FramePictures& all) -> Result<Image> {
            if (all.width == 0) {
                return reader.faults().empty() ? refusal(noFramesInFolder) : tl::unexpected(reader.faults().front());
            }
            warnings.insert(warnings.end(), reader.faults().begin(), reader.faults().end());
            return all.grid();
        });
}

Result<Image> decodedPixels(const Art& art, Input& input)
{
    if (!art.sequence && !art.upright) {
        return decodedImage(art.file, input.files());
    }
    return input.frames(art.file).and_then([&](ImageFrames frames) -> Result<Image> {
        if (!art.sequence) {
            return std::move(frames.pictures.front());
        }
        return FramePictures::of(std::move(frames.pictures)).grid();
    });
}

Result<Image> pixelsOfAnyKind(const Art& art, Input& input, std::vector<Problem>& warnings)
{
    if (art.sequence && input.files().find(art.file).value_or(FileInfo()).isFolder) {
        return folderPixels(art, input, warnings);
    }
    Result<Image> image = decodedPixels(art, input);
    if (image || !aseprite::isAsepriteFile(art.file, input.files())) {
        return image;
    }
    return input.bytes(art.file).and_then(
        [&](const std::string& bytes) { return aseprite::readPixels(bytes, art, input.job()); });
}

} // namespace

Result<Image> readArtPixels(const Art& art, Input& input, std::vector<Problem>& warnings)
{
    return pixelsOfAnyKind(art, input, warnings).map_error([&art](Problem problem) {
        const bool namesFile = !problem.arguments.empty() && problem.arguments.front().starts_with(art.file);
        return namesFile ? problem : inFile(std::move(problem), art.file).value();
    });
}

Art reloadArt(Art art, const Files& files, const Job& job)
{
    Input input(files, job);
    std::vector<Problem> warnings;
    art.image = {};
    art.fault = {};
    if (art.file.empty() || !files.image) {
        return art;
    }
    Result<Image> image = guarded([&] { return readArtPixels(art, input, warnings); });
    if (image) {
        art.image = std::make_shared<const Image>(std::move(*image));
    } else {
        art.fault = image.error();
    }
    return art;
}

} // namespace graze
