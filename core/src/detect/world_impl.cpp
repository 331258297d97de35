#include "detect/world_impl.h"

#include <graze/experimental/cause.h>

#include <chrono>
#include <utility>

namespace graze {
namespace {

constexpr Cause stillCounting{"still-counting", GRAZE_TEXT("Problem", "The hits are still being counted.")};

constexpr Cause isNowhere{
    "not-finite-sprite",
    GRAZE_TEXT("Problem", "Its position, rotation or scale is not a finite number, so it hits nothing.")};

/// Updating one sprite by itself costs about as much as this many in bulk.
constexpr std::size_t bulkRatio = 20;
/// And about as much as carrying this many hits of unchanged sprites over into a new list.
constexpr std::size_t carryRatio = 128;

/// Writes the time from its making to its end.
class Stopwatch {
public:
    explicit Stopwatch(double& milliseconds) : m_milliseconds(milliseconds) {}
    ~Stopwatch() { m_milliseconds = std::chrono::duration<double, std::milli>(Clock::now() - m_start).count(); }

private:
    using Clock = std::chrono::steady_clock;
    double& m_milliseconds;
    Clock::time_point m_start = Clock::now();
};

void renumberPairs(PairSet& pairs, std::span<const SpriteId> newIds, std::size_t count)
{
    std::vector<std::vector<Pair>> kept(1);
    for (const Pair pair : pairs.sorted()) {
        if (newIds[pair.a] != noSprite && newIds[pair.b] != noSprite) {
            kept[0].push_back(orderedPair(newIds[pair.a], newIds[pair.b]));
        }
    }
    const bool inOrder = std::is_sorted(kept[0].begin(), kept[0].end());
    pairs.assign(inOrder ? std::move(kept[0]) : sortedPairs(std::move(kept), count));
}

} // namespace

void World::Impl::rebuild()
{
    const Stopwatch stopwatch(m_lastMilliseconds);
    m_footprints.reset(m_scene.settings);
    m_view.forgetAll();
    m_witnesses.clear();
    m_isPutOff = false;
    m_hits.assign({});
    startChange({});
    updateInBulk();
    finishChange();
    m_bodies.trim(m_scene);
}

void World::Impl::update(std::span<const SpriteId> changed)
{
    if (m_scene.sprites.size() < m_footprints.size() || &rulesOf(m_scene.settings.method) != &rules()) {
        rebuild();
        return;
    }
    const Stopwatch stopwatch(m_lastMilliseconds);
    startChange(changed);
    const bool few = m_changed.size() <= m_footprints.size() / bulkRatio + 1 &&
                     (pastLimit() || m_changed.size() <= (m_footprints.size() + m_hits.size()) / carryRatio + 64);
    if (!m_changed.empty() && !(few && updateOneByOne())) {
        updateInBulk();
    }
    finishChange();
}

void World::Impl::rearrange(std::span<const SpriteId> newIds)
{
    if (pastLimit() || wouldGiveUp() || newIds.size() != m_footprints.size()) {
        m_degrees.clear();
        rebuild();
        return;
    }
    const std::size_t count = m_scene.sprites.size();
    m_footprints.renumber(newIds, count);
    m_footprints.index().rebuild();
    renumberPairs(m_hits, newIds, count);
    renumberPairs(m_refused, newIds, count);
    m_view.forgetAll();
    m_degrees.clear();
    m_witnesses.clear();

    std::vector<bool> known(count);
    for (const SpriteId id : newIds) {
        if (id != noSprite) {
            known[id] = true;
        }
    }
    std::vector<SpriteId> inserted;
    for (SpriteId id = 0; id < count; ++id) {
        if (!known[id]) {
            inserted.push_back(id);
        }
    }
    update(inserted);
}

/// Lists each changed or appended sprite once.
void World::Impl::startChange(std::span<const SpriteId> changed)
{
    const std::size_t known = m_footprints.size();
    const std::size_t count = m_scene.sprites.size();
    m_isChanged.resize(count);
    m_changed.clear();
    m_changed.reserve(changed.size() + count - known);
    for (const SpriteId id : changed) {
        if (id < known && std::exchange(m_isChanged[id], 1) == 0) {
            m_changed.push_back(id);
        }
    }
    for (auto id = SpriteId(known); id < count; ++id) {
        m_isChanged[id] = 1;
        m_changed.push_back(id);
    }
    m_footprints.resize(count);
    if (!m_degrees.empty()) {
        m_degrees.resize(count);
    }
    m_view.forget(m_changed);
    m_lastTests = 0;
}

void World::Impl::finishChange()
{
    for (const SpriteId id : m_changed) {
        m_isChanged[id] = 0;
    }
}

Answer World::Impl::test(Pair pair) const
{
    const Footprints::Guess guess = m_footprints.guess(pair);
    if (guess == Footprints::Guess::Unsure) {
        return rules().test(question(pair));
    }
    return guess == Footprints::Guess::Yes ? Answer::Hit : Answer::NoHit;
}

/// Lists the pairs whose bounds meet and that have a changed sprite. Gives up where the bulk path would be quicker.
bool World::Impl::gatherNeighbors()
{
    const std::size_t most = m_footprints.size() + (pastLimit() ? m_limit : m_hits.size()) / 16 + 64;
    m_neighbors.clear();
    return std::all_of(m_changed.begin(), m_changed.end(), [&](SpriteId id) {
        return forEachNeighbor(id, [&](SpriteId other) {
            if (m_isChanged[other] == 0 || id < other) {
                m_neighbors.push_back(orderedPair(id, other));
            }
            return m_neighbors.size() <= most;
        });
    });
}

/// Returns false where it leaves the rest to the bulk path. The pairs of unchanged sprites are then as they were.
bool World::Impl::updateOneByOne()
{
    if (!gatherNeighbors() || (pastLimit() && m_neighbors.size() >= m_surplus)) {
        return false;
    }
    for (const Pair pair : m_neighbors) {
        if (pastLimit()) {
            --m_surplus;
        } else if (m_hits.erase(pair)) {
            countHit(pair, -1);
        } else {
            m_refused.erase(pair);
        }
    }
    m_footprints.place(m_scene, m_changed, m_bodies);
    m_footprints.index().refresh(m_changed);
    if (pastLimit()) {
        return true;
    }
    if (!gatherNeighbors()) {
        return false;
    }
    m_lastTests = m_neighbors.size();
    for (const Pair pair : m_neighbors) {
        if (const Answer answer = test(pair); answer == Answer::Hit) {
            m_hits.insert(pair);
            countHit(pair, 1);
        } else if (answer == Answer::Refused) {
            m_refused.insert(pair);
        }
    }
    return m_hits.size() + m_refused.size() <= m_limit;
}

void World::Impl::countHit(Pair pair, int change)
{
    if (!m_degrees.empty()) {
        m_degrees[pair.a] += change;
        m_degrees[pair.b] += change;
    }
}

bool World::Impl::isHit(SpriteId sprite)
{
    if (pastLimit()) {
        m_witnesses.resize(m_footprints.size(), noSprite);
        SpriteId& witness = m_witnesses[sprite];
        const auto clearOf = [&](SpriteId other) {
            witness = other;
            return test(orderedPair(sprite, other)) != Answer::Hit;
        };
        // Those over its middle come first: under `span`, hundreds that only touch it may come before any that hits.
        const SpatialIndex& index = m_footprints.index();
        const auto middleIsClear = [&] {
            return index[sprite].empty() ||
                   index.query(boundsAround(boxAt(toBox(index[sprite]).center())),
                               [&](SpriteId other) { return other == sprite || clearOf(other); });
        };
        return (witness != noSprite && !clearOf(witness)) || !middleIsClear() || !forEachNeighbor(sprite, clearOf);
    }
    if (m_degrees.empty()) {
        m_degrees.resize(m_footprints.size());
        for (const Pair pair : m_hits.sorted()) {
            countHit(pair, 1);
        }
    }
    return m_degrees[sprite] > 0;
}

std::optional<Problem> World::Impl::methodProblem()
{
    if (const std::optional<SpriteId> id = m_footprints.firstFaulty()) {
        const Sprite& sprite = m_scene.sprites[*id];
        if (!isSomewhere(sprite)) {
            return Problem{isNowhere, {}, {.sprite = sprite.name.empty() ? std::to_string(*id) : sprite.name}};
        }
        const Result<void> image = requireImage(*sprite.asset, rules().info().need());
        return image ? std::nullopt : std::optional(image.error());
    }
    if (m_isPutOff) {
        return Problem{stillCounting};
    }
    return m_refused.size() > 0 ? rules().problem(question(m_refused.sorted().front())) : std::nullopt;
}

} // namespace graze
