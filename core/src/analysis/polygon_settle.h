#pragma once

#include "analysis/corridor.h"

namespace graze {

/// In the order of their sites, which are all within one lap of the first.
using Ring = std::vector<Corridor::Vertex>;

/// Moves each vertex that is not pinned to where it fits best, and then to a tidy number. The polygon stays simple.
[[nodiscard]] std::vector<Vec2> settledPoints(const Corridor& corridor, Ring ring, int effort, bool holdsFirst = false);

} // namespace graze
