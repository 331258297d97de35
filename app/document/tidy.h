#pragma once

#include <graze/geometry.h>

/// Numbers that gestures produce are rounded to a millionth of a pixel, so that fields and files show 12.3 and not
/// 12.299999999999997. Typed numbers are never rounded.
namespace graze::app {

[[nodiscard]] inline double tidied(double value)
{
    return std::round(value * 1e6) / 1e6 + 0.0;
}
[[nodiscard]] inline Vec2 tidied(Vec2 point)
{
    return {tidied(point.x), tidied(point.y)};
}
[[nodiscard]] Shape tidied(Shape shape);

/// A coordinate that does not move keeps all its digits.
[[nodiscard]] inline Vec2 shifted(Vec2 point, Vec2 by)
{
    return {by.x == 0 ? point.x : tidied(point.x + by.x), by.y == 0 ? point.y : tidied(point.y + by.y)};
}

[[nodiscard]] inline double snapped(double value, double step)
{
    return std::round(value / step) * step + 0.0;
}
[[nodiscard]] inline Vec2 snapped(Vec2 point, double step)
{
    return {snapped(point.x, step), snapped(point.y, step)};
}

} // namespace graze::app
