#pragma once

#include "formats/tiled/model.h"

/// Between Tiled's objects and a scene's shapes.
namespace graze::tiled {

/// How far a polygon may lie inside the curve that it stands for, in pixels of the world. Two of them still hit
/// where the curves overlap by half a pixel.
inline constexpr double curveTolerance = 0.24;

/// Why the object cannot be a collider, if it cannot: a sentence for `Progress::note`.
[[nodiscard]] std::optional<Cause> whyNoShape(const Object& object);

/// The shape of an object that has one, turned and in place, and then stretched.
[[nodiscard]] Shape shapeOf(const Object& object, Vec2 stretch = {1, 1});

/// Whether `shape`, which came from `object`, is a polygon that stands for a curve.
[[nodiscard]] bool isApproximation(const Object& object, const Shape& shape);

/// The object that gives `shape` once it is stretched. A capsule becomes a polygon within `tolerance`, because Tiled
/// before 1.12 takes a capsule for a rectangle.
[[nodiscard]] Object objectOf(const Shape& shape, Vec2 stretch, double tolerance);

/// Without the noise that turning and stretching leave in the last digits.
[[nodiscard]] Vec2 rounded(Vec2 point);

} // namespace graze::tiled
