#pragma once

#include "level/trapezoids.h"

namespace graze::level {

/// A one-way collider is a wall this thick under the places at which the body stands on it.
inline constexpr double hatchThickness = 1e-5;

/// An area in which a point moves about.
class Space {
public:
    /// A point can go up through `hatches`, each of which is the top of a wall of `hatchThickness` that the rings
    /// leave out.
    Space(Rings rings, std::span<const Segment> hatches, const Job& job);

    [[nodiscard]] const Rings& rings() const { return m_rings; }
    [[nodiscard]] const std::vector<Trapezoid>& pieces() const { return m_pieces; }
    [[nodiscard]] std::optional<std::size_t> pieceAt(Vec2 point) const;

    /// Finds all that can be reached from these points, in place of what was found before.
    void flood(std::span<const Vec2> starts);
    [[nodiscard]] bool isReached(Vec2 point) const;
    [[nodiscard]] Rings reachedRings() const;
    /// Roughly how far the way to a reached point is.
    [[nodiscard]] double distanceTo(Vec2 point) const;
    /// The corners of a taut way to a reached point, from its start.
    [[nodiscard]] std::vector<Vec2> wayTo(Vec2 point) const;

private:
    /// A way into the piece `into`.
    struct Door {
        std::size_t into = 0;
        Vec2 left; ///< As seen by a point that goes through.
        Vec2 right;
    };

    struct Arrival {
        double distance = 0;
        Vec2 at;
        std::size_t from = 0;       ///< A piece.
        const Door* door = nullptr; ///< None at a start.
    };

    void addHatch(const Segment& hatch);

    Rings m_rings;
    std::vector<Trapezoid> m_pieces;
    std::vector<std::vector<Door>> m_doors; ///< Out of each piece.
    BoxIndex m_index;
    std::vector<std::optional<Arrival>> m_arrivals;
};

} // namespace graze::level
