#pragma once

#include "play/actors.h"
#include "play/solids.h"

#include <span>
#include <vector>

namespace graze {

/// Follows the actors' last move under `shape`, and gives the pairs that overlap at any moment of it, sorted. A
/// yielding sprite is stopped and turned where it first hits. `hitBefore`, sorted, holds the pairs of the tick before.
/// A sprite among `starts`, which is sorted too, sets out from there. One that starts inside a wall is only stopped.
[[nodiscard]] Result<std::vector<FirstHit>> sweepMoves(const World& world, const Solids& solids, Actors& actors,
                                                       std::span<const Pair> hitBefore, std::span<const Spot> starts);

} // namespace graze
