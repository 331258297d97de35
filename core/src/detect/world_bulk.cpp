// The update of a world in which many sprites have changed.

#include "detect/expect_sprite.h"
#include "detect/world_impl.h"

#include <algorithm>
#include <atomic>
#include <chrono>
#include <limits>
#include <mutex>
#include <utility>

namespace graze {
namespace {

std::vector<Pair> mergedPairs(std::vector<Pair> some, const std::vector<Pair>& others)
{
    const auto middle = some.insert(some.end(), others.begin(), others.end());
    std::inplace_merge(some.begin(), middle, some.end());
    return some;
}

} // namespace

/// Whether a search is known to take too long, before it has begun.
bool World::Impl::wouldGiveUp() const
{
    constexpr std::size_t mostHitsCarried = 500'000;
    return m_givesUp && (m_isPutOff || m_hits.size() > mostHitsCarried) &&
           m_givesUp(std::numeric_limits<double>::infinity());
}

void World::Impl::putOff(std::vector<std::uint32_t> lastDegrees)
{
    m_hits.assign({});
    m_refused.assign({});
    m_degrees = std::move(lastDegrees);
    m_surplus = std::numeric_limits<std::size_t>::max();
    m_isPutOff = true;
}

void World::Impl::updateInBulk()
{
    std::vector<std::uint32_t> lastDegrees = std::exchange(m_degrees, {});
    if (wouldGiveUp()) {
        m_footprints.place(m_scene, m_changed, m_bodies);
        m_footprints.index().refresh(m_changed);
        putOff(std::move(lastDegrees));
        return;
    }
    const bool changedOnly = !pastLimit() && m_changed.size() < m_footprints.size();
    const std::vector<Pair> oldHits = changedOnly ? unchangedPairs(m_hits) : std::vector<Pair>();
    const std::vector<Pair> oldRefused = changedOnly ? unchangedPairs(m_refused) : std::vector<Pair>();
    m_hits.assign({});
    m_refused.assign({});
    m_footprints.place(m_scene, m_changed, m_bodies);

    const auto start = std::chrono::steady_clock::now();
    std::atomic<bool> gaveUp{false};
    std::vector<std::vector<Pair>> refused;
    std::mutex mutex;
    const auto filter = [&](std::span<const Pair> batch, std::vector<Pair>& hits) {
        if (m_givesUp &&
            m_givesUp(std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now() - start).count())) {
            gaveUp = true;
            return 2 * m_limit + 1;
        }
        std::vector<Pair> refusedHere;
        const std::size_t count = keepHits(batch, changedOnly, hits, refusedHere);
        if (!refusedHere.empty()) {
            const std::lock_guard lock(mutex);
            refused.push_back(std::move(refusedHere));
        }
        return count;
    };
    const std::size_t room = m_limit - oldHits.size() - oldRefused.size();
    FoundPairs found = indexAndSearch(changedOnly, room, filter);
    m_lastTests = found.tested;
    m_surplus = found.count > room ? found.count - room : 0;
    if (gaveUp) {
        putOff(std::move(lastDegrees));
    } else if (!pastLimit()) {
        m_hits.assign(mergedPairs(std::move(found.pairs), oldHits));
        m_refused.assign(mergedPairs(sortedPairs(std::move(refused), m_footprints.size()), oldRefused));
    }
}

/// Brings the index up to date. Where most sprites are unchanged, only the others are sorted, and ask about those.
FoundPairs World::Impl::indexAndSearch(bool changedOnly, std::size_t limit, const PairFilter& filter)
{
    SpatialIndex& index = m_footprints.index();
    const std::size_t count = m_footprints.size();
    // Counting a little past the limit lets many small edits pass before the count must be taken again.
    const std::size_t countTo = limit + m_limit / 16;
    if (!changedOnly || m_changed.size() > count / 6 ||
        index.crossCost(index.bounds(), m_changed) > Strips::buildCost * (count - 2 * m_changed.size())) {
        return findPairs(index.rebuild(), count, limit, countTo, filter);
    }
    Strips changed;
    changed.build(index.bounds(), m_changed);
    FoundPairs found = findPairs(changed, count, limit, countTo, filter, probeOf(index, m_isChanged));
    index.refresh(m_changed);
    return found;
}

/// Returns how many pairs it added to the two lists.
std::size_t World::Impl::keepHits(std::span<const Pair> batch, bool changedOnly, std::vector<Pair>& hits,
                                  std::vector<Pair>& refused) const
{
    const std::size_t before = hits.size();
    std::size_t end = before;
    hits.resize(before + batch.size());
    std::vector<Pair> unsure;
    for (std::size_t index = 0; index < batch.size(); ++index) {
        const Pair coming = batch[std::min(index + 8, batch.size() - 1)];
        m_footprints.expect(coming.a);
        m_footprints.expect(coming.b);

        const Pair pair = batch[index];
        if (changedOnly && (m_isChanged[pair.a] | m_isChanged[pair.b]) == 0) {
            continue;
        }
        const Footprints::Guess guess = m_footprints.guess(pair);
        hits[end] = pair;
        end += guess == Footprints::Guess::Yes ? 1 : 0;
        if (guess == Footprints::Guess::Unsure) {
            expectSprite(m_scene.sprites[pair.a]);
            expectSprite(m_scene.sprites[pair.b]);
            unsure.push_back(pair);
        }
    }
    for (const Pair pair : unsure) {
        const Answer answer = rules().test(question(pair));
        hits[end] = pair;
        end += answer == Answer::Hit ? 1 : 0;
        if (answer == Answer::Refused) {
            refused.push_back(pair);
        }
    }
    hits.resize(end);
    return end - before + refused.size();
}

std::vector<Pair> World::Impl::unchangedPairs(PairSet& pairs) const
{
    std::vector<Pair> unchanged;
    for (const Pair pair : pairs.sorted()) {
        if ((m_isChanged[pair.a] | m_isChanged[pair.b]) == 0) {
            unchanged.push_back(pair);
        }
    }
    return unchanged;
}

} // namespace graze
