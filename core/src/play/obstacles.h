#pragma once

#include "play/touches.h"

#include <graze/world.h>

#include <optional>
#include <span>
#include <vector>

namespace graze {

/// The moves that walls rule out for one sprite: a convex obstacle for each piece of a wall and each piece of the
/// sprite. A point here is a move, so the sprite itself is at the origin. Where two pieces of a wall meet, their
/// obstacles overlap by the sprite's own width, and no seam is left to catch on.
class Obstacles {
public:
    /// With none yet. Only those that reach into `moves` are kept.
    explicit Obstacles(const Box& moves) : m_moves(moves) {}
    /// Of the colliders of `walls`. A one-way collider that a sliding sprite is in the middle of is left out.
    Obstacles(const World& world, Spot mover, std::span<const Spot> walls, const Box& moves);

    void add(const PlacedBody& wallBody, const PlacedBody& moverBody, Spot wall, Parts parts = {});

    /// None if there is none within `reach`. Of several that tie, the one toward `leaning`.
    [[nodiscard]] std::optional<Exit> exit(double reach, Vec2 leaning) const;
    /// The sprites whose obstacles hold the origin, each once.
    [[nodiscard]] std::vector<Spot> overlapped() const;
    /// Moves those that hold the point until they only touch it, so that a wedged sprite may slide or leave.
    void backOff(Vec2 point);
    /// How much of the move, from 0 to 1, is made when it first runs into something. One-way colliders that it enters
    /// from below or from the side are dropped.
    [[nodiscard]] std::optional<double> sweep(Vec2 from, Vec2 move);
    [[nodiscard]] Touches touchesAt(Vec2 point) const;

private:
    struct Piece {
        std::size_t firstCorner = 0;
        std::size_t cornerCount = 0;
        double radius = 0;
        Spot wall;
        Parts parts;
        bool oneWay = false;
    };

    [[nodiscard]] Convex convexOf(const Piece& piece) const
    {
        return {std::span(m_corners).subspan(piece.firstCorner, piece.cornerCount), piece.radius};
    }
    [[nodiscard]] bool holds(const Piece& piece, Vec2 point, double depth = grazeDepth) const;
    [[nodiscard]] std::optional<double> firstStop(Vec2 from, Vec2 move) const;
    /// Drops the first one-way collider that `isPassed` picks, and all that are joined to it. False if it picks none.
    template <class Test>
    bool passThrough(const Test& isPassed);

    const World* m_world = nullptr;
    Box m_moves;
    double m_slack = 0;
    std::vector<Corner> m_corners;
    std::vector<Piece> m_pieces;
};

} // namespace graze
