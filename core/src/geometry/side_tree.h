#pragma once

#include "geometry/oriented_box.h"

#include <functional>
#include <vector>

namespace graze {

/// Finds what lies near what along a closed line of points, by halving it again and again. Side i leads from point i
/// to the next. "Near" takes in all that is within rounding noise, and little else.
class SideTree {
public:
    explicit SideTree(std::span<const Vec2> points);

    using PairTest = std::function<bool(std::size_t lesser, std::size_t greater)>;
    /// Whether `holds` for some two sides that are near each other, and whose bounds meet.
    [[nodiscard]] bool anyNearSides(const PairTest& holds) const { return !m_parts.empty() && anyWithin(0, holds); }

    /// Whether `holds(i)` for some point near the clockwise triangle.
    template <class Test>
    [[nodiscard]] bool anyPointNear(const std::array<Vec2, 3>& triangle, const Test& holds) const
    {
        const Box bounds = united(boxAt(triangle[0]), united(boxAt(triangle[1]), boxAt(triangle[2])));
        return !m_parts.empty() && anyPointBelow(0, triangle, bounds, holds);
    }

private:
    /// Any but a leaf is followed by its first child.
    struct Part {
        OrientedBox box;
        Box bounds;
        std::size_t first = 0;
        std::size_t end = 0;
        std::size_t secondChild = 0; ///< 0 in a leaf.
    };

    std::size_t add(std::size_t first, std::size_t end);
    [[nodiscard]] bool anyWithin(std::size_t index, const PairTest& holds) const;
    [[nodiscard]] bool anyBetween(std::size_t earlier, std::size_t later, const PairTest& holds) const;
    [[nodiscard]] bool anyInLeaves(const Part& earlier, const Part& later, const PairTest& holds) const;
    [[nodiscard]] bool isOutside(const OrientedBox& box, const std::array<Vec2, 3>& triangle) const;

    template <class Test>
    [[nodiscard]] bool anyPointBelow(std::size_t index, const std::array<Vec2, 3>& triangle, const Box& bounds,
                                     const Test& holds) const
    {
        const Part& part = m_parts[index];
        if (!meets(part.bounds, bounds) || isOutside(part.box, triangle)) {
            return false;
        }
        if (part.secondChild != 0) {
            return anyPointBelow(index + 1, triangle, bounds, holds) ||
                   anyPointBelow(part.secondChild, triangle, bounds, holds);
        }
        for (std::size_t i = part.first; i < part.end; ++i) {
            if (meets(bounds, boxAt(m_points[i])) && holds(i)) {
                return true;
            }
        }
        return false;
    }

    std::vector<Vec2> m_points; ///< With the first again at the end.
    double m_margin;
    std::vector<Part> m_parts;
};

} // namespace graze
