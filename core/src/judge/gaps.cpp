#include "judge/gaps.h"

#include "judge/figures.h"

#include <graze/experimental/basics.h>

#include <limits>

namespace graze::judge {

double gapOnX(const Box& a, const Box& b)
{
    return shadowGap({a.left, a.right}, {b.left, b.right});
}

double gapOnY(const Box& a, const Box& b)
{
    return shadowGap({a.top, a.bottom}, {b.top, b.bottom});
}

double boxGap(const Box& a, const Box& b)
{
    return std::max(gapOnX(a, b), gapOnY(a, b));
}

Vec2 nearestIn(const Box& box, Vec2 point)
{
    return {std::max(box.left, std::min(point.x, box.right)), std::max(box.top, std::min(point.y, box.bottom))};
}

std::vector<Vec2> normalsOf(Outline outline)
{
    std::vector<Vec2> normals;
    normals.reserve(outline.size());
    for (std::size_t i = 0; i < outline.size(); ++i) {
        normals.push_back(unitOr(-perpendicular(edgeOf(outline, i)), {}));
    }
    return normals;
}

Shadow shadowOf(Outline outline, Vec2 axis)
{
    Shadow shadow{dot(outline[0], axis), dot(outline[0], axis)};
    for (const Vec2 point : outline) {
        shadow = {std::min(shadow.least, dot(point, axis)), std::max(shadow.most, dot(point, axis))};
    }
    return shadow;
}

double shadowGap(Shadow a, Shadow b)
{
    return std::max(b.least - a.most, a.least - b.most);
}

double gapOnAxes(Outline a, Outline b, std::span<const Vec2> axes)
{
    double gap = std::numeric_limits<double>::lowest();
    for (const Vec2 axis : axes) {
        gap = std::max(gap, shadowGap(shadowOf(a, axis), shadowOf(b, axis)));
    }
    return gap;
}

double distanceToOutline(Vec2 point, Outline outline)
{
    double distance = std::numeric_limits<double>::max();
    for (std::size_t i = 0; i < outline.size(); ++i) {
        const Vec2 nearest = nearestOnSegment(outline[i], outline[i] + edgeOf(outline, i), point);
        distance = std::min(distance, length(nearest - point));
    }
    return distance;
}

int crossingsOf(Vec2 point, Outline outline, bool closed)
{
    int count = 0;
    for (std::size_t i = 0; i < outline.size() - (closed ? 0 : 1); ++i) {
        const Vec2 from = outline[i] - point;
        const Vec2 to = from + edgeOf(outline, i);
        count += (from.y > 0) != (to.y > 0) && (cross(from, to) > 0) == (to.y > 0) ? 1 : 0;
    }
    return count;
}

double pointGap(Vec2 point, Outline outline)
{
    return distanceToOutline(point, outline) * (crossingsOf(point, outline) % 2 == 1 ? -1 : 1);
}

double gapOf(const Case& subject)
{
    const Figure& a = subject.a;
    const Figure& b = subject.b;
    switch (subject.exercise) {
    case Exercise::RectRect: return boxGap(boxOf(a), boxOf(b));
    case Exercise::CircleCircle: return length(b.points[0] - a.points[0]) - a.sizes[0] - b.sizes[0];
    case Exercise::CircleRect: return length(nearestIn(boxOf(b), a.points[0]) - a.points[0]) - a.sizes[0];
    case Exercise::PointPolygon: return pointGap(a.points[0], b.points);
    case Exercise::PolygonPolygon: break;
    }
    return std::max(gapOnAxes(a.points, b.points, normalsOf(a.points)),
                    gapOnAxes(a.points, b.points, normalsOf(b.points)));
}

Relation relationOf(const Case& subject)
{
    return Contact{gapOf(subject)}.relation();
}

std::optional<bool> rightAnswer(const Case& subject, TouchRule rule)
{
    const Relation relation = relationOf(subject);
    if (relation != Relation::Touching) {
        return relation == Relation::Overlapping;
    }
    return rule == TouchRule::Either ? std::nullopt : std::optional(rule == TouchRule::Hit);
}

} // namespace graze::judge
