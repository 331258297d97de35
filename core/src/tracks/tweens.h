#pragma once

#include <graze/geometry.h>

namespace graze {

/// Whether one can turn into the other: they are of one kind, and polygons have as many points.
[[nodiscard]] bool areAlike(const Shape& a, const Shape& b);

} // namespace graze
