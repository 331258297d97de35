#pragma once

#include "geometry/convex.h"
#include "play/spot.h"

#include <optional>
#include <span>
#include <vector>

namespace graze {

/// A moving sprite is stopped before it gets this deep, so that it never counts as hitting what it slides along.
inline constexpr double grazeDepth = touchDepth / 2;

/// Where a sprite touches one convex piece of a wall.
struct Touch {
    Vec2 normal;
    Vec2 secondNormal;     ///< Differs only where corner meets corner: the sprite may then pass along either side.
    double separation = 0; ///< Within `grazeDepth` of 0.
    double curve = 0;      ///< The radius of the sprite's way around the piece, or 0 where that way is straight.
    Spot wall;
    Parts parts; ///< The wall's first.

    /// None unless `point` is on the obstacle's rim.
    [[nodiscard]] static std::optional<Touch> at(const Convex& obstacle, Vec2 point);

    [[nodiscard]] bool isCorner() const { return normal != secondNormal; }
    [[nodiscard]] bool facesUp() const;
    [[nodiscard]] bool blocks(Vec2 move) const;
};

/// All that a sprite touches at one place. The answers rest on which directions are blocked, and not on the pieces that
/// block them, so they are the same however the walls are cut.
class Touches {
public:
    explicit Touches(std::vector<Touch> touches);

    [[nodiscard]] std::span<const Touch> list() const { return m_touches; }
    [[nodiscard]] bool blocks(Vec2 move) const;
    /// What is left of a move or a velocity without the part that points into a wall.
    [[nodiscard]] Vec2 along(Vec2 move) const;
    /// Whether there is ground below that slopes by at most 45°, or a groove.
    [[nodiscard]] bool supports() const;
    /// The faces that are touched. Of the two at an outer corner, the one that `move` points into less.
    [[nodiscard]] std::vector<Surface> surfaces(Vec2 move) const;
    /// The hair of a move that makes the touches exact.
    [[nodiscard]] Vec2 settling() const;

private:
    std::vector<Touch> m_touches;
};

} // namespace graze
