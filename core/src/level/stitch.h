#pragma once

#include "level/grid.h"

namespace graze::level {

/// Joins the edges of closed loops into rings that wind around each place as often as those did. Edges that run along
/// one another in opposite directions cancel. A ring passes no point twice and has no collinear points. Where rings
/// meet at a point, each turns as sharply clockwise as it can, so solids that only share a corner stay apart.
[[nodiscard]] std::vector<GridRing> stitched(std::vector<GridEdge> edges);

} // namespace graze::level
