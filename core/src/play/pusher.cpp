#include "play/pusher.h"

#include "play/marks.h"

#include <graze/experimental/basics.h>
#include <graze/experimental/parallel.h>
#include <graze/limits.h>

#include <algorithm>
#include <array>

namespace graze {
namespace {

/// How far apart the push must move the pair. The method's own rounding may ask for more than the depth.
double clearingDistance(const Actors& actors, const Solids& solids, const Push& push, double shareOfA, double shareOfB)
{
    const auto& [parts, depth, normal, isExact] = push.penetration;
    if (isExact) {
        return depth;
    }
    const Spot a = actors.spotOf(push.pair.a);
    const Spot b = actors.spotOf(push.pair.b);
    double distance = depth;
    double more = solids.grain();
    while (distance < 4 * limits::coordinate &&
           solids.hits(a.moved(normal * (-shareOfA * distance)), b.moved(normal * (shareOfB * distance)), parts)) {
        distance += more;
        more *= 2;
    }
    return distance;
}

} // namespace

Result<void> Pusher::plan(const Solids& solids, std::span<const Push> pushes, const SpatialIndex* published)
{
    m_solids = &solids;
    listMovers(pushes);
    measureRanges(pushes);
    const auto fill = [&, slack = 2 * solids.grain()](SpriteId sprite, std::span<Bounds> reach) {
        for (Bounds& bounds : reach) {
            const std::optional<Box> box = solids.bounds(m_actors.spotOf(sprite));
            bounds = box ? boundsAround(grown(*box, m_range[sprite] + slack)) : Bounds();
            ++sprite;
        }
    };
    return m_search.pairsOf(m_movers, m_isMover, fill, published).map([&](std::vector<Pair> pairs) {
        m_pairs = std::move(pairs);
        m_neighbors.assign(m_pairs, m_actors.spriteCount());
    });
}

void Pusher::listMovers(std::span<const Push> pushes)
{
    m_range.resize(m_actors.spriteCount());
    for (const SpriteId sprite : m_movers) {
        m_range[sprite] = 0;
    }
    m_isMover.assign(m_actors.spriteCount(), 0);
    for (const Push& push : pushes) {
        m_isMover[push.pair.a] = m_isMover[push.pair.b] = 1;
    }
    for (const SpriteId sprite : m_actors.unpublished()) {
        m_isMover[sprite] = 1;
    }
    m_movers.resize(m_isMover.size());
    m_movers.resize(listMarked(m_isMover, 0, m_isMover.size(), m_movers.data()));
}

/// No push deepens another hit, so the sum of a sprite's pushes bounds its way. The rest allows for rounding.
void Pusher::measureRanges(std::span<const Push> pushes)
{
    std::vector<std::array<double, 2>> ranges(pushes.size());
    parallelFor(pushes.size(), 256, [&](std::size_t begin, std::size_t end) {
        for (std::size_t index = begin; index < end; ++index) {
            const Push& push = pushes[index];
            const auto rangeOf = [&](SpriteId sprite, double shareOfA) {
                return m_actors.yields(sprite)
                           ? 1.25 * clearingDistance(m_actors, *m_solids, push, shareOfA, 1 - shareOfA) +
                                 2 * m_solids->grain()
                           : 0;
            };
            ranges[index] = {rangeOf(push.pair.a, 1), rangeOf(push.pair.b, 0)};
        }
    });
    for (std::size_t index = 0; index < pushes.size(); ++index) {
        const Pair pair = pushes[index].pair;
        m_range[pair.a] += ranges[index][0];
        m_range[pair.b] += ranges[index][1];
    }
}

std::vector<std::vector<Push>> Pusher::independentGroups(std::span<const Push> pushes)
{
    m_leaders.resize(m_actors.spriteCount());
    for (const SpriteId sprite : m_movers) {
        m_leaders[sprite] = sprite;
    }
    const auto join = [&](Pair pair) {
        if (m_isMover[pair.a] != 0 && m_isMover[pair.b] != 0 && m_actors.yields(pair.a) && m_actors.yields(pair.b)) {
            const SpriteId leader = leaderOf(pair.a);
            m_leaders[leaderOf(pair.b)] = leader;
        }
    };
    std::ranges::for_each(m_pairs, join);
    std::ranges::for_each(pushes, join, &Push::pair);
    std::vector<std::vector<Push>> groups(std::min<std::size_t>(blockCount(pushes.size(), 256), 64));
    for (std::vector<Push>& group : groups) {
        group.reserve(pushes.size() / groups.size() * 5 / 4);
    }
    for (const Push& push : pushes) {
        groups[leaderOf(m_actors.yields(push.pair.a) ? push.pair.a : push.pair.b) % groups.size()].push_back(push);
    }
    return groups;
}

SpriteId Pusher::leaderOf(SpriteId sprite)
{
    while (m_leaders[sprite] != sprite) {
        m_leaders[sprite] = m_leaders[m_leaders[sprite]];
        sprite = m_leaders[sprite];
    }
    return sprite;
}

/// Each step reads what the one before it fetched.
void Pusher::expectAfter(std::span<const Push> pushes, std::size_t index) const
{
    const auto spritesAt = [&](std::size_t lead) {
        const Pair pair = pushes[std::min(index + lead, pushes.size() - 1)].pair;
        return std::array{pair.a, pair.b};
    };
    for (const SpriteId sprite : spritesAt(9)) {
        m_neighbors.expect(sprite);
        m_actors.expectVelocity(sprite);
        prefetch(&m_range[sprite]);
    }
    for (const SpriteId sprite : spritesAt(6)) {
        prefetch(m_neighbors.of(sprite).data());
    }
    for (const SpriteId sprite : spritesAt(3)) {
        const std::span<const Candidates::Link> links = m_neighbors.of(sprite);
        for (const Candidates::Link link : links.first(std::min<std::size_t>(links.size(), 8))) {
            expectSpot(m_actors, *m_solids, link.other);
        }
    }
}

bool Pusher::apply(const Push& push)
{
    const bool movesA = m_actors.yields(push.pair.a);
    const bool movesB = m_actors.yields(push.pair.b);
    return (movesA && movesB && tryShares(push, 0.5, 0.5)) || (movesA && tryShares(push, 1, 0)) ||
           (movesB && tryShares(push, 0, 1));
}

bool Pusher::tryShares(const Push& push, double shareOfA, double shareOfB)
{
    const Spot a = m_actors.spotOf(push.pair.a);
    const Spot b = m_actors.spotOf(push.pair.b);
    const Parts parts = push.penetration.parts;
    const double distance = clearingDistance(m_actors, *m_solids, push, shareOfA, shareOfB);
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
            m_actors.setPosition(spot.sprite, spot.position);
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
    return std::ranges::none_of(m_neighbors.of(spot.sprite), [&](Candidates::Link link) {
        const SpriteId other = link.other;
        return other == partner.sprite ? m_solids->blocks(partner, spot, move, resolved)
                                       : m_solids->blocks(m_actors.spotOf(other), spot, move, std::nullopt);
    });
}

void sortByDepth(std::vector<Push>& pushes)
{
    std::stable_sort(pushes.begin(), pushes.end(),
                     [](const Push& a, const Push& b) { return a.penetration.depth > b.penetration.depth; });
}

} // namespace graze
