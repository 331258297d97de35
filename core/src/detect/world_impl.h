#pragma once

#include "detect/footprints.h"
#include "detect/pair_search.h"
#include "detect/pair_set.h"
#include "detect/view_index.h"
#include "pixels/coverage.h"

#include <graze/limits.h>

namespace graze {

constexpr Pair orderedPair(SpriteId one, SpriteId other)
{
    return one < other ? Pair{one, other} : Pair{other, one};
}

struct FoundHits;

/// Keeps the hits current. The other files of this folder answer questions from it.
class World::Impl {
public:
    explicit Impl(const Scene& scene) : m_scene(scene) {}

    /// Asked during a search of all pairs, from any thread, with the milliseconds that it has taken.
    using GivesUp = std::function<bool(double)>;
    [[nodiscard]] static World worldThatGivesUp(const Scene& scene, GivesUp givesUp);
    /// A search was given up. The world then counts as past the limit.
    [[nodiscard]] bool isPutOff() const { return m_isPutOff; }
    [[nodiscard]] bool wasHit(SpriteId sprite) const { return sprite < m_degrees.size() && m_degrees[sprite] > 0; }
    void exchangeHits(FoundHits& other);

    void rebuild();
    void update(std::span<const SpriteId> changed);
    void rearrange(std::span<const SpriteId> newIds);
    /// Takes effect with the next `rebuild`. Tests lower it to get past it with small scenes.
    void setContactLimit(std::size_t limit) { m_limit = limit; }

    [[nodiscard]] const Scene& scene() const { return m_scene; }
    [[nodiscard]] const BodyStore& bodies() const { return m_bodies; }
    [[nodiscard]] const Footprints& footprints() const { return m_footprints; }
    [[nodiscard]] const MethodRules& rules() const { return m_footprints.rules(); }
    [[nodiscard]] const SpatialIndex& view() { return m_view.current(m_scene, m_footprints, m_bodies); }
    [[nodiscard]] Question question(const Sprite& a, const Sprite& b) const
    {
        return {a, b, m_scene.settings, m_bodies, m_masks};
    }
    [[nodiscard]] Question question(Pair pair) const
    {
        return question(m_scene.sprites[pair.a], m_scene.sprites[pair.b]);
    }

    [[nodiscard]] std::size_t contactLimit() const { return m_limit; }
    [[nodiscard]] Problem tooManyContacts() const { return graze::tooManyContacts(m_limit); }
    /// Why the method cannot be used on all of the scene.
    [[nodiscard]] std::optional<Problem> methodProblem();
    /// Then no hit is stored, and questions are answered from the index.
    [[nodiscard]] bool pastLimit() const { return m_surplus > 0; }
    [[nodiscard]] PairSet& storedHits() { return m_hits; }
    [[nodiscard]] bool hits(Pair pair) const { return pastLimit() ? test(pair) == Answer::Hit : m_hits.contains(pair); }
    [[nodiscard]] bool isHit(SpriteId sprite);
    /// Calls `visit(other)` for each sprite whose bounds meet this one's, until it returns false.
    template <class Visit>
    bool forEachNeighbor(SpriteId sprite, Visit visit) const
    {
        const SpatialIndex& index = m_footprints.index();
        return index[sprite].empty() ||
               index.query(index[sprite], [&](SpriteId other) { return other == sprite || visit(other); });
    }

    [[nodiscard]] std::size_t lastTests() const { return m_lastTests; }
    [[nodiscard]] double lastMilliseconds() const { return m_lastMilliseconds; }

private:
    [[nodiscard]] Answer test(Pair pair) const;
    void startChange(std::span<const SpriteId> changed);
    void finishChange();
    [[nodiscard]] bool gatherNeighbors();
    [[nodiscard]] bool updateOneByOne();
    void updateInBulk();
    [[nodiscard]] bool wouldGiveUp() const;
    void putOff(std::vector<std::uint32_t> lastDegrees);
    [[nodiscard]] FoundPairs indexAndSearch(bool changedOnly, std::size_t limit, const PairFilter& filter);
    std::size_t keepHits(std::span<const Pair> batch, bool changedOnly, std::vector<Pair>& hits,
                         std::vector<Pair>& refused) const;
    [[nodiscard]] std::vector<Pair> unchangedPairs(PairSet& pairs) const;
    void countHit(Pair pair, int change);

    const Scene& m_scene;
    std::size_t m_limit = limits::contacts;
    BodyStore m_bodies;
    MaskCache m_masks;
    Footprints m_footprints;
    ViewIndex m_view;

    PairSet m_hits;
    PairSet m_refused;                    ///< Pairs that the method would not judge.
    std::size_t m_surplus = 0;            ///< There are at least this many pairs more than the limit.
    std::vector<std::uint32_t> m_degrees; ///< The number of hits of each sprite. Empty until someone asks.
    std::vector<SpriteId> m_witnesses;    ///< Past the limit: a sprite that was last seen to hit each one.

    GivesUp m_givesUp;
    bool m_isPutOff = false;

    std::vector<SpriteId> m_changed;
    std::vector<std::uint8_t> m_isChanged;
    std::vector<Pair> m_neighbors;
    std::size_t m_lastTests = 0;
    double m_lastMilliseconds = 0;
};

} // namespace graze
