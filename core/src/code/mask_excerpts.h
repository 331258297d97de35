#pragma once

#include "pixels/mask.h"

#include <array>
#include <string>
#include <vector>

namespace graze {

/// A mask as a picture that is small enough to read.
struct MaskExcerpt {
    PixelBox window;
    std::vector<std::string> rows; ///< `#` is set, and `.` is not.
    bool whole = true;             ///< No set pixel is left out.
};

/// If the masks share a pixel, so do their excerpts.
[[nodiscard]] std::array<MaskExcerpt, 2> excerptsOf(const Mask& a, const Mask& b);

} // namespace graze
