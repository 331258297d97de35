#pragma once

#include "detect/strips.h"

namespace graze {

/// Bounds by id, of which a few or all may change. Strips are quick to build and cannot be edited, so changed ids go
/// into a new, small tier of strips, and tiers of like size are joined. An id's entries in older tiers are passed over.
class SpatialIndex {
public:
    /// After changing these, call `rebuild` or `refresh` before asking anything.
    [[nodiscard]] std::vector<Bounds>& bounds() { return m_bounds; }
    [[nodiscard]] const std::vector<Bounds>& bounds() const { return m_bounds; }
    [[nodiscard]] const Bounds& operator[](SpriteId id) const { return m_bounds[id]; }

    /// Puts everything in one tier, and returns that.
    const Strips& rebuild();
    /// After these bounds changed or were appended. No id may come twice.
    void refresh(std::span<const SpriteId> changed);

    /// Calls `visit(id)` once for all bounds that meet `area`, until it returns false. Returns whether it never did.
    template <class Visit>
    bool query(const Bounds& area, Visit visit) const
    {
        for (std::size_t tier = 0; tier < m_tierCount; ++tier) {
            if (!m_tiers[tier].strips.query(area, [&](SpriteId id) { return m_tierOf[id] != tier || visit(id); })) {
                return false;
            }
        }
        return true;
    }
    /// As `Strips::cross`.
    void cross(const Strips& probes, std::size_t begin, std::size_t end, const Strips::Take& take) const;
    /// As `Strips::crossCost`.
    [[nodiscard]] std::size_t crossCost(std::span<const Bounds> bounds, std::span<const SpriteId> ids) const;
    /// As `Strips::walk`, over the whole of the box's way.
    void walk(const PassingBox& box, const PassingVisitor& visit) const;
    /// The ids whose bounds meet `area`, in order.
    [[nodiscard]] std::vector<SpriteId> idsIn(const Bounds& area) const;
    /// The strips that reach into `area`.
    [[nodiscard]] std::vector<Box> cells(const Box& area, std::size_t limit) const;

private:
    struct Tier {
        Strips strips;
        std::vector<SpriteId> ids; ///< Not kept for the first tier, which starts with all.
        std::size_t live = 0;      ///< Ids that have not moved on to a newer tier.
    };

    std::vector<Bounds> m_bounds;
    std::vector<std::uint8_t> m_tierOf;
    std::vector<Tier> m_tiers; ///< Oldest first. Those from `m_tierCount` on are kept for their memory.
    std::size_t m_tierCount = 0;
    std::vector<SpriteId> m_joined;
};

} // namespace graze
