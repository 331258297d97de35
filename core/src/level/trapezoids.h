#pragma once

#include "level/parts.h"

#include <graze/body.h>

namespace graze::level {

/// Its top and its bottom are level. Either may be a point.
struct Trapezoid {
    double top = 0;
    double bottom = 0;
    Interval upper; ///< The x of its top.
    Interval lower;
    std::array<std::size_t, 2> rings{}; ///< Those of its left and its right side.

    [[nodiscard]] Box box() const;
    /// Its top and its sides count, its bottom does not.
    [[nodiscard]] bool contains(Vec2 point) const;
    /// Clockwise from the top left.
    [[nodiscard]] Ring corners() const;
};

/// Where the bottom of one trapezoid and the top of another run together.
struct Doorway {
    std::size_t above = 0;
    std::size_t below = 0;
    double y = 0;
    Interval span;
};

struct Trapezoids {
    std::vector<Trapezoid> pieces; ///< By their tops.
    std::vector<Doorway> doorways;
};

/// Cuts an area with a level line from each corner to the next side. Upright `slits` inside it part it as well.
[[nodiscard]] Trapezoids trapezoidsOf(const Rings& rings, const Job& job, std::span<const Segment> slits = {});

} // namespace graze::level
