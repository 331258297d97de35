#include "geometry/frontier.h"

#include <graze/experimental/basics.h>

namespace graze {

namespace {

/// Each sector is less than a quarter turn. Upright shapes leave along the axes, so no border lies on one.
constexpr std::array<Vec2, 6> sectorBorders{{{7, 1}, {1, 7}, {-7, 3}, {-5, -5.5}, {3, -7}, {7, 1}}};

/// An obstacle's rims, clockwise: the arc around corner i is number 2i, and the side that leaves it 2i + 1.
class RimsOf {
public:
    explicit RimsOf(const Convex& obstacle) : m_obstacle(obstacle), m_hasArcs(obstacle.radius > 0) {}

    [[nodiscard]] std::size_t count() const { return 2 * m_obstacle.corners.size(); }
    [[nodiscard]] Rim at(std::size_t i) const
    {
        return i % 2 == 0 ? Rim::arc(m_obstacle, i / 2) : Rim::side(m_obstacle, i / 2);
    }
    [[nodiscard]] std::size_t after(std::size_t i) const { return (i + (m_hasArcs ? 1 : 2)) % count(); }

    /// Of an arc, whether it does so at its end.
    [[nodiscard]] bool facesAway(std::size_t i) const
    {
        const Corner& corner = m_obstacle.corners[i / 2];
        return dot(corner.point, corner.normal) + m_obstacle.radius > 0;
    }

    /// The one that holds a point of the far side.
    [[nodiscard]] std::size_t holding(Vec2 point) const
    {
        std::size_t best = 1;
        double least = unbounded;
        for (std::size_t i = 0; i < m_obstacle.corners.size(); ++i) {
            const Corner& corner = m_obstacle.corners[i];
            const Vec2 offset = point - corner.point;
            const double height = dot(offset, corner.normal);
            const Vec2 previous = m_obstacle.before(i).normal;
            if (m_hasArcs && cross(previous, offset) > 0 && cross(offset, corner.normal) > 0 &&
                (height > 0 || dot(previous, corner.normal) < 0.5)) {
                return 2 * i;
            }
            // The height alone would not tell two sides in one line apart.
            const double beyondEnds =
                std::max({cross(offset, corner.normal), cross(corner.normal, point - m_obstacle.after(i).point), 0.0});
            const double distance = std::abs(height - m_obstacle.radius) + beyondEnds;
            if (distance < least && facesAway(2 * i + 1)) {
                least = distance;
                best = 2 * i + 1;
            }
        }
        return best;
    }

private:
    const Convex& m_obstacle;
    bool m_hasArcs;
};

Vec2 exitToward(const Convex& obstacle, Vec2 point)
{
    const Vec2 direction = unitOr(point, {1, 0});
    const std::optional<Interval> inside = chord(obstacle, {}, direction, 0);
    return inside ? direction * inside->end : point;
}

} // namespace

Frontier::Frontier(const Convex& obstacle, double slack) : m_slack(slack)
{
    for (std::size_t i = 1; i < sectorBorders.size(); ++i) {
        m_tail = none;
        addFarSide(obstacle, sectorBorders[i - 1], sectorBorders[i]);
    }
}

Vec2 Frontier::nearest() const
{
    const Rim& rim = m_stretches[m_queue.top().stretch].rim;
    return rim.pointAt(rim.nearestToOrigin());
}

void Frontier::append(const Rim& rim)
{
    if (m_unused.empty()) {
        m_unused.push_back(static_cast<int>(m_stretches.size()));
        m_stretches.emplace_back();
    }
    const int index = m_unused.back();
    m_unused.pop_back();
    m_stretches[index] = {rim, m_tail, none, m_serial};
    if (m_tail != none) {
        m_stretches[m_tail].next = index;
    }
    m_tail = index;
    m_queue.push({length(rim.pointAt(rim.nearestToOrigin())), index, m_serial++});
}

/// Appends the obstacle's far side between two directions.
void Frontier::addFarSide(const Convex& obstacle, Vec2 from, Vec2 to)
{
    const RimsOf rims(obstacle);
    const Vec2 start = exitToward(obstacle, from);
    std::size_t index = rims.holding(start);
    Rim rim = rims.at(index);
    rim = rim.part({rim.placeNearest(start), rim.range().end});
    for (std::size_t left = rims.count(); left > 0; --left) {
        const Vec2 end = rim.pointAt(rim.range().end);
        const bool passes = cross(end, to) <= 0 || dot(end, to) <= 0 || !rims.facesAway(index);
        if (passes) {
            rim = rim.part({rim.range().start, rim.placeNearest(exitToward(obstacle, to))});
        }
        append(rim);
        index = rims.after(index);
        if (passes || (index % 2 == 1 && !rims.facesAway(index))) {
            return;
        }
        rim = rims.at(index);
    }
}

std::optional<Frontier::Bite> Frontier::biteOf(int stretch, const Convex& obstacle, std::optional<double> around)
{
    const Rim& rim = m_stretches[stretch].rim;
    if (!rim.cut(obstacle, m_slack, m_remains)) {
        return std::nullopt;
    }
    Bite bite{stretch, rim.range()};
    for (const Interval left : m_remains) {
        const bool isBefore = around ? left.end <= *around : left.start == rim.range().start;
        if (isBefore) {
            bite.covered.start = left.end;
            bite.leavesStart = true;
        } else if (!bite.leavesEnd) {
            bite.covered.end = left.start;
            bite.leavesEnd = true;
        }
    }
    return bite;
}

void Frontier::replace(const Bite& first, const Bite& last, const Convex& obstacle)
{
    const Stretch head = m_stretches[first.stretch];
    const Stretch tail = m_stretches[last.stretch];
    for (int stretch = first.stretch; stretch != tail.next; stretch = m_stretches[stretch].next) {
        m_stretches[stretch].serial = none;
        m_unused.push_back(stretch);
    }
    m_tail = head.previous;
    if (first.leavesStart) {
        append(head.rim.part({head.rim.range().start, first.covered.start}));
    }
    addFarSide(obstacle, head.rim.pointAt(first.covered.start), tail.rim.pointAt(last.covered.end));
    if (last.leavesEnd) {
        append(tail.rim.part({last.covered.end, tail.rim.range().end}));
    }
    m_stretches[m_tail].next = tail.next;
    if (tail.next != none) {
        m_stretches[tail.next].previous = m_tail;
    }
}

bool Frontier::pushBack(const Convex& obstacle)
{
    const int nearest = m_queue.top().stretch;
    const std::optional<Bite> bite = biteOf(nearest, obstacle, m_stretches[nearest].rim.nearestToOrigin());
    if (!bite) {
        return false;
    }
    Bite first = *bite;
    while (!first.leavesStart && m_stretches[first.stretch].previous != none) {
        const std::optional<Bite> before = biteOf(m_stretches[first.stretch].previous, obstacle, {});
        if (!before || before->leavesEnd) {
            break;
        }
        first = *before;
    }
    Bite last = *bite;
    while (!last.leavesEnd && m_stretches[last.stretch].next != none) {
        const std::optional<Bite> after = biteOf(m_stretches[last.stretch].next, obstacle, {});
        if (!after || after->leavesStart) {
            break;
        }
        last = *after;
    }
    replace(first, last, obstacle);
    while (m_stretches[m_queue.top().stretch].serial != m_queue.top().serial) {
        m_queue.pop();
    }
    return true;
}

} // namespace graze
