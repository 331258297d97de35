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

/// `grain`, unless the window is taller than any screen. One row then stands for several.
constexpr int rowsPerRead(const PixelBox& window, int grain)
{
    return std::max((window.height() - 1) / 4096 + 1, grain);
}

/// Bands that fill `window` from top to bottom. With a `grain` above 1, each is at least that many rows like its first,
/// and its runs are widened to multiples of it.
[[nodiscard]] std::vector<Band> bandsOf(const RowReader& read, const PixelBox& window, int grain = 1);

/// The edges between pixels of the bands and other pixels, as far as they lie in `area`.
[[nodiscard]] std::vector<Edge> outlineOf(const std::vector<Band>& bands, const Box& area);

/// The shortest distance between two sets of pixels, as unit squares. Infinite if either is empty.
[[nodiscard]] double gapBetween(const std::vector<Band>& a, const std::vector<Band>& b);

/// A rectangle for each run of each band.
[[nodiscard]] Region regionOf(const std::vector<Band>& bands);

} // namespace graze
