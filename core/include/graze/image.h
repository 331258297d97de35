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

} // namespace graze
