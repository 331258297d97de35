#include "level/surfaces.h"

#include <graze/experimental/physics.h>

#include <algorithm>

namespace graze::level {

Surfaces::Surfaces(const Parts& parts) : m_parts(parts)
{
    for (const Parts::Part& part : parts.all()) {
        if (const auto [entry, isNew] = m_indexes.try_emplace(part.source); isNew) {
            const Material material = materialOf(*part.source->collider);
            entry->second = std::ranges::find(m_materials, material) - m_materials.begin();
            if (entry->second == m_materials.size()) {
                m_materials.push_back(material);
            }
        }
    }
}

Rings Surfaces::merged(const Material& material, Parts::Which which, const Job& job) const
{
    constexpr auto outline = Parts::Part::Kind::Outline;
    const auto firstOutline = std::ranges::find(m_parts.all(), outline, &Parts::Part::kind);
    return m_parts.merged(which, outlineSag, job, [&](const Parts::Part& part) {
        return of(part.kind == outline ? *firstOutline : part) == material;
    });
}

std::vector<const Parts::Part*> Surfaces::twoWayAlong(const Segment& side) const
{
    std::vector<const Parts::Part*> found = m_parts.along(side);
    std::erase_if(found,
                  [](const Parts::Part* part) { return part->isOneWay() || part->kind == Parts::Part::Kind::Chain; });
    std::ranges::sort(found, {}, [](const Parts::Part* part) { return std::pair(part->sprite, part->source->index); });
    return found;
}

/// The corners of the parts on a side, in order, and then its end.
std::vector<Vec2> Surfaces::stopsOn(const Segment& side) const
{
    constexpr double leastStretch = 0.01;
    const auto fromStart = [&](Vec2 point) { return length(point - side.from); };
    std::vector<Vec2> corners;
    Ring ofPart;
    for (const Parts::Part* part : twoWayAlong(side)) {
        m_parts.place(*part, outlineSag, ofPart);
        std::ranges::copy_if(ofPart, std::back_inserter(corners),
                             [&](Vec2 corner) { return side.distanceTo(corner) <= onTheRim; });
    }
    std::ranges::sort(corners, {}, fromStart);
    std::vector<Vec2> stops;
    for (const Vec2 corner : corners) {
        const Vec2 before = stops.empty() ? side.from : stops.back();
        if (std::min(length(corner - before), length(side.to - corner)) >= leastStretch) {
            stops.push_back(corner);
        }
    }
    stops.push_back(side.to);
    return stops;
}

std::vector<Stretch> Surfaces::stretchesOf(const Ring& outline) const
{
    std::vector<Stretch> stretches;
    for (const Segment& side : sidesOf({outline})) {
        Vec2 from = side.from;
        for (const Vec2 to : m_materials.size() > 1 ? stopsOn(side) : std::vector{side.to}) {
            const auto parts = m_materials.size() > 1 ? twoWayAlong({from, to}) : std::vector<const Parts::Part*>();
            const Material& before = stretches.empty() ? m_materials.front() : stretches.back().material;
            const Material material = parts.empty() ? before : of(*parts.back());
            if (stretches.empty() || material != before) {
                stretches.push_back({{from}, material});
            } else if (from != side.from) {
                stretches.back().points.pop_back();
            }
            stretches.back().points.push_back(to);
            from = to;
        }
    }
    if (stretches.size() > 1 && stretches.front().material == stretches.back().material) {
        std::vector<Vec2>& last = stretches.back().points;
        last.insert(last.end(), stretches.front().points.begin() + 1, stretches.front().points.end());
        stretches.erase(stretches.begin());
    }
    return stretches;
}

} // namespace graze::level
