// The verdict and the contact come from one function, so they cannot disagree. Common pairs have fast paths, and every
// other pair goes piece by piece. Each takes a margin, and may return any separation above it once the gap is larger.

#include "geometry/concave.h"

namespace graze {

namespace {

/// Up to this many corners, trying each side against each corner beats building the Minkowski difference.
constexpr std::size_t fewCorners = 16;

Contact reversed(const Contact& contact)
{
    return {contact.separation, -contact.normal};
}

Vec2 toward(Vec2 axis, double side)
{
    return axis * std::copysign(1.0, side);
}

double scaledRadius(const PlacedBody& body)
{
    return body.body().radius() * body.placement().scale();
}

Contact circleAndCircle(const PlacedBody& a, const PlacedBody& b)
{
    const Vec2 offset = offsetBetween(a, b);
    const double distance = length(offset);
    return {distance - (scaledRadius(a) + scaledRadius(b)), distance > 0 ? offset / distance : Vec2{1, 0}};
}

/// A rectangle's sides as they lie in the world. A capsule's core is one without height.
struct Sides {
    explicit Sides(const PlacedBody& body)
        : x(body.placement().turn(body.body().axis())), y(perpendicular(x)),
          half(body.body().half() * body.placement().scale())
    {
    }

    Vec2 x;
    Vec2 y;
    Vec2 half;
};

/// The signed distance of a point from the rectangle, whose center is the origin.
Contact rectAndPoint(const Sides& rect, Vec2 point)
{
    const Vec2 local{dot(point, rect.x), dot(point, rect.y)};
    const Vec2 gap{std::abs(local.x) - rect.half.x, std::abs(local.y) - rect.half.y};
    const Vec2 x = toward(rect.x, local.x);
    const Vec2 y = toward(rect.y, local.y);
    if (const double distance = length(Vec2{std::max(gap.x, 0.0), std::max(gap.y, 0.0)});
        std::min(gap.x, gap.y) > 0 && distance > 0) {
        return {distance, (x * gap.x + y * gap.y) / distance};
    }
    // Level with a capsule's end, the way out is sideways.
    return gap.x >= gap.y && (rect.half.y > 0 || gap.x > 0) ? Contact{gap.x, x} : Contact{gap.y, y};
}

Contact sidesAndCircle(const PlacedBody& a, const PlacedBody& circle)
{
    const Contact core = rectAndPoint(Sides(a), offsetBetween(a, circle));
    return {core.separation - (scaledRadius(a) + scaledRadius(circle)), core.normal};
}

Contact convexAndCircle(const PlacedBody& a, const PlacedBody& circle)
{
    const Placement& placement = a.placement();
    const Vec2 center = placement.turnBack(offsetBetween(a, circle)) / placement.scale();
    const Contact local = contactAt({a.body().pieces()->corners}, center);
    return {local.separation * placement.scale() - scaledRadius(circle), placement.turn(local.normal)};
}

Contact anyPair(const PlacedBody& a, const PlacedBody& b, double margin)
{
    return wholeContact(PosedPair(a, b), margin);
}

/// The best separating axis gives a depth exactly, but two corners that face each other are farther apart.
Contact withTrueGap(const Contact& bestAxis, const PlacedBody& a, const PlacedBody& b, double margin)
{
    return bestAxis.separation > 0 && bestAxis.separation <= margin ? anyPair(a, b, margin) : bestAxis;
}

Contact rectAndRect(const PlacedBody& a, const PlacedBody& b, double margin)
{
    Sides first(a);
    const Sides second(b);
    const Vec2 offset = offsetBetween(a, b);
    const double along = std::abs(dot(first.x, second.x));
    const double across = std::abs(cross(first.x, second.x));
    if (along == 0 || across == 0) {
        first.half = first.half + (across == 0 ? second.half : Vec2{second.half.y, second.half.x});
        return rectAndPoint(first, offset);
    }
    Contact best{.separation = -unbounded};
    const auto tryAxis = [&](Vec2 axis, double own, double parallel, double crossing) {
        const double distance = dot(offset, axis);
        const double separation = std::abs(distance) - (own + parallel * along + crossing * across);
        if (separation > best.separation) {
            best = {separation, toward(axis, distance)};
        }
    };
    tryAxis(first.x, first.half.x, second.half.x, second.half.y);
    tryAxis(first.y, first.half.y, second.half.y, second.half.x);
    tryAxis(second.x, second.half.x, first.half.x, first.half.y);
    tryAxis(second.y, second.half.y, first.half.y, first.half.x);
    return withTrueGap(best, a, b, margin);
}

/// The side of `own` that `other` lies farthest beyond. Both keep their corners in frame coordinates.
Contact bestSide(std::span<const Corner> own, const Placement& ownPlacement, std::span<const Corner> other,
                 const Placement& otherPlacement, Vec2 offset, double margin)
{
    Contact best{.separation = -unbounded};
    for (const Corner& side : own) {
        const Vec2 normal = ownPlacement.turn(side.normal);
        const Vec2 seenByOther = otherPlacement.turnBack(normal);
        double lowest = unbounded;
        for (const Corner& corner : other) {
            lowest = std::min(lowest, dot(corner.point, seenByOther));
        }
        const double separation =
            dot(offset, normal) + lowest * otherPlacement.scale() - dot(side.point, side.normal) * ownPlacement.scale();
        if (separation > best.separation) {
            best = {separation, normal};
            if (separation > margin) {
                break;
            }
        }
    }
    return best;
}

Contact polygonAndPolygon(const PlacedBody& a, std::span<const Corner> cornersA, const PlacedBody& b,
                          std::span<const Corner> cornersB, double margin)
{
    const Vec2 offset = offsetBetween(a, b);
    const Contact ofA = bestSide(cornersA, a.placement(), cornersB, b.placement(), offset, margin);
    if (ofA.separation > margin) {
        return ofA;
    }
    const Contact ofB = bestSide(cornersB, b.placement(), cornersA, a.placement(), -offset, margin);
    return withTrueGap(ofB.separation > ofA.separation ? reversed(ofB) : ofA, a, b, margin);
}

bool isSmallPolygon(const Body& body)
{
    return body.kind() == Body::Kind::Convex && body.pieces()->corners.size() <= fewCorners;
}

/// For a pair of convex bodies in which a's kind does not come before b's.
Contact orderedContact(const PlacedBody& a, const PlacedBody& b, double margin)
{
    const Body& first = a.body();
    const Body& second = b.body();
    if (second.kind() == Body::Kind::Circle) {
        return first.kind() == Body::Kind::Convex ? convexAndCircle(a, b) : sidesAndCircle(a, b);
    }
    if (second.kind() == Body::Kind::Rect) {
        if (first.kind() == Body::Kind::Rect) {
            return rectAndRect(a, b, margin);
        }
        if (isSmallPolygon(first)) {
            return polygonAndPolygon(a, first.pieces()->corners, b, rectCorners(second), margin);
        }
    }
    if (isSmallPolygon(first) && isSmallPolygon(second)) {
        return polygonAndPolygon(a, first.pieces()->corners, b, second.pieces()->corners, margin);
    }
    return anyPair(a, b, margin);
}

bool hasConcave(const PlacedBody& a, const PlacedBody& b)
{
    return a.body().kind() == Body::Kind::Concave || b.body().kind() == Body::Kind::Concave;
}

Contact contactWithin(const PlacedBody& a, const PlacedBody& b, double margin)
{
    if (a.body().kind() == Body::Kind::Circle && b.body().kind() == Body::Kind::Circle) {
        return circleAndCircle(a, b);
    }
    if (hasConcave(a, b)) {
        return anyPair(a, b, margin);
    }
    return a.body().kind() < b.body().kind() ? reversed(orderedContact(b, a, margin)) : orderedContact(a, b, margin);
}

/// Adding 0 turns -0 into 0, which would otherwise be printed.
Contact withoutNegativeZero(const Contact& contact)
{
    return {contact.separation + 0.0, contact.normal + Vec2{}};
}

} // namespace

bool overlaps(const PlacedBody& a, const PlacedBody& b)
{
    if (hasConcave(a, b)) {
        return wholeOverlaps(PosedPair(a, b));
    }
    return contactWithin(a, b, -touchDepth).separation < -touchDepth;
}

Contact collide(const PlacedBody& a, const PlacedBody& b)
{
    return withoutNegativeZero(contactWithin(a, b, unbounded));
}

std::optional<Contact> collideWithin(const PlacedBody& a, const PlacedBody& b, double margin)
{
    const Contact contact = contactWithin(a, b, margin);
    if (contact.separation > margin) {
        return std::nullopt;
    }
    return withoutNegativeZero(contact);
}

} // namespace graze
