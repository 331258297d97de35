#pragma once

#include "pixels/mask.h"

#include <functional>
#include <vector>

/// Sets of pixels as outlines and regions, for drawing.
namespace graze {

/// Neighboring rows that have the same runs.
struct Band {
    int top = 0;
    int bottom = 0;
    std::vector<Run> runs;
};

/// Replaces `runs` with the pixels of row `y` between two columns.
using RowReader = std::function<void(int y, Run columns, std::vector<Run>& runs)>;

/// 1, unless the window is taller than any screen. One row then stands for several.
constexpr int rowsPerRead(const PixelBox& window)
{
    return (window.height() - 1) / 4096 + 1;
}

/// Bands that fill `window` from top to bottom.
[[nodiscard]] std::vector<Band> bandsOf(const RowReader& read, const PixelBox& window);

/// The edges between pixels of the bands and other pixels, as far as they lie in `area`.
[[nodiscard]] std::vector<Edge> outlineOf(const std::vector<Band>& bands, const Box& area);

/// The shortest distance between two sets of pixels, as unit squares. Infinite if either is empty.
[[nodiscard]] double gapBetween(const std::vector<Band>& a, const std::vector<Band>& b);

/// A rectangle for each run of each band.
[[nodiscard]] Region regionOf(const std::vector<Band>& bands);

} // namespace graze
