#pragma once

#include "detect/broad_phase.h"

#include <span>

namespace graze {

/// Gives boxes room for their next moves, so that the pairs found among the rooms serve for many steps.
/// More room serves longer, and makes more pairs.
class Leeway {
public:
    /// None at all.
    Leeway() = default;
    /// For boxes whose top-left corners were at `before` some steps ago. Boxes too fast to gain by it get none.
    Leeway(std::span<const Box> boxes, std::span<const Vec2> before, double steps);

    [[nodiscard]] bool isNone() const { return m_most == 0; }
    /// Holds the box.
    [[nodiscard]] Bounds roomFor(const Box& box, Vec2 before) const;

private:
    double m_lead = 0;   ///< A room reaches ahead by this many times the way that its box has come.
    double m_most = 0;   ///< But no farther than this.
    double m_margin = 0; ///< All around, for boxes that sway or turn.
};

} // namespace graze
