#pragma once

#include "level/grid.h"

namespace graze::level {

/// Cuts loops along upright lines into strips of some thousands of points each, from left to right. The loops of a
/// strip wind around each place in it as often as the given ones did. Fewer points are left as one strip.
[[nodiscard]] std::vector<std::vector<GridRing>> uprightStrips(std::vector<GridRing> loops);

} // namespace graze::level
