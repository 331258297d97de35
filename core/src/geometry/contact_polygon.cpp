#include "geometry/contact_ways.h"

namespace graze {

namespace {

/// The best separating axis gives a depth exactly, but two corners that face each other are farther apart.
std::optional<Contact> withTrueGap(const Contact& bestAxis, const PlacedBody& a, const PlacedBody& b, double margin,
                                   double sign)
{
    return bestAxis.separation > 0 && bestAxis.separation <= margin
               ? anyPair(a, b, margin, sign)
               : contactIfWithin(bestAxis.separation, bestAxis.normal, margin, sign);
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

} // namespace

Contact bestAxisOf(std::span<const Corner> cornersA, const Placement& placementA, std::span<const Corner> cornersB,
                   const Placement& placementB, Vec2 offset, double margin)
{
    const Contact ofA = bestSide(cornersA, placementA, cornersB, placementB, offset, margin);
    if (ofA.separation > margin) {
        return ofA;
    }
    const Contact ofB = bestSide(cornersB, placementB, cornersA, placementA, -offset, margin);
    return ofB.separation > ofA.separation ? Contact{ofB.separation, -ofB.normal} : ofA;
}

std::optional<Contact> rectAndRect(const PlacedBody& a, const PlacedBody& b, double margin, double sign)
{
    RectSides first(a);
    const RectSides second(b);
    const Duo offset = offsetBetween(a, b);
    const Duo turn = magnitude(sums(first.x * second.x, first.y * second.x));
    if (turn.x() == 0 || turn.y() == 0) {
        first.half = first.half + (turn.y() == 0 ? second.half : swapped(second.half));
        return first.contactWith(offset, 0, margin, sign);
    }
    const auto bestOf = [&](const RectSides& own, Duo otherHalf) {
        const Duo distances = DuoAxes(own.x, own.y).turnBack(offset);
        const Duo gaps =
            magnitude(distances) - (own.half + otherHalf * xs(turn, turn) + swapped(otherHalf) * ys(turn, turn));
        return std::pair(greatest(gaps),
                         ifBelow(xs(gaps, gaps), ys(gaps, gaps), timesSign(own.y, ys(distances, distances)),
                                 timesSign(own.x, xs(distances, distances))));
    };
    const auto [gapA, normalA] = bestOf(first, second.half);
    const auto [gapB, normalB] = bestOf(second, first.half);
    return withTrueGap({greater(gapA, gapB).x(), ifBelow(gapA, gapB, normalB, normalA).vec()}, a, b, margin, sign);
}

std::optional<Contact> convexAndPolygon(const PlacedBody& a, const PlacedBody& b, double margin, double sign)
{
    const std::span<const Corner> cornersA = cornersOfConvex(a.body());
    const auto with = [&](std::span<const Corner> cornersB) {
        if (std::max(cornersA.size(), cornersB.size()) > fewCorners) {
            return anyPair(a, b, margin, sign);
        }
        return withTrueGap(bestAxisOf(cornersA, a.placement(), cornersB, b.placement(), offsetBetween(a, b), margin), a,
                           b, margin, sign);
    };
    return b.body().kind() == Body::Kind::Rect ? with(rectCorners(b.body())) : with(cornersOfConvex(b.body()));
}

} // namespace graze
