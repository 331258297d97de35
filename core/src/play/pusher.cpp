#include "play/pusher.h"

#include <graze/experimental/basics.h>
#include <graze/experimental/parallel.h>
#include <graze/limits.h>

#include <algorithm>

namespace graze {
namespace {

Spot spotOf(const Actors& actors, SpriteId sprite)
{
    return {sprite, actors.position(sprite)};
}

/// How far apart the push must move the pair. The method's own rounding may ask for more than the depth.
double clearingDistance(const Actors& actors, const Solids& solids, const Push& push, double shareOfA, double shareOfB)
{
    const Spot a = spotOf(actors, push.pair.a);
    const Spot b = spotOf(actors, push.pair.b);
    const auto& [parts, depth, normal] = push.penetration;
    double distance = depth;
    double more = solids.grain();
    while (distance < 4 * limits::coordinate &&
           solids.hits(a.moved(normal * (-shareOfA * distance)), b.moved(normal * (shareOfB * distance)), parts)) {
        distance += more;
        more *= 2;
    }
    return distance;
}

std::vector<Push> pushesFor(const Actors& actors, const Solids& solids, std::span<const Pair> hits)
{
    constexpr std::size_t grain = 256;
    const int fewestYielding = solids.mergesWalls() ? 2 : 1;
    std::vector<std::vector<Push>> blocks(blockCount(hits.size(), grain));
    parallelFor(hits.size(), grain, [&](std::size_t begin, std::size_t end) {
        for (const Pair pair : hits.subspan(begin, end - begin)) {
            if (int(actors.yields(pair.a)) + int(actors.yields(pair.b)) >= fewestYielding) {
                for (const Penetration& each : solids.penetrations(spotOf(actors, pair.a), spotOf(actors, pair.b))) {
                    blocks[begin / grain].push_back({pair, each});
                }
            }
        }
    });
    std::vector<Push> pushes;
    for (const std::vector<Push>& block : blocks) {
        pushes.insert(pushes.end(), block.begin(), block.end());
    }
    sortByDepth(pushes);
    return pushes;
}

/// Responds to what is left of a hit after the pushes before it. False if the pair is wedged.
bool respond(Actors& actors, const Solids& solids, Pusher& pusher, const Push& planned)
{
    const Pair pair = planned.pair;
    const std::optional<Penetration> left =
        solids.penetration(spotOf(actors, pair.a), spotOf(actors, pair.b), planned.penetration.parts);
    if (!left) {
        return true;
    }
    if (dot(actors.velocity(pair.a) - actors.velocity(pair.b), left->normal) > 0) {
        actors.collide(pair, left->normal);
    }
    return pusher.apply({pair, *left});
}

} // namespace

Result<Pusher> Pusher::plan(Actors& actors, const Solids& solids, std::span<const Push> pushes)
{
    Pusher pusher(actors, solids);
    pusher.m_range.resize(actors.spriteCount());
    // No push deepens another hit, so the sum of a sprite's pushes bounds its way. The rest allows for rounding.
    for (const Push& push : pushes) {
        for (const auto& [sprite, shareOfA] : {std::pair(push.pair.a, 1.0), std::pair(push.pair.b, 0.0)}) {
            if (actors.yields(sprite)) {
                const double distance = clearingDistance(actors, solids, push, shareOfA, 1 - shareOfA);
                pusher.m_range[sprite] += 1.25 * distance + 2 * solids.grain();
            }
        }
    }
    std::vector<Bounds> reach(actors.spriteCount());
    parallelFor(reach.size(), 1024, [&](std::size_t begin, std::size_t end) {
        for (auto sprite = static_cast<SpriteId>(begin); sprite < end; ++sprite) {
            if (const std::optional<Box> box = solids.bounds(spotOf(actors, sprite))) {
                reach[sprite] = boundsAround(grown(*box, pusher.m_range[sprite] + 2 * solids.grain()));
            }
        }
    });
    return Candidates::within(reach).map([&](Candidates neighbors) {
        pusher.m_neighbors = std::move(neighbors);
        return std::move(pusher);
    });
}

bool Pusher::apply(const Push& push)
{
    const bool movesA = m_actors->yields(push.pair.a);
    const bool movesB = m_actors->yields(push.pair.b);
    return (movesA && movesB && tryShares(push, 0.5, 0.5)) || (movesA && tryShares(push, 1, 0)) ||
           (movesB && tryShares(push, 0, 1));
}

bool Pusher::tryShares(const Push& push, double shareOfA, double shareOfB)
{
    const Spot a = spotOf(*m_actors, push.pair.a);
    const Spot b = spotOf(*m_actors, push.pair.b);
    const Parts parts = push.penetration.parts;
    const double distance = clearingDistance(*m_actors, *m_solids, push, shareOfA, shareOfB);
    const Vec2 moveOfA = push.penetration.normal * (-shareOfA * distance);
    const Vec2 moveOfB = push.penetration.normal * (shareOfB * distance);
    const Spot freeA = a.moved(moveOfA);
    const Spot freeB = b.moved(moveOfB);
    if ((shareOfA > 0 && !hasRoom(a, moveOfA, b, {parts.b, parts.a})) ||
        (shareOfB > 0 && !hasRoom(b, moveOfB, freeA, parts))) {
        return false;
    }
    for (const auto& [spot, share] : {std::pair(freeA, shareOfA), std::pair(freeB, shareOfB)}) {
        if (share > 0) {
            m_actors->setPosition(spot.sprite, spot.position);
            m_range[spot.sprite] -= distance * share;
        }
    }
    return true;
}

/// `resolved` names the partner's part first.
bool Pusher::hasRoom(Spot spot, Vec2 move, Spot partner, Parts resolved) const
{
    const Vec2 target = spot.position + move;
    if (length(move) > m_range[spot.sprite] || std::max(std::abs(target.x), std::abs(target.y)) > limits::coordinate) {
        return false;
    }
    return std::ranges::none_of(m_neighbors.of(spot.sprite), [&](std::uint32_t index) {
        const Pair pair = m_neighbors.pairs()[index];
        const SpriteId other = pair.a == spot.sprite ? pair.b : pair.a;
        return other == partner.sprite ? m_solids->blocks(partner, spot, move, resolved)
                                       : m_solids->blocks(spotOf(*m_actors, other), spot, move, std::nullopt);
    });
}

void sortByDepth(std::vector<Push>& pushes)
{
    std::stable_sort(pushes.begin(), pushes.end(),
                     [](const Push& a, const Push& b) { return a.penetration.depth > b.penetration.depth; });
}

Result<void> bounce(Actors& actors, const Solids& solids, std::span<const Pair> hits)
{
    const std::vector<Push> pushes = pushesFor(actors, solids, hits);
    if (pushes.empty()) {
        return {};
    }
    return Pusher::plan(actors, solids, pushes).map([&](Pusher pusher) {
        std::vector<Push> wedged;
        for (const Push& push : pushes) {
            if (!respond(actors, solids, pusher, push)) {
                wedged.push_back(push);
            }
        }
        // Later pushes may have made room. Where they have not, the deepest thing that does not give way comes last,
        // so that the sprite's velocity leads out of it, and a crowd cannot press the sprite through a wall.
        std::reverse(wedged.begin(), wedged.end());
        std::stable_partition(wedged.begin(), wedged.end(), [&](const Push& push) {
            return actors.yields(push.pair.a) && actors.yields(push.pair.b);
        });
        for (const Push& push : wedged) {
            respond(actors, solids, pusher, push);
        }
    });
}

} // namespace graze
