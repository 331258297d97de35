#include "detect/leeway.h"

#include <algorithm>
#include <vector>

namespace graze {
namespace {

/// A usual box gets room for a way of this part of its size, which about doubles the pairs of an even crowd.
constexpr double wayPerSize = 0.7;
constexpr double fewestSteps = 3;
constexpr double mostSteps = 48;

double medianOf(std::vector<double>& values)
{
    const auto middle = values.begin() + std::ssize(values) / 2;
    std::nth_element(values.begin(), middle, values.end());
    return *middle;
}

} // namespace

Leeway::Leeway(std::span<const Box> boxes, std::span<const Vec2> before, double steps)
{
    std::vector<double> sizes;
    std::vector<double> ways;
    for (std::size_t id = 0; id < boxes.size(); id += boxes.size() / 127 + 1) {
        const Box& box = boxes[id];
        if (const double way = length(Vec2{box.left, box.top} - before[id]); way > 0) {
            ways.push_back(way);
        }
        sizes.push_back((box.width() + box.height()) / 2);
    }
    if (sizes.empty()) {
        return;
    }
    const double size = medianOf(sizes);
    const double pace = ways.empty() ? 0 : medianOf(ways) / steps;
    if (pace * fewestSteps < size * wayPerSize) {
        m_lead = (pace > 0 ? std::min(size * wayPerSize / pace, mostSteps) : mostSteps) / steps;
        m_most = size * 2;
        m_margin = size / 24;
    }
}

Bounds Leeway::roomFor(const Box& box, Vec2 before) const
{
    const double x = std::clamp((box.left - before.x) * m_lead, -m_most, m_most);
    const double y = std::clamp((box.top - before.y) * m_lead, -m_most, m_most);
    // Half of a number plus half of its size is its positive part, without a branch to mispredict.
    const Vec2 half{x / 2, y / 2};
    const Vec2 size{std::abs(half.x) + m_margin, std::abs(half.y) + m_margin};
    return boundsAround({box.left + (half.x - size.x), box.top + (half.y - size.y), box.right + (half.x + size.x),
                         box.bottom + (half.y + size.y)});
}

} // namespace graze
