#pragma once

#include <graze/geometry.h>

#include <vector>

/// Shapes for formats that lack some kinds, or that stretch them. A `tolerance` is how far, in pixels, a polygon may
/// lie inside the curve that it stands for. Its corners are on the curve, so it makes no hit that the curve does not.
namespace graze {

/// A shape as points grown by a radius.
struct Skeleton {
    std::vector<Vec2> points;
    double radius = 0;
};

[[nodiscard]] Skeleton skeletonOf(const Shape& shape);
[[nodiscard]] std::vector<Vec2> flattened(const Shape& shape, double tolerance);

/// The points `center + a·cos t + b·sin t`: a circle if they make one, otherwise a polygon.
[[nodiscard]] Shape ellipseShape(Vec2 center, Vec2 a, Vec2 b, double tolerance);

constexpr Vec2 stretched(Vec2 point, Vec2 by)
{
    return {point.x * by.x, point.y * by.y};
}

/// The same kind of shape where the stretch allows it, otherwise a polygon. Both factors are above 0.
[[nodiscard]] Shape stretched(const Shape& shape, Vec2 by, double tolerance);

} // namespace graze
