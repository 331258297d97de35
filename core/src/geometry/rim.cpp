#include "geometry/rim.h"

#include <graze/experimental/basics.h>

namespace graze {

Rim Rim::side(const Convex& convex, std::size_t corner)
{
    const Corner& from = convex.corners[corner];
    Rim rim;
    rim.m_base = from.normal * (dot(from.point, from.normal) + convex.radius);
    rim.m_direction = perpendicular(from.normal);
    const double start = dot(from.point, rim.m_direction);
    rim.m_range = {start, std::max(start, dot(convex.after(corner).point, rim.m_direction))};
    return rim;
}

Rim Rim::arc(const Convex& convex, std::size_t corner)
{
    const Vec2 from = convex.before(corner).normal;
    const Vec2 to = convex.corners[corner].normal;
    Rim rim;
    rim.m_base = convex.corners[corner].point;
    rim.m_radius = convex.radius;
    const double start = std::atan2(from.y, from.x);
    rim.m_range = {start, start + std::atan2(std::abs(cross(from, to)), dot(from, to))};
    return rim;
}

Vec2 Rim::pointAt(double place) const
{
    return m_base + (isArc() ? Vec2{std::cos(place), std::sin(place)} * m_radius : m_direction * place);
}

double Rim::unwound(double angle) const
{
    constexpr double turn = 2 * std::numbers::pi;
    return angle - turn * std::floor((angle - m_range.start) / turn);
}

double Rim::placeNearest(Vec2 point) const
{
    return isArc() ? angleNearest(point - m_base) : std::clamp(dot(point, m_direction), m_range.start, m_range.end);
}

double Rim::nearestToOrigin() const
{
    return isArc() ? angleNearest(-m_base) : std::clamp(0.0, m_range.start, m_range.end);
}

double Rim::angleNearest(Vec2 direction) const
{
    const double inward = unwound(std::atan2(direction.y, direction.x));
    if (inward <= m_range.end) {
        return inward;
    }
    return inward - m_range.end < m_range.start + 2 * std::numbers::pi - inward ? m_range.end : m_range.start;
}

Box Rim::box() const
{
    // An arc of angle θ strays from its chord by less than r·θ²/8.
    const double sweep = m_range.end - m_range.start;
    return grown(united(boxAt(pointAt(m_range.start)), boxAt(pointAt(m_range.end))), m_radius * sweep * sweep / 8);
}

Rim Rim::part(Interval range) const
{
    Rim result = *this;
    result.m_range = range;
    return result;
}

Edge Rim::edge() const
{
    Edge edge{.from = pointAt(m_range.start), .to = pointAt(m_range.end)};
    if (isArc()) {
        edge.center = m_base;
        edge.radius = m_radius;
        edge.sweep = (m_range.end - m_range.start) * 180 / std::numbers::pi;
    }
    return edge;
}

bool Rim::cut(const Convex& obstacle, double inset, std::vector<Interval>& remains) const
{
    remains.clear();
    return isArc() ? cutArc(obstacle, inset, remains) : cutLine(obstacle, inset, remains);
}

bool Rim::cutLine(const Convex& obstacle, double inset, std::vector<Interval>& remains) const
{
    const std::optional<Interval> covered = chord(obstacle, m_base, m_direction, inset);
    if (!covered || covered->end <= m_range.start || covered->start >= m_range.end) {
        return false;
    }
    if (covered->start >= m_range.start) {
        remains.push_back({m_range.start, covered->start});
    }
    if (covered->end <= m_range.end) {
        remains.push_back({covered->end, m_range.end});
    }
    return true;
}

/// The ends of the arc and, in order between them, each angle at which it may cross the obstacle's outline.
std::vector<double> Rim::arcCrossings(const Convex& obstacle, double inset) const
{
    std::vector<double> angles{m_range.start, m_range.end};
    // Adds the points of the circle that lie `height` from its center along `direction`.
    const auto addAt = [&](Vec2 direction, double height) {
        if (std::abs(height) >= m_radius) {
            return;
        }
        const double middle = std::atan2(direction.y, direction.x);
        const double spread = std::acos(height / m_radius);
        for (const double angle : {unwound(middle - spread), unwound(middle + spread)}) {
            if (angle < m_range.end) {
                angles.push_back(angle);
            }
        }
    };
    const double reach = obstacle.radius - inset;
    for (const Corner& corner : obstacle.corners) {
        const Vec2 offset = corner.point - m_base;
        addAt(corner.normal, dot(offset, corner.normal) + reach);
        if (const double distance = length(offset); distance > 0) {
            addAt(offset, (distance + (m_radius - reach) * (m_radius + reach) / distance) / 2);
        }
    }
    std::sort(angles.begin(), angles.end());
    return angles;
}

bool Rim::cutArc(const Convex& obstacle, double inset, std::vector<Interval>& remains) const
{
    const std::vector<double> angles = arcCrossings(obstacle, inset);
    bool anyCovered = false;
    for (std::size_t i = 0; i + 1 < angles.size(); ++i) {
        if (contactAt(obstacle, pointAt((angles[i] + angles[i + 1]) / 2)).separation < -inset) {
            anyCovered = true;
        } else if (!remains.empty() && remains.back().end == angles[i]) {
            remains.back().end = angles[i + 1];
        } else {
            remains.push_back({angles[i], angles[i + 1]});
        }
    }
    return anyCovered;
}

} // namespace graze
