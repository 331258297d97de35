#pragma once

#include "geometry/pose.h"

// Contacts worked out piece by piece. They hold for any pair, and are the only way for one with a concave body.
namespace graze {

struct PieceContact {
    PiecePair pieces;
    Contact contact;
};

/// The deepest pair of pieces, or the nearest.
[[nodiscard]] PieceContact closestPieces(const PosedPair& pair);

/// The shortest move that frees the whole bodies, starting from pieces that overlap by more than twice the slack.
/// It may stop at any depth beyond `enough`.
[[nodiscard]] Contact exitByRims(const PosedPair& pair, const PieceContact& start, double enough);
/// The same, in a way that suits large outlines. Of moves that tie, it may choose another.
[[nodiscard]] Contact exitByFrontier(const PosedPair& pair, const PieceContact& start, double enough);

/// The contact of the whole bodies. If the gap is more than `margin`, the separation may be any value above that.
[[nodiscard]] Contact wholeContact(const PosedPair& pair, double margin);

/// Whether `wholeContact` is deeper than a touch.
[[nodiscard]] bool wholeOverlaps(const PosedPair& pair);

} // namespace graze
