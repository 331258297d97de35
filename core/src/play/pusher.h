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

/// Moves yielding sprites out of what they hit, but never into or through anything else.
class Pusher {
public:
    /// Gets ready for these pushes, or ones like them. The first two arguments must outlive it.
    [[nodiscard]] static Result<Pusher> plan(Actors& actors, const Solids& solids, std::span<const Push> pushes);

    /// Two yielding sprites share the push, unless one is wedged and the other takes it all.
    /// False if neither could move.
    bool apply(const Push& push);

private:
    Pusher(Actors& actors, const Solids& solids) : m_actors(&actors), m_solids(&solids) {}

    bool tryShares(const Push& push, double shareOfA, double shareOfB);
    [[nodiscard]] bool hasRoom(Spot spot, Vec2 move, Spot partner, Parts resolved) const;

    Actors* m_actors;
    const Solids* m_solids;
    Candidates m_neighbors;
    std::vector<double> m_range; ///< How much farther each sprite may go before it could meet more than its neighbors.
};

/// Puts the deepest first, and otherwise keeps the order.
void sortByDepth(std::vector<Push>& pushes);

/// The responses `bounce` and `impulse` to these hits, for sprites as they stand now. Where the method merges walls,
/// hits with those are left to `bounceOffWalls`.
Result<void> bounce(Actors& actors, const Solids& solids, std::span<const Pair> hits);

} // namespace graze
