#include "geometry/side_tree.h"

#include "geometry/outline.h"

namespace graze {

namespace {

constexpr std::size_t sidesInALeaf = 8;

} // namespace

SideTree::SideTree(std::span<const Vec2> points) : m_margin(16 * noiseOf(points))
{
    if (!points.empty()) {
        m_points.reserve(points.size() + 1);
        m_points.assign(points.begin(), points.end());
        m_points.push_back(points.front());
        add(0, points.size());
    }
}

std::size_t SideTree::add(std::size_t first, std::size_t end)
{
    const std::size_t index = m_parts.size();
    const std::span<const Vec2> points = std::span(m_points).first(end + 1).subspan(first);
    m_parts.push_back({orientedBoxOf(points), {}, first, end});
    if (end - first <= sidesInALeaf) {
        m_parts[index].bounds = boundsOfPoints(points);
        return index;
    }
    add(first, (first + end) / 2);
    const std::size_t second = add((first + end) / 2, end);
    m_parts[index].secondChild = second;
    m_parts[index].bounds = united(m_parts[index + 1].bounds, m_parts[second].bounds);
    return index;
}

bool SideTree::anyWithin(std::size_t index, const PairTest& holds) const
{
    const Part& part = m_parts[index];
    if (part.secondChild == 0) {
        return anyInLeaves(part, part, holds);
    }
    return anyWithin(index + 1, holds) || anyWithin(part.secondChild, holds) ||
           anyBetween(index + 1, part.secondChild, holds);
}

bool SideTree::anyBetween(std::size_t earlier, std::size_t later, const PairTest& holds) const
{
    const Part& a = m_parts[earlier];
    const Part& b = m_parts[later];
    if (separationOf(a.box, b.box) > m_margin) {
        return false;
    }
    if (a.secondChild != 0 && (b.secondChild == 0 || a.box.half.x > b.box.half.x)) {
        return anyBetween(earlier + 1, later, holds) || anyBetween(a.secondChild, later, holds);
    }
    if (b.secondChild != 0) {
        return anyBetween(earlier, later + 1, holds) || anyBetween(earlier, b.secondChild, holds);
    }
    return anyInLeaves(a, b, holds);
}

bool SideTree::anyInLeaves(const Part& earlier, const Part& later, const PairTest& holds) const
{
    const auto boxOf = [this](std::size_t side) { return united(boxAt(m_points[side]), boxAt(m_points[side + 1])); };
    for (std::size_t i = earlier.first; i < earlier.end; ++i) {
        const Box box = boxOf(i);
        for (std::size_t j = std::max(later.first, i + 1); j < later.end; ++j) {
            if (meets(box, boxOf(j)) && holds(i, j)) {
                return true;
            }
        }
    }
    return false;
}

bool SideTree::isOutside(const OrientedBox& box, const std::array<Vec2, 3>& triangle) const
{
    // Measured in the box's own axes. The triangle may lie far outside the points, and have noise of its own.
    std::array<Vec2, 3> seen;
    std::ranges::transform(triangle, seen.begin(), [&](Vec2 corner) {
        return Vec2{dot(box.axis, corner - box.center), cross(box.axis, corner - box.center)};
    });
    const Box span = united(boxAt(seen[0]), united(boxAt(seen[1]), boxAt(seen[2])));
    const double margin = m_margin + 1e-13 * (span.width() + span.height());
    const Vec2 half = box.half + Vec2{margin, margin};
    const auto isBeyond = [&](Vec2 from, Vec2 to) {
        return cross(to - from, from) > std::abs(to.x - from.x) * half.y + std::abs(to.y - from.y) * half.x;
    };
    return !meets(span, boxAround({}, half)) || isBeyond(seen[0], seen[1]) || isBeyond(seen[1], seen[2]) ||
           isBeyond(seen[2], seen[0]);
}

} // namespace graze
