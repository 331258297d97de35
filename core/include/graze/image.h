#pragma once

#include <graze/problem.h>

#include <cstdint>
#include <functional>
#include <string>
#include <vector>

namespace graze {

struct Image {
    int width = 0;
    int height = 0;
    std::vector<std::uint32_t> pixels; ///< 0xAARRGGBB, not premultiplied, row by row from the top.
};

/// Decodes the image file at a UTF-8 path. The library decodes none itself, so a game keeps its own decoder.
using ImageLoader = std::function<Result<Image>(const std::string& path)>;

/// An image file as viewers show it.
struct ImageFrames {
    std::vector<Image> pictures;   ///< Whole frames of one size. A still image has one.
    std::vector<double> durations; ///< Milliseconds for each, or empty.
    int plays = 0;                 ///< How often the animation runs. 0 is forever.
    bool wasTurned = false;        ///< Its EXIF data made it differ from what an `ImageLoader` gives.
};

using FramesLoader = std::function<Result<ImageFrames>(const std::string& path)>;

/// Whether so many frames of this size are within the limits of one asset. A `FramesLoader` should ask before it
/// decodes.
[[nodiscard]] Result<void> checkFrameGrid(int width, int height, std::size_t frames);

} // namespace graze
