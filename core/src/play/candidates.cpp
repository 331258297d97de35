#include "play/candidates.h"

#include "detect/pair_search.h"

#include <graze/experimental/cause.h>
#include <graze/experimental/parallel.h>
#include <graze/limits.h>

#include <algorithm>
#include <iterator>
#include <numeric>

namespace graze {
namespace {

constexpr Cause tooManyPaths{
    "too-many-paths",
    GRAZE_TEXT("Problem", "More than %1 pairs of sprites could meet in one tick. Slow them down or spread them out.")};

Result<std::vector<Pair>> pairsWithinLimit(const Strips& strips, std::size_t spriteCount, const PairFilter& filter,
                                           const PairProbe& probe = {})
{
    FoundPairs found = findPairs(strips, spriteCount, limits::contacts, limits::contacts, filter, probe);
    if (found.count > limits::contacts) {
        return refusal(tooManyPaths, {std::to_string(limits::contacts)});
    }
    return std::move(found.pairs);
}

} // namespace

Result<std::vector<Pair>> ReachSearch::allPairs(std::size_t spriteCount, const Reach& reach)
{
    m_reach.resize(spriteCount);
    indexAll(reach);
    return pairsWithinLimit(m_strips, spriteCount, keepAllPairs);
}

Result<std::vector<Pair>> ReachSearch::pairsOf(std::span<const SpriteId> some, std::span<const std::uint8_t> isAmong,
                                               const Reach& reach, const SpatialIndex* resting)
{
    const std::size_t spriteCount = isAmong.size();
    m_reach.resize(spriteCount);
    if (resting != nullptr && some.size() < spriteCount / 2) {
        parallelFor(some.size(), 1024, [&](std::size_t begin, std::size_t end) {
            for (const SpriteId sprite : some.subspan(begin, end - begin)) {
                reach(sprite, {&m_reach[sprite], 1});
            }
        });
        // Working out a sprite's reach costs about as much as indexing it.
        if (resting->crossCost(m_reach, some) < 2 * Strips::buildCost * (spriteCount - some.size())) {
            m_strips.build(m_reach, some);
            return pairsWithinLimit(m_strips, spriteCount, keepAllPairs, probeOf(*resting, isAmong));
        }
    }
    indexAll(reach);
    return pairsWithinLimit(m_strips, spriteCount, [&](std::span<const Pair> batch, std::vector<Pair>& kept) {
        const std::size_t before = kept.size();
        std::ranges::copy_if(batch, std::back_inserter(kept),
                             [&](Pair pair) { return (isAmong[pair.a] | isAmong[pair.b]) != 0; });
        return kept.size() - before;
    });
}

void ReachSearch::indexAll(const Reach& reach)
{
    parallelFor(m_reach.size(), 4096, [&](std::size_t begin, std::size_t end) {
        reach(SpriteId(begin), std::span(m_reach).subspan(begin, end - begin));
    });
    m_strips.build(m_reach);
}

void Candidates::assign(std::span<const Pair> pairs, std::size_t spriteCount)
{
    m_starts.assign(spriteCount + 1, 0);
    for (const Pair pair : pairs) {
        ++m_starts[pair.a];
        ++m_starts[pair.b];
    }
    // Each entry becomes the end of its sprite's list, and filling from the back walks it down to the start.
    std::partial_sum(m_starts.begin(), m_starts.end(), m_starts.begin());
    m_links.resize(2 * pairs.size());
    for (auto index = static_cast<std::uint32_t>(pairs.size()); index-- > 0;) {
        const Pair pair = pairs[index];
        m_links[--m_starts[pair.a]] = {pair.b, index};
        m_links[--m_starts[pair.b]] = {pair.a, index};
    }
}

} // namespace graze
