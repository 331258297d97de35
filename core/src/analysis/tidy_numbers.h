#pragma once

#include <graze/geometry.h>

#include <cmath>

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

} // namespace graze
