#pragma once

#include "level/grid.h"

namespace graze::level {

struct Stitched {
    std::vector<GridRing> rings;
    bool tangled = false; ///< Some of them may cross, or run along one another.
};

/// Joins the edges of closed loops into rings that wind around each place as often as those did. Edges that run along
/// one another in opposite directions cancel. A ring passes no point twice and has no collinear points. Where rings
/// meet at a point, each turns as sharply clockwise as it can, so solids that only share a corner stay apart.
[[nodiscard]] Stitched stitched(std::vector<GridEdge> edges);

/// Whether rings that are not tangled wind around each place once, clockwise, or not at all.
[[nodiscard]] bool windOnce(const std::vector<GridRing>& rings);

} // namespace graze::level
