#include "formats/common/decoding.h"

#include <graze/experimental/cause.h>
#include <graze/limits.h>

#include <algorithm>

namespace graze {
namespace {

constexpr Cause missingImage{"missing-image", GRAZE_TEXT("Problem", "The image “%1” does not exist.")};
constexpr Cause unusableImage{
    "unusable-image",
    GRAZE_TEXT("Problem", "The image “%1” must have all its pixels, and from 1 to %2 of them a side.")};
constexpr Cause noImageLoader{"no-image-loader",
                              GRAZE_TEXT("Problem", "The image “%1” cannot be read without an image loader.")};

bool isUsable(const Image& image)
{
    return std::min(image.width, image.height) > 0 && std::max(image.width, image.height) <= limits::imageSide &&
           image.pixels.size() == static_cast<std::size_t>(image.width) * image.height;
}

bool isUsable(const ImageFrames& frames)
{
    return !frames.pictures.empty() && std::ranges::all_of(frames.pictures, [&frames](const Image& each) {
        return isUsable(each) && each.width == frames.pictures[0].width && each.height == frames.pictures[0].height;
    });
}

/// The decoder is asked even for a file that is not on disk: a game may keep its art in an archive.
template <class Decoded>
Result<Decoded> checkedAnswer(Result<Decoded> answer, const std::string& path, const Files& files)
{
    if (answer && !isUsable(*answer)) {
        return refusal(unusableImage, {path, numberText(limits::imageSide)});
    }
    if (!answer && !files.find(path)) {
        return refusal(missingImage, {path});
    }
    return answer;
}

} // namespace

Result<Image> decodedImage(const std::string& path, const Files& files)
{
    return files.image ? checkedAnswer(files.image(path), path, files) : refusal(noImageLoader, {path});
}

Result<ImageFrames> decodedFrames(const std::string& path, const Files& files)
{
    if (files.frames) {
        return checkedAnswer(files.frames(path), path, files);
    }
    return decodedImage(path, files).map([](Image image) {
        ImageFrames frames;
        frames.pictures.push_back(std::move(image));
        return frames;
    });
}

} // namespace graze
