// The verdict and the contact come from one function, so they cannot disagree. Common pairs have fast paths, and every
// other pair goes piece by piece. Each takes a margin, and may return any separation above it once the gap is larger.

#include "geometry/concave.h"

namespace graze {

namespace {

/// Up to this many corners, trying each side against each corner beats building the Minkowski difference.
constexpr std::size_t fewCorners = 16;

/// A length whose square could underflow, so that it gives no direction.
constexpr double negligible = 1e-100;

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

inline Contact circleAndCircle(const PlacedBody& a, const PlacedBody& b)
{
    const Vec2 offset = offsetBetween(a, b);
    const double distance = length(offset);
    return {distance - (scaledRadius(a) + scaledRadius(b)), distance > negligible ? offset / distance : Vec2{1, 0}};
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
inline Contact rectAndPoint(const Sides& rect, Vec2 point, double margin)
{
    const Vec2 local{dot(point, rect.x), dot(point, rect.y)};
    const Vec2 gap{std::abs(local.x) - rect.half.x, std::abs(local.y) - rect.half.y};
    const double widest = std::max(gap.x, gap.y);
    if (widest > margin) {
        return {.separation = unbounded};
    }
    // Level with a capsule's end, the way out is sideways.
    const bool alongX = rect.half.y > 0 ? gap.x >= gap.y : gap.x > gap.y;
    Vec2 way{static_cast<double>(alongX), static_cast<double>(!alongX)};
    double separation = widest;
    if (std::min(gap.x, gap.y) > negligible) {
        separation = length(gap);
        way = gap / separation;
    }
    return {separation, rect.x * std::copysign(way.x, local.x) + rect.y * std::copysign(way.y, local.y)};
}

Contact sidesAndCircle(const PlacedBody& a, const PlacedBody& circle, double margin)
{
    const double reach = scaledRadius(a) + scaledRadius(circle);
    const Contact core = rectAndPoint(Sides(a), offsetBetween(a, circle), std::max(margin, 0.0) + reach + touchDepth);
    return {core.separation - reach, core.normal};
}

std::span<const Corner> cornersOfConvex(const Body& body)
{
    return body.pieces()->cornersOf(body.pieces()->whole);
}

/// The nearest point lies on the side that the center is farthest beyond.
Contact convexAndCircle(const PlacedBody& a, const PlacedBody& circle, double margin)
{
    const Placement& placement = a.placement();
    const Convex polygon{cornersOfConvex(a.body())};
    const Vec2 center = placement.turnBack(offsetBetween(a, circle)) * (1 / placement.scale());
    double height = -unbounded;
    std::size_t best = 0;
    for (std::size_t i = 0; i < polygon.corners.size(); ++i) {
        const double over = dot(center - polygon.corners[i].point, polygon.corners[i].normal);
        best = over > height ? i : best;
        height = std::max(over, height);
    }
    const Corner& side = polygon.corners[best];
    const double sideGap = height * placement.scale() - scaledRadius(circle);
    if (sideGap > margin || height <= negligible) {
        return {sideGap, placement.turn(side.normal)};
    }
    // How far the center lies past either end of the side. Sums of absolute values clamp it without a branch.
    const Vec2 along = perpendicular(side.normal);
    const double pastStart = dot(center - side.point, along);
    const double pastEnd = dot(center - polygon.after(best).point, along);
    const double beyond = ((pastStart - std::abs(pastStart)) + (pastEnd + std::abs(pastEnd))) / 2;
    const double distance = length(Vec2{height, beyond});
    if (distance < 1e-3) {
        // This near a corner, rounding may have picked the wrong side, and the direction would point into the polygon.
        const Contact local = contactAt(polygon, center);
        return {std::max(local.separation * placement.scale() - scaledRadius(circle), sideGap),
                placement.turn(local.normal)};
    }
    return {distance * placement.scale() - scaledRadius(circle),
            placement.turn(side.normal * height + along * beyond) / distance};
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
        return rectAndPoint(first, offset, margin);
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

/// Sides go in batches whose sums do not wait on one another. Written out, they stay in registers.
constexpr std::size_t batch = 4;

template <class Step>
void forEachLane(const Step& step)
{
    step(0);
    step(1);
    step(2);
    step(3);
}

/// The side of `own` that `other` lies farthest beyond. Both keep their corners in frame coordinates.
Contact bestSide(std::span<const Corner> own, const Placement& ownPlacement, std::span<const Corner> other,
                 const Placement& otherPlacement, Vec2 offset, double margin)
{
    const Vec2 xSeen = otherPlacement.turnBack(ownPlacement.xAxis()) * otherPlacement.scale();
    const Vec2 ySeen = otherPlacement.turnBack(ownPlacement.yAxis()) * otherPlacement.scale();
    const Vec2 otherOrigin = ownPlacement.turnBack(offset);
    double farthest = -unbounded;
    std::size_t best = 0;
    for (std::size_t first = 0; first < own.size() && farthest <= margin; first += batch) {
        const auto sideAt = [&](std::size_t lane) { return std::min(first + lane, own.size() - 1); };
        std::array<double, batch> x;
        std::array<double, batch> y;
        std::array<double, batch> lowest;
        forEachLane([&](std::size_t lane) {
            const Vec2 normal = own[sideAt(lane)].normal;
            x[lane] = xSeen.x * normal.x + ySeen.x * normal.y;
            y[lane] = xSeen.y * normal.x + ySeen.y * normal.y;
            lowest[lane] = unbounded;
        });
        for (const Corner& corner : other) {
            forEachLane([&](std::size_t lane) {
                lowest[lane] = std::min(x[lane] * corner.point.x + y[lane] * corner.point.y, lowest[lane]);
            });
        }
        forEachLane([&](std::size_t lane) {
            const Corner& side = own[sideAt(lane)];
            const double separation = lowest[lane] + dot(otherOrigin - side.point * ownPlacement.scale(), side.normal);
            best = separation > farthest ? sideAt(lane) : best;
            farthest = std::max(separation, farthest);
        });
    }
    return {farthest, ownPlacement.turn(own[best].normal)};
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
    return body.kind() == Body::Kind::Convex && cornersOfConvex(body).size() <= fewCorners;
}

/// For a pair of convex bodies in which a's kind does not come before b's.
Contact orderedContact(const PlacedBody& a, const PlacedBody& b, double margin)
{
    const Body& first = a.body();
    const Body& second = b.body();
    if (second.kind() == Body::Kind::Circle) {
        if (first.kind() != Body::Kind::Convex) {
            return sidesAndCircle(a, b, margin);
        }
        // That path works in the polygon's frame, where distances would overflow at a scale near 0.
        if (a.placement().scale() > negligible) {
            return convexAndCircle(a, b, margin);
        }
    }
    if (second.kind() == Body::Kind::Rect) {
        if (first.kind() == Body::Kind::Rect) {
            return rectAndRect(a, b, margin);
        }
        if (isSmallPolygon(first)) {
            return polygonAndPolygon(a, cornersOfConvex(first), b, rectCorners(second), margin);
        }
    }
    if (isSmallPolygon(first) && isSmallPolygon(second)) {
        return polygonAndPolygon(a, cornersOfConvex(first), b, cornersOfConvex(second), margin);
    }
    return anyPair(a, b, margin);
}

inline Contact contactWithin(const PlacedBody& a, const PlacedBody& b, double margin)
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
