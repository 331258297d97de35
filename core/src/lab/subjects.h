#pragma once

#include "pixels/mask.h"

#include <graze/experimental/trace.h>

/// What each algorithm runs on, in world coordinates. The stepper and Copy as Code both ask here, so they agree.
/// Of a pair they take the deepest or nearest colliders. Where those are not of the kind that the algorithm is for,
/// something stands in, and a sentence in `notes` says so. All refuse a sprite without a collider.
namespace graze {

using Notes = std::vector<Sentence>;

/// A convex core, clockwise on screen, grown by a radius. A circle's has one point, a capsule's or a segment's two.
struct ConvexPiece {
    std::vector<Vec2> core;
    double radius = 0;
};

struct PiecesOfPair {
    ConvexPiece a;
    ConvexPiece b;
    bool whole = true; ///< Neither is a part of a concave collider.
};

/// The deepest or nearest convex pieces.
[[nodiscard]] Result<PiecesOfPair> piecesOf(const World& world, Pair pair, Notes& notes);
/// Those that meet first while b goes by `move`, where they are before it. If none do, as `piecesOf`.
[[nodiscard]] Result<PiecesOfPair> piecesMet(const World& world, Pair pair, Vec2 move, Notes& notes);

/// All the convex pieces of both colliders.
[[nodiscard]] Result<std::array<std::vector<ConvexPiece>, 2>> allPiecesOf(const World& world, Pair pair);

struct WholeColliders {
    std::array<Shape, 2> shapes;
    Contact contact;
};

[[nodiscard]] Result<WholeColliders> collidersOf(const World& world, Pair pair, Notes& notes);

[[nodiscard]] Result<std::array<Circle, 2>> circlesOf(const World& world, Pair pair, Notes& notes);

struct CircleAndRect {
    Circle circle;
    Rect rect; ///< Its rotation is 0 if it is upright.
    bool circleIsA = true;
};

[[nodiscard]] Result<CircleAndRect> circleAndRectOf(const World& world, Pair pair, Notes& notes);

struct PointAndPolygon {
    Vec2 point; ///< The center of the other collider.
    std::vector<Vec2> polygon;
    bool pointIsA = true;
};

[[nodiscard]] Result<PointAndPolygon> pointAndPolygonOf(const World& world, Pair pair, Notes& notes);

/// The sprite's collider that the ray meets first, or else its first, as an upright box or as a circle.
[[nodiscard]] Result<Box> boxForRay(const World& world, SpriteId sprite, Vec2 from, Vec2 move, Notes& notes);
[[nodiscard]] Result<Circle> circleForRay(const World& world, SpriteId sprite, Vec2 from, Vec2 move, Notes& notes);

/// The world pixels that each covers. Of a large sprite, only the part around the other's bounds.
/// It refuses a missing image, and shared bounds too large to step through.
[[nodiscard]] Result<std::array<Mask, 2>> masksOf(const World& world, Pair pair);

} // namespace graze
