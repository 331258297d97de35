#pragma once

#include "level/rings.h"

namespace graze::level {

/// Few upright rectangles that tile the area, and convex polygons where its sides are slanted.
[[nodiscard]] std::vector<Shape> rectanglesOf(const Rings& rings, const Job& job);

} // namespace graze::level
