#pragma once

#include "level/parts.h"

namespace graze::level {

/// A crack or a ledge.
struct Fault {
    LevelFinding finding;           ///< Without its sprites.
    std::array<Segment, 2> sides{}; ///< The stretches that face each other, or the edges before and after the ledge.

    /// The move of a side that brings it to the other.
    [[nodiscard]] Vec2 closing(std::size_t side) const;
    /// The parts that make up a side where the fault is.
    [[nodiscard]] std::vector<const Parts::Part*> partsOf(std::size_t side, const Parts& parts) const;
};

[[nodiscard]] std::vector<Fault> faultsOf(const Rings& solid, const Arcs& arcs, double tolerance, const Job& job);

/// The sprites that meet at the fault, with the likeliest cause first: a shape that falls just short of its frame,
/// then a sprite that is off the grid of its own size, then one that does not fill its frame, then one between pixels.
[[nodiscard]] std::vector<SpriteId> suspectsOf(const Fault& fault, const Parts& parts, double tolerance);

/// The point of a frame of this size, moved onto each border that is within `tolerance` of it.
[[nodiscard]] Vec2 snappedToFrame(Vec2 point, Vec2 size, double tolerance);
/// The move to the nearest multiple of the sprite's own size, on each axis where that is within `tolerance`.
[[nodiscard]] Vec2 moveOntoGrid(const Sprite& sprite, double tolerance);

/// Without the noise that doubles add to a point of the grid.
[[nodiscard]] double tidied(double pixels);
[[nodiscard]] Vec2 tidied(Vec2 point);

} // namespace graze::level
