#pragma once

#include <graze/analysis.h>

#include <algorithm>

namespace graze {

/// A rectangle grown by a radius. A circle has no half size, a capsule only a half length, and a rectangle no radius.
struct RoundedRect {
    Vec2 center;
    Vec2 axis{1, 0};
    Vec2 half;
    double radius = 0;

    /// To the rectangle before it is grown, and 0 inside that.
    [[nodiscard]] double squaredDistanceToCore(Vec2 point) const
    {
        const Vec2 offset = point - center;
        const Vec2 beyond{std::max(std::abs(dot(offset, axis)) - half.x, 0.0),
                          std::max(std::abs(cross(axis, offset)) - half.y, 0.0)};
        return dot(beyond, beyond);
    }
};

/// Of a circle, a rectangle or a capsule.
[[nodiscard]] RoundedRect asRounded(const Shape& shape);

/// The largest upright circle, rectangle or capsule in the middle of the box.
[[nodiscard]] Shape inscribed(FitShape kind, const Box& box);

/// Whether it is a rectangle or a capsule that lies along neither axis.
[[nodiscard]] bool isTurned(const Shape& shape);

} // namespace graze
