#include "geometry/contact_ways.h"

#include <bit>
#include <utility>

namespace graze {

namespace {

struct SideBelow {
    std::size_t index = 0;
    Duo height{-unbounded};
};

GRAZE_INLINE Duo termsOfHeight(const Corner& corner, Duo point)
{
    return (point - corner.point) * corner.normal;
}

/// Two sides at a time, written out so that no sum waits on another. An odd count takes its last side twice.
template <std::size_t... Twos>
GRAZE_INLINE SideBelow sideBelowByTwos(std::span<const Corner> corners, Duo point, std::index_sequence<Twos...>)
{
    const std::array heights{
        sums(termsOfHeight(corners[2 * Twos], point),
             termsOfHeight(Twos + 1 < sizeof...(Twos) ? corners[2 * Twos + 1] : corners.back(), point))...};
    const Duo height = greatest(
        greater(greater(heights[0], heights[1]), greater(heights[heights.size() - 2], heights[heights.size() - 1])));
    return {static_cast<std::size_t>(std::countr_one(((lanesBelow(heights[Twos], height) << 2 * Twos) | ...))), height};
}

/// The first of the sides that the point is farthest beyond.
GRAZE_INLINE SideBelow sideBelow(std::span<const Corner> corners, Duo point)
{
    switch ((corners.size() + 1) / 2) {
    case 2: return sideBelowByTwos(corners, point, std::make_index_sequence<2>());
    case 3: return sideBelowByTwos(corners, point, std::make_index_sequence<3>());
    case 4: return sideBelowByTwos(corners, point, std::make_index_sequence<4>());
    default: break;
    }
    SideBelow best;
    for (std::size_t i = 0; i < corners.size(); ++i) {
        const Duo height = sum(termsOfHeight(corners[i], point));
        best = {height.x() > best.height.x() ? i : best.index, greater(height, best.height)};
    }
    return best;
}

/// Very near a corner, rounding may have picked the wrong side, and its direction would point into the polygon.
std::optional<Contact> contactNearCorner(const Convex& polygon, const Placement& placement, Vec2 center, double height,
                                         double radius, double margin, double sign)
{
    const Contact local = contactAt(polygon, center);
    return contactIfWithin(std::max(local.separation, height) * placement.scale() - radius,
                           placement.turn(local.normal), margin, sign);
}

/// The nearest point lies on the side that the center is farthest beyond.
GRAZE_INLINE std::optional<Contact> polygonAndPoint(const Convex& polygon, const Placement& placement, Duo offset,
                                                    double radius, double margin, double sign)
{
    const double scale = placement.scale();
    const DuoAxes axes(placement);
    const Duo center = axes.turnBack(offset) * Duo(1 / scale);
    const SideBelow best = sideBelow(polygon.corners, center);
    if (best.height.x() * scale - radius > margin) {
        return std::nullopt;
    }
    const auto outsideOr = [&](Duo outside, Duo inside) {
        return ifBelow(Duo(negligible), best.height, outside, inside);
    };
    const Corner& side = polygon.corners[best.index];
    // How far the center lies past either end of the side.
    const Duo along = quarterTurned(Duo(side.normal));
    const Duo past = sums((center - side.point) * along, (center - polygon.after(best.index).point) * along);
    const Duo beyond = outsideOr(lesser(xs(past, past), Duo(0)) + greater(ys(past, past), Duo(0)), Duo(0));
    const Duo above = outsideOr(best.height, Duo(1));
    const Duo distance = root(above * above + beyond * beyond);
    if (distance.x() < 1e-3) {
        return contactNearCorner({polygon.corners}, placement, center.vec(), best.height.x(), radius, margin, sign);
    }
    return contactIfWithin(outsideOr(distance, best.height).x() * scale - radius,
                           axes.turn(above * side.normal + along * beyond) / distance, margin, sign);
}

} // namespace

std::optional<Contact> sidesAndCircle(const PlacedBody& a, const PlacedBody& b, double margin, double sign)
{
    return RectSides(a).contactWith(offsetBetween(a, b), scaledRadius(a) + scaledRadius(b), margin, sign);
}

std::optional<Contact> convexAndCircle(const PlacedBody& a, const PlacedBody& b, double margin, double sign)
{
    if (!(a.placement().scale() > negligible)) {
        return anyPair(a, b, margin, sign); // Distances in the polygon's frame would overflow.
    }
    return polygonAndPoint({cornersOfConvex(a.body())}, a.placement(), offsetBetween(a, b), scaledRadius(b), margin,
                           sign);
}

Contact cornersAndCircle(std::span<const Corner> corners, Vec2 center, double radius, double sign)
{
    return polygonAndPoint({corners}, {}, center, radius, unbounded, sign).value_or(Contact{unbounded});
}

} // namespace graze
