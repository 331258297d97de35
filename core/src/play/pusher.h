#pragma once

#include "play/actors.h"
#include "play/candidates.h"
#include "play/solids.h"

#include <span>
#include <vector>

namespace graze {

/// A hit of a pair in which at least one sprite yields.
struct Push {
    Pair pair;
    Penetration penetration;
};

/// Moves yielding sprites out of what they hit, but never into or through anything else. It keeps its memory from one
/// tick to the next.
class Pusher {
public:
    /// Both must outlive it.
    Pusher(Actors& actors, ReachSearch& search) : m_actors(actors), m_search(search) {}

    /// Gets ready for these pushes, or ones like them. `solids` must last until they are made.
    /// `published` saves time if it is given: it holds the bounds of the solids where the scene has them.
    Result<void> plan(const Solids& solids, std::span<const Push> pushes, const SpatialIndex* published);
    /// Deals the planned pushes into groups, each in their order. No push has any bearing on those of another group, so
    /// each group may have a thread of its own.
    [[nodiscard]] std::vector<std::vector<Push>> independentGroups(std::span<const Push> pushes);
    /// Two yielding sprites share the push, unless one is wedged and the other takes it all.
    /// False if neither could move.
    bool apply(const Push& push);
    /// Announces the pushes that follow the one at `index`.
    void expectAfter(std::span<const Push> pushes, std::size_t index) const;

private:
    void measureRanges(std::span<const Push> pushes);
    void listMovers(std::span<const Push> pushes);
    [[nodiscard]] SpriteId leaderOf(SpriteId sprite);
    bool tryShares(const Push& push, double shareOfA, double shareOfB);
    [[nodiscard]] bool hasRoom(Spot spot, Vec2 move, Spot partner, Parts resolved) const;

    Actors& m_actors;
    ReachSearch& m_search;
    const Solids* m_solids = nullptr;
    Candidates m_neighbors;
    std::vector<double> m_range; ///< How much farther each sprite may go before it could meet more than its neighbors.
    std::vector<SpriteId> m_movers; ///< Those that are pushed, or are not where the scene has them. Sorted.
    std::vector<std::uint8_t> m_isMover;
    std::vector<Pair> m_pairs;       ///< The neighbors.
    std::vector<SpriteId> m_leaders; ///< For each mover, another of its group, or itself if it stands for the group.
};

/// Announces questions about the sprite where it stands, a few pushes before they come.
inline void expectSpot(const Actors& actors, const Solids& solids, SpriteId sprite)
{
    actors.expectPosition(sprite);
    solids.expect(sprite);
}

/// Puts the deepest first, and otherwise keeps the order.
void sortByDepth(std::vector<Push>& pushes);

} // namespace graze
