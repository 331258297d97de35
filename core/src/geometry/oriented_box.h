#pragma once

#include <graze/experimental/basics.h>

#include <span>

namespace graze {

/// A box at any angle. Around spikes, teeth and slivers it is far tighter than an upright one.
struct OrientedBox {
    Vec2 center;
    Vec2 axis{1, 0}; ///< The unit direction of its width.
    Vec2 half;
};

/// Holds the points, of which there must be some, and lies along their spread.
[[nodiscard]] OrientedBox orientedBoxOf(std::span<const Vec2> points);

/// The widest gap on any of the four axes. No shapes within the boxes have a lower separation.
inline double separationOf(const OrientedBox& a, const OrientedBox& b)
{
    const Vec2 offset = b.center - a.center;
    const double along = std::abs(dot(a.axis, b.axis));
    const double across = std::abs(cross(a.axis, b.axis));
    const auto onAxesOf = [&](const OrientedBox& own, Vec2 other) {
        return std::max(std::abs(dot(own.axis, offset)) - (own.half.x + other.x * along + other.y * across),
                        std::abs(cross(own.axis, offset)) - (own.half.y + other.x * across + other.y * along));
    };
    return std::max(onAxesOf(a, b.half), onAxesOf(b, a.half));
}

} // namespace graze
