#include "play/bounce.h"

#include <graze/experimental/parallel.h>

#include <algorithm>

namespace graze {
namespace {

std::vector<Push> pushesFor(const Actors& actors, const Solids& solids, std::span<const Pair> hits)
{
    constexpr std::size_t grain = 256;
    const int fewestYielding = solids.mergesWalls() ? 2 : 1;
    std::vector<std::vector<Push>> blocks(blockCount(hits.size(), grain));
    parallelFor(hits.size(), grain, [&](std::size_t begin, std::size_t end) {
        std::vector<Penetration> found;
        std::vector<Push> block;
        block.reserve(end - begin);
        for (std::size_t index = begin; index < end; ++index) {
            const Pair coming = hits[std::min(index + 8, end - 1)];
            expectSpot(actors, solids, coming.a);
            expectSpot(actors, solids, coming.b);
            const Pair pair = hits[index];
            if (int(actors.yields(pair.a)) + int(actors.yields(pair.b)) >= fewestYielding) {
                found.clear();
                solids.addPenetrations(actors.spotOf(pair.a), actors.spotOf(pair.b), found);
                for (const Penetration& each : found) {
                    block.push_back({pair, each});
                }
            }
        }
        blocks[begin / grain] = std::move(block);
    });
    std::vector<Push> pushes;
    pushes.reserve(hits.size());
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
        solids.penetration(actors.spotOf(pair.a), actors.spotOf(pair.b), planned.penetration.parts);
    if (!left) {
        return true;
    }
    if (dot(actors.velocity(pair.a) - actors.velocity(pair.b), left->normal) > 0) {
        actors.collide(pair, left->normal);
    }
    return pusher.apply({pair, *left});
}

void respondToAll(Actors& actors, const Solids& solids, Pusher& pusher, std::span<const Push> pushes)
{
    std::vector<Push> wedged;
    for (std::size_t index = 0; index < pushes.size(); ++index) {
        pusher.expectAfter(pushes, index);
        if (!respond(actors, solids, pusher, pushes[index])) {
            wedged.push_back(pushes[index]);
        }
    }
    // Later pushes may have made room. Where they have not, the deepest thing that does not give way comes last,
    // so that the sprite's velocity leads out of it, and a crowd cannot press the sprite through a wall.
    std::reverse(wedged.begin(), wedged.end());
    std::stable_partition(wedged.begin(), wedged.end(),
                          [&](const Push& push) { return actors.yields(push.pair.a) && actors.yields(push.pair.b); });
    for (std::size_t index = 0; index < wedged.size(); ++index) {
        pusher.expectAfter(wedged, index);
        respond(actors, solids, pusher, wedged[index]);
    }
}

} // namespace

Result<void> bounce(Actors& actors, const Solids& solids, Pusher& pusher, std::span<const Pair> hits,
                    const SpatialIndex* published)
{
    const std::vector<Push> pushes = pushesFor(actors, solids, hits);
    if (pushes.empty()) {
        return {};
    }
    return pusher.plan(solids, pushes, published).map([&] {
        const std::vector<std::vector<Push>> groups = pusher.independentGroups(pushes);
        parallelFor(groups.size(), 1,
                    [&](std::size_t group, std::size_t) { respondToAll(actors, solids, pusher, groups[group]); });
    });
}

} // namespace graze
