#pragma once

#include "geometry/outline.h"

#include <array>
#include <optional>

namespace graze {

/// What is left of an outline that touches itself, once every stretch that it walks both ways is taken out.
/// That may be several loops, some of them holes, which share corners.
struct TouchingOutline {
    /// From one of the points to another. The inside lies as it does for a clockwise outline.
    using Side = std::pair<int, int>;

    explicit TouchingOutline(std::span<const Vec2> outline);
    /// None for a simple outline, and for one that is not valid.
    [[nodiscard]] static std::optional<TouchingOutline> of(std::span<const Vec2> outline);

    /// Clockwise triangles that tile the inside, and add no corners.
    [[nodiscard]] std::vector<std::array<int, 3>> triangles() const;

    std::vector<Vec2> points; ///< All different, and each on a side.
    std::vector<Side> sides;  ///< Sorted. None if the outline crosses itself or has no area.
    /// Where the outline does more than touch: it passes through itself, or goes twice around something.
    std::optional<Vec2> crossing;
};

/// As for a simple outline. The loops index `points`.
[[nodiscard]] std::vector<Loop> partition(const TouchingOutline& outline, int maxVertices, bool allowStraight);

} // namespace graze
