#include "judge/figures.h"
#include "judge/gaps.h"

namespace graze::judge {
namespace {

bool isUpright(Vec2 direction)
{
    return direction.x == 0 || direction.y == 0;
}

/// Of the right triangles with whole sides, only 3-4-5 also comes out exactly from a `hypot` that divides by the longer
/// leg first, as JavaScript's does.
bool hasExactLength(Vec2 offset)
{
    const double x = std::abs(offset.x);
    const double y = std::abs(offset.y);
    return isUpright(offset) || 3 * x == 4 * y || 4 * x == 3 * y;
}

/// A slanted axis rounds once it has unit length, so none may be near to parting the two.
bool touchesOnUprightAxis(Outline a, Outline b, double margin)
{
    for (const Outline outline : {a, b}) {
        for (const Vec2 axis : normalsOf(outline)) {
            if (!isUpright(axis) && shadowGap(shadowOf(a, axis), shadowOf(b, axis)) > -margin) {
                return false;
            }
        }
    }
    return true;
}

/// At a vertex, or halfway along an edge whose slope is exact.
bool liesExactlyOn(Vec2 point, Outline outline)
{
    for (std::size_t i = 0; i < outline.size(); ++i) {
        const Vec2 edge = edgeOf(outline, i);
        const bool hasExactSlope = isUpright(edge) || std::abs(edge.x) == std::abs(edge.y);
        if (point == outline[i] || (hasExactSlope && point == outline[i] + edge / 2)) {
            return true;
        }
    }
    return false;
}

bool touchesExactly(const Case& subject, double margin)
{
    // Products of the differences of such numbers, and sums of two of them, fit the 24 bits of a float.
    if (magnitudeOf(subject) > 256 || withNumbers(subject, [](double n) { return snapped(n, 0.25); }) != subject) {
        return false;
    }
    const Vec2 first = subject.a.points[0];
    switch (subject.exercise) {
    case Exercise::RectRect: break;
    case Exercise::CircleCircle: return hasExactLength(subject.b.points[0] - first);
    case Exercise::CircleRect: return hasExactLength(nearestIn(boxOf(subject.b), first) - first);
    case Exercise::PolygonPolygon: return touchesOnUprightAxis(subject.a.points, subject.b.points, margin);
    case Exercise::PointPolygon: return liesExactlyOn(first, subject.b.points);
    }
    return true;
}

} // namespace

bool isFair(const Case& subject)
{
    if (!isWellFormed(subject.a, subject.exercise) || !isWellFormed(subject.b, subject.exercise)) {
        return false;
    }
    // Thousands of times what floats round by, and more than the epsilons that people add.
    const double margin = 0.1 + magnitudeOf(subject) / 2000;
    const double gap = gapOf(subject);
    return std::abs(gap) >= margin || (gap == 0 && touchesExactly(subject, margin));
}

} // namespace graze::judge
