#pragma once

#include <graze/geometry.h>

#include <algorithm>
#include <array>
#include <numbers>
#include <span>

namespace graze {

/// A point this near an edge, in pixels, is on it. Rounding alone must not move it off.
inline constexpr double edgeTolerance = 1e-9;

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

/// The box that holds one point and nothing else.
constexpr Box boxAt(Vec2 point)
{
    return {point.x, point.y, point.x, point.y};
}

constexpr Box boxAround(Vec2 center, Vec2 half)
{
    return {center.x - half.x, center.y - half.y, center.x + half.x, center.y + half.y};
}

/// Half the size of the upright box around the parallelogram `±u ±v`.
inline Vec2 reachOf(Vec2 u, Vec2 v)
{
    return {std::abs(u.x) + std::abs(v.x), std::abs(u.y) + std::abs(v.y)};
}

/// An empty box at the origin if there are no points.
[[nodiscard]] Box boundsOfPoints(std::span<const Vec2> points);

constexpr Box united(const Box& a, const Box& b)
{
    return {std::min(a.left, b.left), std::min(a.top, b.top), std::max(a.right, b.right), std::max(a.bottom, b.bottom)};
}

/// Inside out where they do not meet.
constexpr Box sharedBox(const Box& a, const Box& b)
{
    return {std::max(a.left, b.left), std::max(a.top, b.top), std::min(a.right, b.right), std::min(a.bottom, b.bottom)};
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

/// The bounds of the frame where it lands.
[[nodiscard]] Box frameBounds(Vec2 size, const Placement& placement);

} // namespace graze
