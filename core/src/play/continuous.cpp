#include "play/continuous.h"

#include "play/meeting.h"

#include <graze/experimental/parallel.h>

#include <algorithm>
#include <iterator>

namespace graze {

Result<SweptHits> Sweeper::sweep(const Solids& solids, std::span<const Pair> hitBefore, std::span<const Spot> starts)
{
    m_paths.resize(m_actors.spriteCount());
    const auto trace = [&](SpriteId first, std::span<Bounds> reach) { tracePaths(first, starts, reach); };
    return m_search.allPairs(m_paths.size(), trace).and_then([&](std::vector<Pair> pairs) {
        std::vector<Pair> yielding;
        if (m_actors.anyYields()) {
            const auto yields = [&](Pair pair) { return m_actors.yields(pair.a) || m_actors.yields(pair.b); };
            std::ranges::copy_if(pairs, std::back_inserter(yielding), yields);
            std::erase_if(pairs, yields);
        }
        SweptHits hits = passingHits(pairs, hitBefore);
        Bounces bounces = playBounces(m_colliders, m_actors, m_paths, yielding, hitBefore);
        const auto middle = hits.firsts.insert(hits.firsts.end(), bounces.hits.begin(), bounces.hits.end());
        std::ranges::inplace_merge(hits.firsts, middle, {}, &FirstHit::pair);
        return pushBack(solids, std::move(bounces.pushes)).map([&] { return std::move(hits); });
    });
}

void Sweeper::tracePaths(SpriteId first, std::span<const Spot> starts, std::span<Bounds> reach)
{
    auto start = std::ranges::lower_bound(starts, first, {}, &Spot::sprite);
    for (SpriteId sprite = first; sprite < first + reach.size(); ++sprite) {
        while (start != starts.end() && start->sprite < sprite) {
            ++start;
        }
        const Vec2 from =
            start != starts.end() && start->sprite == sprite ? start->position : m_actors.previous(sprite);
        const Vec2 to = m_actors.position(sprite);
        m_paths[sprite] = {from, to};
        if (const std::optional<Box> box = m_colliders.bounds({sprite, from})) {
            const Vec2 move = to - from;
            const Box last{box->left + move.x, box->top + move.y, box->right + move.x, box->bottom + move.y};
            reach[sprite - first] = boundsAround(grown(united(*box, last), touchDepth));
        } else {
            reach[sprite - first] = {};
        }
    }
}

SweptHits Sweeper::passingHits(std::span<const Pair> pairs, std::span<const Pair> hitBefore) const
{
    constexpr std::size_t grain = 1024;
    std::vector<SweptHits> blocks(blockCount(pairs.size(), grain));
    parallelFor(pairs.size(), grain, [&](std::size_t begin, std::size_t end) {
        SweptHits block;
        block.lasting.reserve(end - begin);
        auto before = std::ranges::lower_bound(hitBefore, pairs[begin]);
        for (std::size_t index = begin; index < end; ++index) {
            const Pair coming = pairs[std::min(index + 8, end - 1)];
            for (const SpriteId sprite : {coming.a, coming.b}) {
                prefetch(&m_paths[sprite].from);
                prefetch(&m_paths[sprite].stop);
                m_colliders.expect(sprite);
            }

            const Pair pair = pairs[index];
            const Path& pathA = m_paths[pair.a];
            const Path& pathB = m_paths[pair.b];
            const Spot a{pair.a, pathA.at(0)};
            const Spot b{pair.b, pathB.at(0)};
            const Vec2 move = pathB.restFrom(0) - pathA.restFrom(0);
            before = std::find_if(before, hitBefore.end(), [&](Pair old) { return !(old < pair); });
            if (before != hitBefore.end() && *before == pair) {
                if (everMeet(m_colliders, a, b, move)) {
                    block.lasting.push_back(pair);
                }
            } else if (const std::optional<Meeting> first = firstMeeting(m_colliders, a, b, move)) {
                block.firsts.push_back({pair, first->time, first->parts, pathA.at(first->time), pathB.at(first->time)});
            }
        }
        blocks[begin / grain] = std::move(block);
    });
    SweptHits all;
    all.lasting.reserve(hitBefore.size());
    for (const SweptHits& block : blocks) {
        all.firsts.insert(all.firsts.end(), block.firsts.begin(), block.firsts.end());
        all.lasting.insert(all.lasting.end(), block.lasting.begin(), block.lasting.end());
    }
    return all;
}

Result<void> Sweeper::pushBack(const Solids& solids, std::vector<Push> pushes)
{
    if (pushes.empty()) {
        return {};
    }
    sortByDepth(pushes);
    const auto distanceOf = [&](const Push& push) {
        return dot(m_actors.position(push.pair.b) - m_actors.position(push.pair.a), push.penetration.normal);
    };
    std::vector<double> distances(pushes.size());
    std::transform(pushes.begin(), pushes.end(), distances.begin(), distanceOf);
    return m_pusher.plan(solids, pushes, nullptr).map([&] {
        for (std::size_t i = 0; i < pushes.size(); ++i) {
            m_pusher.expectAfter(pushes, i);
            // An earlier push may have done some of this one's work, as on a floor of tiles.
            pushes[i].penetration.depth -= std::max(distanceOf(pushes[i]) - distances[i], 0.0);
            if (pushes[i].penetration.depth > 0) {
                m_pusher.apply(pushes[i]);
            }
        }
    });
}

} // namespace graze
