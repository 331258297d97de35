#pragma once

#include "play/actors.h"
#include "play/solids.h"
#include "play/swept_bounces.h"

#include <span>
#include <vector>

namespace graze {

/// The pairs that overlap at any moment of a tick. Both lists are sorted, and no pair is in both.
struct SweptHits {
    std::vector<FirstHit> firsts;
    std::vector<Pair> lasting; ///< They hit in the tick before too, and neither yields, so no moment is needed.
};

/// Continuous detection under `shape`. It keeps its memory from one tick to the next.
class Sweeper {
public:
    /// All must outlive it.
    Sweeper(const PlayColliders& colliders, Actors& actors, ReachSearch& search, Pusher& pusher)
        : m_colliders(colliders), m_actors(actors), m_search(search), m_pusher(pusher)
    {
    }

    /// Follows the actors' last move. A yielding sprite is stopped and turned where it first hits. `hitBefore`, sorted,
    /// holds the pairs of the tick before. A sprite among `starts`, which is sorted too, sets out from there. One that
    /// starts inside a wall is only stopped.
    [[nodiscard]] Result<SweptHits> sweep(const Solids& solids, std::span<const Pair> hitBefore,
                                          std::span<const Spot> starts);

private:
    void tracePaths(SpriteId first, std::span<const Spot> starts, std::span<Bounds> reach);
    /// Of pairs in which neither yields.
    [[nodiscard]] SweptHits passingHits(std::span<const Pair> pairs, std::span<const Pair> hitBefore) const;
    Result<void> pushBack(const Solids& solids, std::vector<Push> pushes);

    const PlayColliders& m_colliders;
    Actors& m_actors;
    ReachSearch& m_search;
    Pusher& m_pusher;
    std::vector<Path> m_paths;
};

} // namespace graze
