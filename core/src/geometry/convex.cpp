#include "geometry/convex.h"

#include <graze/experimental/basics.h>

namespace graze {

namespace {

/// Orders directions by their angle from 0 to 360°.
bool comesBefore(Vec2 u, Vec2 v)
{
    const bool uLate = u.y < 0 || (u.y == 0 && u.x < 0);
    const bool vLate = v.y < 0 || (v.y == 0 && v.x < 0);
    return uLate != vLate ? vLate : cross(u, v) > 0;
}

std::size_t firstSide(std::span<const Corner> corners, double sign)
{
    std::size_t first = 0;
    for (std::size_t i = 1; i < corners.size(); ++i) {
        if (comesBefore(corners[i].normal * sign, corners[first].normal * sign)) {
            first = i;
        }
    }
    return first;
}

void include(Interval& interval, double value)
{
    interval = {std::min(interval.start, value), std::max(interval.end, value)};
}

/// The chord of the core with each side moved outward by `offset`, which is 0 or less.
Interval chordOfSides(const Convex& convex, Vec2 from, Vec2 direction, double offset)
{
    Interval inside{-unbounded, unbounded};
    for (const Corner& corner : convex.corners) {
        const double room = dot(corner.point - from, corner.normal) + offset;
        const double rate = dot(direction, corner.normal);
        if (rate > 0) {
            inside.end = std::min(inside.end, room / rate);
        } else if (rate < 0) {
            inside.start = std::max(inside.start, room / rate);
        } else if (room <= 0) {
            return {};
        }
    }
    return inside;
}

/// The line enters and leaves through a side or through the disc at a corner, and all of those belong to the shape.
Interval chordOfRounded(const Convex& convex, Vec2 from, Vec2 direction, double radius)
{
    Interval inside{unbounded, -unbounded};
    for (std::size_t i = 0; i < convex.corners.size(); ++i) {
        const Corner& corner = convex.corners[i];
        const Vec2 center = corner.point - from;
        const double height = cross(direction, center);
        if (std::abs(height) < radius) {
            const double half = std::sqrt((radius - height) * (radius + height));
            include(inside, dot(direction, center) - half);
            include(inside, dot(direction, center) + half);
        }
        const Vec2 start = center + corner.normal * radius;
        const Vec2 end = convex.after(i).point - from + corner.normal * radius;
        const double startHeight = cross(direction, start);
        const double endHeight = cross(direction, end);
        if (startHeight * endHeight < 0) {
            include(inside, dot(direction, start + (end - start) * (startHeight / (startHeight - endHeight))));
        }
    }
    return inside;
}

} // namespace

void CornerBuffer::grow(std::size_t capacity)
{
    std::vector<Corner> larger(capacity);
    std::copy_n(m_data, m_size, larger.begin());
    m_heap = std::move(larger);
    m_data = m_heap.data();
    m_capacity = m_heap.size();
}

Convex difference(const Convex& a, const Convex& b, CornerBuffer& buffer)
{
    buffer.clear();
    buffer.reserve(a.corners.size() + b.corners.size());
    std::size_t i = firstSide(a.corners, 1);
    std::size_t j = firstSide(b.corners, -1);
    std::size_t leftOfA = a.corners.size();
    std::size_t leftOfB = b.corners.size();
    while (leftOfA + leftOfB > 0) {
        const Vec2 normalA = a.corners[i].normal;
        const Vec2 normalB = -b.corners[j].normal;
        const bool takeA = leftOfB == 0 || (leftOfA > 0 && !comesBefore(normalB, normalA));
        const bool takeB = !takeA || (leftOfB > 0 && normalA == normalB);
        buffer.add({a.corners[i].point - b.corners[j].point, takeA ? normalA : normalB});
        if (takeA) {
            i = i + 1 < a.corners.size() ? i + 1 : 0;
            --leftOfA;
        }
        if (takeB) {
            j = j + 1 < b.corners.size() ? j + 1 : 0;
            --leftOfB;
        }
    }
    return {buffer.corners(), a.radius + b.radius};
}

Contact contactAt(const Convex& convex, Vec2 point)
{
    Contact best{.separation = -unbounded};
    Vec2 previous = convex.corners.back().normal;
    for (const Corner& corner : convex.corners) {
        const Vec2 offset = point - corner.point;
        const double height = dot(offset, corner.normal);
        if (height > best.separation) {
            best = {height, corner.normal};
        }
        // Between two sides that are parallel but for rounding, the first two tests also pass on the inner side.
        if (cross(previous, offset) > 0 && cross(offset, corner.normal) > 0 &&
            (height > 0 || dot(previous, corner.normal) < 0.5)) {
            const double distance = length(offset);
            if (distance > std::max(best.separation, 0.0)) {
                best = {distance, offset / distance};
            }
        }
        previous = corner.normal;
    }
    return {best.separation - convex.radius, best.normal};
}

std::optional<Interval> chord(const Convex& convex, Vec2 from, Vec2 direction, double inset)
{
    const double offset = convex.radius - inset;
    const Interval inside =
        offset > 0 ? chordOfRounded(convex, from, direction, offset) : chordOfSides(convex, from, direction, offset);
    return inside.start < inside.end ? std::optional(inside) : std::nullopt;
}

Interval shadow(const Convex& convex, Vec2 direction)
{
    Interval core{unbounded, -unbounded};
    for (const Corner& corner : convex.corners) {
        include(core, dot(corner.point, direction));
    }
    return {core.start - convex.radius, core.end + convex.radius};
}

Box bounds(const Convex& convex)
{
    Box box = boxAt(convex.corners.front().point);
    for (const Corner& corner : convex.corners) {
        box = united(box, boxAt(corner.point));
    }
    return grown(box, convex.radius);
}

} // namespace graze
