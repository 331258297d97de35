#pragma once

#include "lab/recorder.h"

/// What the algorithms for convex shapes share.
namespace graze {

/// The point of the core that lies farthest in a direction.
[[nodiscard]] Vec2 farthestOf(const ConvexPiece& piece, Vec2 direction);
[[nodiscard]] Box boundsOfPiece(const ConvexPiece& piece);
[[nodiscard]] ConvexPiece movedPiece(ConvexPiece piece, Vec2 by);
/// Clockwise on screen, without points in line.
[[nodiscard]] std::vector<Vec2> hullAround(std::vector<Vec2> points);
/// The Minkowski difference a − b.
[[nodiscard]] ConvexPiece differenceOf(const ConvexPiece& a, const ConvexPiece& b);
/// The signed distance of (0, 0) from the outline, and the outward direction there.
[[nodiscard]] Contact contactAtOrigin(const ConvexPiece& piece);

/// Sets the variables `a` and `b`, and draws the pieces.
void showPieces(const Scene& scene, Pair pair, const PiecesOfPair& pieces, Recorder& run);
/// Makes the second view one of these bounds and the origin, and draws the origin in it.
void showDifferenceSpace(const Box& bounds, Recorder& run);
/// The last step of a pair that overlaps: b's way out is drawn, and is the answer. It sets `normal` and `depth`.
void finishWithWayOut(std::string_view line, const ConvexPiece& b, Vec2 normal, double depth, bool whole,
                      Recorder& run);

} // namespace graze
