#pragma once

#include <graze/world.h>

#include <cstddef>
#include <limits>
#include <optional>
#include <span>
#include <vector>

namespace graze {

/// Bounds in single precision. As made, they are empty and meet nothing.
struct Bounds {
    float left = std::numeric_limits<float>::infinity();
    float top = std::numeric_limits<float>::infinity();
    float right = -std::numeric_limits<float>::infinity();
    float bottom = -std::numeric_limits<float>::infinity();

    [[nodiscard]] constexpr bool empty() const { return left > right; }
    bool operator==(const Bounds&) const = default;
};

/// Rounded outward, so that they hold all of `box`.
inline Bounds boundsAround(const Box& box)
{
    // Rounding to the nearest float moves a number by less than 2^-24 of itself.
    const auto slack = [](double value) { return std::abs(value) * 0x1p-23 + 0x1p-100; };
    return {float(box.left - slack(box.left)), float(box.top - slack(box.top)), float(box.right + slack(box.right)),
            float(box.bottom + slack(box.bottom))};
}

constexpr Box toBox(const Bounds& bounds)
{
    return {bounds.left, bounds.top, bounds.right, bounds.bottom};
}

/// True where they share at least a point.
constexpr bool meets(const Bounds& a, const Bounds& b)
{
    return a.left <= b.right && b.left <= a.right && a.top <= b.bottom && b.top <= a.bottom;
}

/// The indices of all pairs that meet, sorted, with `a` below `b`. None if there are more than `limit`.
[[nodiscard]] std::optional<std::vector<Pair>> overlappingPairs(std::span<const Bounds> bounds, std::size_t limit);

} // namespace graze
