#pragma once

#include "formats/tiled/model.h"

namespace graze::tiled {

/// `object` with the geometry that gives `shape` once it is stretched, and as little else changed as can be: a polygon
/// keeps its anchor and its rotation, and an ellipse that was moved, turned or resized stays one. A capsule stays one
/// `withCapsules`, or if the object is one already.
[[nodiscard]] Object reshaped(Object object, const Shape& shape, Vec2 stretch, bool withCapsules);

} // namespace graze::tiled
