#pragma once

#include <graze/geometry.h>

#include <algorithm>
#include <utility>

namespace graze {

/// Rounding to these steps only removes the noise of arithmetic.
inline constexpr double exactSteps = 10'000;

/// The nearest multiple of `1 / steps`. With 10 steps it prints with one decimal at most, and never as -0.
inline double roundedTo(double value, double steps)
{
    return std::round(value * steps) / steps + 0.0;
}

inline Vec2 roundedTo(Vec2 point, double steps)
{
    return {roundedTo(point.x, steps), roundedTo(point.y, steps)};
}

/// Puts the topmost point first, and of several the leftmost, so that equal polygons have equal lists.
inline void startAtTop(Polygon& polygon)
{
    std::vector<Vec2>& points = polygon.points;
    std::rotate(points.begin(), std::ranges::min_element(points, {}, [](Vec2 p) { return std::pair(p.y, p.x); }),
                points.end());
}

} // namespace graze
