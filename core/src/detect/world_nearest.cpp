#include "detect/world_impl.h"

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
    NearestSearch(const World::Impl& world, SpriteId sprite) : m_world(world), m_sprite(sprite) {}

    [[nodiscard]] std::optional<SpriteId> best() const
    {
        return m_best.id == noSprite ? std::nullopt : std::optional(m_best.id);
    }

    void consider(SpriteId other)
    {
        if (const auto separation = m_world.rules().separation(m_world.question(orderedPair(m_sprite, other)))) {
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

private:
    /// A sprite whose bounds are farther off than this cannot beat the best.
    [[nodiscard]] double worthLooking() const
    {
        return std::max(m_best.separation, 0.0) * (1 + 0x1p-22) + m_world.rules().doubt() + touchDepth;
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
    RankedSprite m_best;
};

} // namespace

std::optional<SpriteId> World::nearest(SpriteId sprite) const
{
    const std::vector<SpriteId> hitting = hitsOf(sprite);
    if (hitting.size() == 1) {
        return hitting.front();
    }
    NearestSearch search(*m_impl, sprite);
    for (const SpriteId other : hitting) {
        search.consider(other);
    }
    if (hitting.empty()) {
        search.searchOutward();
    }
    return search.best();
}

} // namespace graze
