#pragma once

#include <graze/experimental/basics.h>

namespace graze {

/// Sides keep this far apart, so that the polygon is still simple in an engine that works in floats.
inline constexpr double clearance = 0.01;

[[nodiscard]] inline bool grazes(Vec2 from, Vec2 to, Vec2 point)
{
    const Vec2 offset = point - nearestOnSegment(from, to, point);
    return dot(offset, offset) < clearance * clearance;
}

/// For two sides that share the vertex `middle`.
[[nodiscard]] inline bool foldsBack(Vec2 before, Vec2 middle, Vec2 after)
{
    return grazes(before, middle, after) || grazes(middle, after, before);
}

[[nodiscard]] inline Box sideBounds(Vec2 a, Vec2 b)
{
    return united({a.x, a.y, a.x, a.y}, {b.x, b.y, b.x, b.y});
}

/// For two sides, ab and cd, that share no vertex.
[[nodiscard]] inline bool sidesMeet(Vec2 a, Vec2 b, Vec2 c, Vec2 d)
{
    if (!meets(grown(sideBounds(a, b), clearance), sideBounds(c, d))) {
        return false;
    }
    if (cross(b - a, c - a) * cross(b - a, d - a) < 0 && cross(d - c, a - c) * cross(d - c, b - c) < 0) {
        return true;
    }
    return grazes(a, b, c) || grazes(a, b, d) || grazes(c, d, a) || grazes(c, d, b);
}

} // namespace graze
