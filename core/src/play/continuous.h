#pragma once

#include "play/actors.h"
#include "play/solids.h"

#include <span>
#include <vector>

namespace graze {

/// The first moment at which a pair overlaps in a tick.
struct FirstHit {
    double time = 0;
    Parts parts;
    Vec2 positionA;
    Vec2 positionB;
};

struct SweptHits {
    std::vector<Pair> pairs;      ///< Sorted.
    std::vector<FirstHit> firsts; ///< One for each pair.
};

/// Follows the actors' last move under `shape`, and gives the pairs that overlap at any moment of it. A bouncing sprite
/// is stopped and turned where it first hits. `hitBefore`, sorted, holds the pairs of the tick before.
[[nodiscard]] Result<SweptHits> sweepMoves(const World& world, const Solids& solids, Actors& actors,
                                           std::span<const Pair> hitBefore);

} // namespace graze
