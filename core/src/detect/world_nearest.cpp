#include "detect/world_impl.h"

#include <graze/experimental/effort.h>

namespace graze {
namespace {

/// Of sprites equally near, the earlier one wins.
struct RankedSprite {
    double separation = anyDistance;
    SpriteId id = noSprite;
    bool operator<(const RankedSprite& other) const
    {
        return separation < other.separation || (separation == other.separation && id < other.id);
    }
};

double gapOfBoxes(const Box& a, const Box& b)
{
    return length(
        Vec2{std::max({a.left - b.right, b.left - a.right, 0.0}), std::max({a.top - b.bottom, b.top - a.bottom, 0.0})});
}

class NearestSearch {
public:
    /// `isAffordable(other)` may turn down the measuring of a sprite. It is then put aside.
    NearestSearch(const World::Impl& world, SpriteId sprite, std::function<bool(SpriteId)> isAffordable = {})
        : m_world(world), m_sprite(sprite), m_isAffordable(std::move(isAffordable))
    {
    }

    void run(const std::vector<SpriteId>& hitting)
    {
        if (hitting.size() == 1) {
            m_best.id = hitting.front();
        } else if (hitting.empty()) {
            searchOutward();
        } else {
            std::for_each(hitting.begin(), hitting.end(), [this](SpriteId other) { consider(other); });
        }
    }

    [[nodiscard]] std::optional<SpriteId> best() const
    {
        return m_best.id == noSprite ? std::nullopt : std::optional(m_best.id);
    }

    [[nodiscard]] const std::vector<SpriteId>& putAside() const { return m_putAside; }

private:
    void consider(SpriteId other)
    {
        if (m_isAffordable && !m_isAffordable(other)) {
            const SpatialIndex& index = m_world.footprints().index();
            const Box both = united(toBox(index[m_sprite]), toBox(index[other]));
            m_atMost = std::min(m_atMost, length(Vec2{both.width(), both.height()}));
            m_putAside.push_back(other);
        } else if (const auto separation = m_world.rules().separation(m_world.question(orderedPair(m_sprite, other)))) {
            m_best = std::min(m_best, RankedSprite{*separation, other});
        }
    }

    /// Looks through ever wider rings, until no sprite farther out can beat the best.
    void searchOutward()
    {
        constexpr double beyondAll = 1e9;
        const Bounds& own = m_world.footprints().index()[m_sprite];
        double inner = -1;
        double outer = std::max(toBox(own).width(), 1.0);
        while (!own.empty() && inner < std::min(worthLooking(), beyondAll)) {
            searchRing(toBox(own), inner, outer);
            inner = outer;
            outer = std::min(outer * 4, worthLooking());
        }
    }

    /// A sprite whose bounds are farther off than this cannot beat the best.
    [[nodiscard]] double worthLooking() const
    {
        return std::max(std::min(m_best.separation, m_atMost), 0.0) * (1 + 0x1p-22) + m_world.rules().doubt() +
               touchDepth;
    }

    void searchRing(const Box& own, double inner, double outer)
    {
        const Footprints& footprints = m_world.footprints();
        std::vector<RankedSprite> ring;
        footprints.index().query(boundsAround(grown(own, outer)), [&](SpriteId other) {
            const double gap = gapOfBoxes(own, toBox(footprints.index()[other]));
            if (other != m_sprite && gap > inner && gap <= outer && !footprints.ignores({m_sprite, other})) {
                ring.push_back({gap, other});
            }
            return true;
        });
        const auto farther = [](const RankedSprite& a, const RankedSprite& b) { return b < a; };
        std::make_heap(ring.begin(), ring.end(), farther);
        for (; !ring.empty() && ring.front().separation <= worthLooking(); ring.pop_back()) {
            consider(ring.front().id);
            std::pop_heap(ring.begin(), ring.end(), farther);
        }
    }

    const World::Impl& m_world;
    SpriteId m_sprite;
    std::function<bool(SpriteId)> m_isAffordable;
    RankedSprite m_best;
    std::vector<SpriteId> m_putAside;
    double m_atMost = anyDistance; ///< One of those put aside is no farther off.
};

} // namespace

std::optional<SpriteId> World::nearest(SpriteId sprite) const
{
    NearestSearch search(*m_impl, sprite);
    search.run(hitsOf(sprite));
    return search.best();
}

std::vector<SpriteId> nearestCandidates(const World& world, SpriteId sprite, double effort)
{
    NearestSearch search(world.impl(), sprite, [&](SpriteId other) {
        const double needed = contactEffort(world, {sprite, other});
        const bool isAffordable = needed <= effort;
        effort -= isAffordable ? needed : 0;
        return isAffordable;
    });
    search.run(world.hitsOf(sprite));
    std::vector<SpriteId> candidates = search.putAside();
    if (const std::optional<SpriteId> best = search.best()) {
        candidates.insert(candidates.begin(), *best);
    }
    return candidates;
}

} // namespace graze
