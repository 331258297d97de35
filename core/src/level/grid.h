#pragma once

#include <graze/geometry.h>

#include <compare>
#include <cstdint>
#include <vector>

/// Shapes are merged on a grid of millionths of a pixel, where sums of decimals meet exactly.
namespace graze::level {

inline constexpr double stepsPerPixel = 1e6;
/// What lies this many steps apart only touches: `touchDepth`, and the rounding of both sides.
inline constexpr double weldSteps = 2.5;

struct GridPoint {
    std::int64_t x = 0;
    std::int64_t y = 0;
    auto operator<=>(const GridPoint&) const = default;
};

struct GridEdge {
    GridPoint from;
    GridPoint to;
    bool operator==(const GridEdge&) const = default;
};

using GridRing = std::vector<GridPoint>;

inline std::int64_t toSteps(double pixels)
{
    // Not one half, which binary fractions such as 1/128 hit exactly: their rounding noise would then decide.
    constexpr double roundUpFrom = 0.5731;
    const double steps = pixels * stepsPerPixel + (1 - roundUpFrom);
    const auto cut = static_cast<std::int64_t>(steps);
    return cut - (steps < static_cast<double>(cut) ? 1 : 0);
}

inline GridPoint toGrid(Vec2 point)
{
    return {toSteps(point.x), toSteps(point.y)};
}

/// `to - from`, in steps.
inline Vec2 stepsBetween(GridPoint from, GridPoint to)
{
    return {static_cast<double>(to.x - from.x), static_cast<double>(to.y - from.y)};
}

inline Vec2 toPixels(GridPoint point)
{
    return stepsBetween({}, point) / stepsPerPixel;
}

/// Its high bits are the well-mixed ones.
inline std::uint64_t hashOf(GridPoint point)
{
    const std::uint64_t first = static_cast<std::uint64_t>(point.x) * 0x9E3779B97F4A7C15ULL;
    return ((first >> 29) ^ first ^ static_cast<std::uint64_t>(point.y)) * 0xD6E8FEB86659FD93ULL;
}

} // namespace graze::level
