#pragma once

#include "level/parts.h"

namespace graze::level {

/// A part of an outline that has one material. A whole outline ends where it starts.
struct Stretch {
    std::vector<Vec2> points;
    Material material;
};

/// The materials of a level's solid, such as ice among rock. The parts must outlive it.
class Surfaces {
public:
    explicit Surfaces(const Parts& parts);

    /// Each once, in the order of the sprites.
    [[nodiscard]] const std::vector<Material>& materials() const { return m_materials; }
    [[nodiscard]] const Material& of(const Parts::Part& part) const { return m_materials[m_indexes.at(part.source)]; }

    /// All that is of this material. Outlines enclose nothing until all their stretches are there, so they go with the
    /// first of them.
    [[nodiscard]] Rings merged(const Material& material, Parts::Which which, const Job& job) const;
    /// An outline of the two-way parts, cut where its material changes. Of parts that overlap, the last decides.
    [[nodiscard]] std::vector<Stretch> stretchesOf(const Ring& outline) const;

private:
    [[nodiscard]] std::vector<const Parts::Part*> twoWayAlong(const Segment& side) const;
    [[nodiscard]] std::vector<Vec2> stopsOn(const Segment& side) const;

    const Parts& m_parts;
    std::vector<Material> m_materials;
    std::unordered_map<const Parts::Template*, std::size_t> m_indexes;
};

} // namespace graze::level
