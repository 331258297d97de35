#pragma once

#include <graze/geometry.h>

#include <algorithm>
#include <array>
#include <numbers>

namespace graze {

/// A quarter turn clockwise on screen.
constexpr Vec2 perpendicular(Vec2 v)
{
    return {-v.y, v.x};
}

inline Vec2 unitOr(Vec2 v, Vec2 fallback)
{
    const double size = length(v);
    return size > 0 ? v / size : fallback;
}

constexpr double toRadians(double degrees)
{
    return degrees * std::numbers::pi / 180;
}

/// The direction of `v` in degrees, from -180 to 180.
inline double angleOf(Vec2 v)
{
    return std::atan2(v.y, v.x) * 180 / std::numbers::pi;
}

/// The unit vector at an angle. Multiples of 90° are exact.
[[nodiscard]] Vec2 directionOf(double degrees);

inline Vec2 rotated(Vec2 v, double degrees)
{
    const Vec2 axis = directionOf(degrees);
    return axis * v.x + perpendicular(axis) * v.y;
}

inline Vec2 nearestOnSegment(Vec2 from, Vec2 to, Vec2 point)
{
    const Vec2 along = to - from;
    const double size = dot(along, along);
    return size > 0 ? from + along * std::clamp(dot(point - from, along) / size, 0.0, 1.0) : from;
}

constexpr Box united(const Box& a, const Box& b)
{
    return {std::min(a.left, b.left), std::min(a.top, b.top), std::max(a.right, b.right), std::max(a.bottom, b.bottom)};
}

constexpr Box grown(const Box& box, double by)
{
    return {box.left - by, box.top - by, box.right + by, box.bottom + by};
}

/// True where they share at least a point.
constexpr bool meets(const Box& a, const Box& b)
{
    return a.left <= b.right && b.left <= a.right && a.top <= b.bottom && b.top <= a.bottom;
}

/// Clockwise from the corner that was top left before the turn.
[[nodiscard]] std::array<Vec2, 4> corners(const Rect& rect);

[[nodiscard]] Shape translated(const Shape& shape, Vec2 by);

} // namespace graze
