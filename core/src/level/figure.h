#pragma once

#include "level/parts.h"

namespace graze::level {

/// How much smaller than the body, on each side, its figure is, so that a gap of exactly its size has room to spare.
inline constexpr double clearance = 2e-5;

/// A body's colliders as convex pieces, measured from its middle.
class Figure {
public:
    /// The shapes are in the world. Each is drawn in by `inset`.
    Figure(std::span<const Shape> shapes, Vec2 middle, double inset);

    /// Clockwise. A piece of a polyline has two points.
    [[nodiscard]] const Rings& pieces() const { return m_pieces; }
    [[nodiscard]] Box bounds() const;
    [[nodiscard]] Ring hull() const;
    /// Turned by half a turn about its middle.
    [[nodiscard]] Figure opposite() const;

    /// All that the figure covers while its middle is anywhere in the area or on the lines.
    [[nodiscard]] Rings sweptOver(const Rings& area, const Rings& lines, const Job& job) const;

private:
    Rings m_pieces;
};

} // namespace graze::level
