#include "detect/world_impl.h"

namespace graze {
namespace {

/// Gathers the hits that show in an area. If there are too many, those with both sprites in it come first.
class HitsInArea {
public:
    HitsInArea(World::Impl& world, const Box& area, std::size_t limit)
        : m_world(world), m_view(world.view()), m_area(boundsAround(area)), m_limit(limit)
    {
    }

    std::vector<Pair> gather() &&
    {
        const std::vector<SpriteId> inside = m_view.idsIn(m_area);
        if (!m_world.pastLimit() && m_world.storedHits().size() <= 32 * inside.size()) {
            addStored([&](Pair pair) { return shows(pair.a) && shows(pair.b); });
            addStored([&](Pair pair) { return shows(pair.a) != shows(pair.b); });
        } else {
            addHitsOf(inside, [&](SpriteId sprite, SpriteId other) { return sprite < other && shows(other); });
            addHitsOf(inside, [&](SpriteId, SpriteId other) { return !shows(other); });
        }
        if (m_world.rules().info().ignoresHeight && !full()) {
            addPassingThrough();
        }
        std::sort(m_hits.begin(), m_hits.end());
        return std::move(m_hits);
    }

private:
    [[nodiscard]] bool shows(SpriteId sprite) const { return meets(m_view[sprite], m_area); }
    [[nodiscard]] bool full() const { return m_hits.size() >= m_limit; }

    template <class Wanted>
    void addStored(Wanted wanted)
    {
        for (const Pair pair : m_world.storedHits().sorted()) {
            if (full()) {
                return;
            }
            if (wanted(pair)) {
                m_hits.push_back(pair);
            }
        }
    }

    template <class Wanted>
    void addHitsOf(const std::vector<SpriteId>& sprites, Wanted wanted)
    {
        for (const SpriteId sprite : sprites) {
            if (full()) {
                return;
            }
            m_world.forEachNeighbor(sprite, [&](SpriteId other) {
                if (wanted(sprite, other) && m_world.hits(orderedPair(sprite, other))) {
                    m_hits.push_back(orderedPair(sprite, other));
                }
                return !full();
            });
        }
    }

    /// The hits of a sprite above the area with one below it.
    void addPassingThrough()
    {
        constexpr float farthest = 1e9F;
        const auto isAbove = [&](SpriteId sprite) { return m_view[sprite].bottom < m_area.top; };
        const auto isBelow = [&](SpriteId sprite) { return m_view[sprite].top > m_area.bottom; };
        const auto inColumn = [&](SpriteId sprite) {
            return m_view[sprite].left <= m_area.right && m_area.left <= m_view[sprite].right;
        };
        std::vector<SpriteId> above;
        std::vector<SpriteId> below;
        for (const SpriteId sprite : m_view.idsIn({m_area.left, -farthest, m_area.right, farthest})) {
            if (isAbove(sprite) || isBelow(sprite)) {
                (isAbove(sprite) ? above : below).push_back(sprite);
            }
        }
        const bool fromAbove = above.size() <= below.size();
        addHitsOf(fromAbove ? above : below, [&](SpriteId, SpriteId other) {
            return (fromAbove ? isBelow(other) : isAbove(other)) && inColumn(other);
        });
    }

    World::Impl& m_world;
    const SpatialIndex& m_view;
    Bounds m_area;
    std::size_t m_limit;
    std::vector<Pair> m_hits;
};

} // namespace

std::vector<SpriteId> World::spritesIn(const Box& area) const
{
    return m_impl->view().idsIn(boundsAround(area));
}

std::vector<Pair> World::hitsIn(const Box& area, std::size_t limit) const
{
    return HitsInArea(*m_impl, area, limit).gather();
}

IndexReport indexReport(const World& world, const Box& area, std::size_t limit)
{
    World::Impl& impl = world.impl();
    IndexReport report{.lastTests = impl.lastTests(), .lastMilliseconds = impl.lastMilliseconds()};
    const bool flat = impl.rules().info().ignoresHeight;
    report.cells = impl.footprints().index().cells(flat ? Box{area.left, 0, area.right, 1} : area, limit);
    for (Box& cell : report.cells) {
        cell = flat ? Box{cell.left, area.top, cell.right, area.bottom} : cell;
    }

    const std::vector<SpriteId> inside = world.spritesIn(area);
    for (auto sprite = inside.begin(); sprite != inside.end() && report.tested.size() < limit; ++sprite) {
        impl.forEachNeighbor(*sprite, [&](SpriteId other) {
            if (*sprite < other || !std::binary_search(inside.begin(), sprite, other)) {
                report.tested.push_back(orderedPair(*sprite, other));
            }
            return report.tested.size() < limit;
        });
    }
    std::sort(report.tested.begin(), report.tested.end());
    return report;
}

} // namespace graze
