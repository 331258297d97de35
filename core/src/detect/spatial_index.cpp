#include "detect/spatial_index.h"

namespace graze {
namespace {

constexpr std::uint8_t noTier = 255;
/// A tier is joined to the next unless it is this many times as large.
constexpr std::size_t tierRatio = 4;

} // namespace

const Strips& SpatialIndex::rebuild()
{
    m_tiers.resize(1);
    m_tierCount = 1;
    m_tierOf.assign(m_bounds.size(), 0);
    m_tiers[0].live = m_bounds.size();
    m_tiers[0].strips.build(m_bounds);
    return m_tiers[0].strips;
}

void SpatialIndex::refresh(std::span<const SpriteId> changed)
{
    m_tierOf.resize(m_bounds.size(), noTier);
    for (const SpriteId id : changed) {
        if (m_tierOf[id] != noTier) {
            --m_tiers[m_tierOf[id]].live;
            m_tierOf[id] = noTier;
        }
    }
    m_joined.assign(changed.begin(), changed.end());
    while (m_tierCount > 1 && m_tiers[m_tierCount - 1].live <= tierRatio * m_joined.size()) {
        --m_tierCount;
        for (const SpriteId id : m_tiers[m_tierCount].ids) {
            if (m_tierOf[id] == m_tierCount) {
                m_joined.push_back(id);
            }
        }
    }
    constexpr std::size_t mostTiers = 16;
    if (m_tierCount == 0 || m_tierCount == mostTiers || m_tiers[0].live <= tierRatio * m_joined.size()) {
        rebuild();
        return;
    }
    m_tiers.resize(std::max(m_tiers.size(), m_tierCount + 1));
    Tier& tier = m_tiers[m_tierCount];
    std::swap(tier.ids, m_joined);
    tier.live = tier.ids.size();
    tier.strips.build(m_bounds, tier.ids);
    for (const SpriteId id : tier.ids) {
        m_tierOf[id] = std::uint8_t(m_tierCount);
    }
    ++m_tierCount;
}

void SpatialIndex::cross(const Strips& probes, std::size_t begin, std::size_t end, const Strips::Take& take) const
{
    bool goesOn = true;
    for (std::size_t tier = 0; goesOn && tier < m_tierCount; ++tier) {
        m_tiers[tier].strips.cross(probes, begin, end, [&](std::span<Pair> batch) {
            const auto live =
                std::remove_if(batch.begin(), batch.end(), [&](Pair pair) { return m_tierOf[pair.b] != tier; });
            return goesOn = take({batch.begin(), live});
        });
    }
}

std::size_t SpatialIndex::crossCost(std::span<const Bounds> bounds, std::span<const SpriteId> ids) const
{
    std::size_t cost = 0;
    for (std::size_t tier = 0; tier < m_tierCount; ++tier) {
        cost += m_tiers[tier].strips.crossCost(bounds, ids);
    }
    return cost;
}

void SpatialIndex::walk(const PassingBox& box, const PassingVisitor& visit) const
{
    double until = 1;
    for (std::size_t tier = 0; tier < m_tierCount; ++tier) {
        const auto visitLive = [&](SpriteId id) { return until = m_tierOf[id] == tier ? visit(id) : until; };
        m_tiers[tier].strips.walk(box, until, std::cref(visitLive));
    }
}

std::vector<SpriteId> SpatialIndex::idsIn(const Bounds& area) const
{
    std::vector<SpriteId> ids;
    const std::size_t few = m_bounds.size() / 64;
    const bool whole = query(area, [&](SpriteId id) {
        ids.push_back(id);
        return ids.size() <= few;
    });
    if (whole) {
        std::sort(ids.begin(), ids.end());
        return ids;
    }
    // With many in the area, reading all bounds in order is quicker than sorting.
    ids.resize(m_bounds.size());
    std::size_t count = 0;
    for (SpriteId id = 0; id < m_bounds.size(); ++id) {
        const Bounds& box = m_bounds[id];
        ids[count] = id;
        count += int(box.left <= area.right) & int(area.left <= box.right) & int(box.top <= area.bottom) &
                 int(area.top <= box.bottom) & int(!box.empty());
    }
    ids.resize(count);
    return ids;
}

std::vector<Box> SpatialIndex::cells(const Box& area, std::size_t limit) const
{
    std::vector<Box> cells;
    if (m_tierCount > 0) {
        m_tiers[0].strips.addCells(area, limit, cells);
    }
    return cells;
}

} // namespace graze
