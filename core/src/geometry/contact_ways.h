#pragma once

#include "geometry/concave.h"
#include "geometry/duo.h"

// The ways to the contact of a pair, by its kinds. Each is `collideWithin`, with the normal multiplied by `sign`, which
// is -1 where the caller swapped the bodies.
namespace graze {

using ContactWay = std::optional<Contact>(const PlacedBody& a, const PlacedBody& b, double margin, double sign);

ContactWay anyPair;        ///< Piece by piece. Slow, but right for all kinds.
ContactWay sidesAndCircle; ///< A rectangle or a capsule.
ContactWay convexAndCircle;
ContactWay rectAndRect;
ContactWay convexAndPolygon; ///< The second may be a rectangle.

// A line is a capsule or a segment, and a block is a convex polygon or a rectangle. These equal `anyPair` to the last
// bit. They take a `Concave` body of any shape, and hand it on unless it is a segment.
ContactWay lineAndCircle;
ContactWay circleAndLine;
ContactWay lineAndLine;
ContactWay lineAndBlock;
ContactWay blockAndLine;

/// Up to this many corners, trying each side against each corner beats building the Minkowski difference.
inline constexpr std::size_t fewCorners = 16;

/// A length whose square could underflow, so that it gives no direction.
inline constexpr double negligible = 1e-100;

/// The separating axis test of two convex polygons, with their corners in frame coordinates. It may stop at any axis
/// whose gap is more than `margin`.
[[nodiscard]] Contact bestAxisOf(std::span<const Corner> cornersA, const Placement& placementA,
                                 std::span<const Corner> cornersB, const Placement& placementB, Vec2 offset,
                                 double margin);

/// `convexAndCircle` for a polygon that is neither turned nor scaled.
[[nodiscard]] Contact cornersAndCircle(std::span<const Corner> corners, Vec2 center, double radius, double sign);

/// Adding 0 turns -0 into 0, which would otherwise be printed.
GRAZE_INLINE std::optional<Contact> contactIfWithin(double separation, Duo normal, double margin, double sign)
{
    if (separation > margin) {
        return std::nullopt;
    }
    return Contact{separation + 0.0, (normal * Duo(sign) + Duo(0)).vec()};
}

/// Whether cores at the square of this distance, grown by `radius`, are sure to be more than `margin` apart. It lets
/// the one branch that cannot be predicted come before the square root.
GRAZE_INLINE bool isFarBeyond(double square, double radius, double margin)
{
    const double limit = radius + (greater(Duo(margin), Duo(0)).x() + touchDepth);
    return square > limit * limit;
}

inline double scaledRadius(const PlacedBody& body)
{
    return body.body().radius() * body.placement().scale();
}

inline std::span<const Corner> cornersOfConvex(const Body& body)
{
    const Pieces& pieces = *body.pieces();
    return {pieces.corners.data() + pieces.whole.firstCorner, static_cast<std::size_t>(pieces.whole.cornerCount)};
}

/// A polyline of one segment.
inline bool isSegment(const Body& body)
{
    return isPolyline(body) && body.pieces()->nodes.size() == 1;
}

/// A rectangle's sides as they lie in the world. A capsule's core is one without height.
struct RectSides {
    explicit RectSides(const PlacedBody& body)
        : x(DuoAxes(body.placement()).turn(body.body().axis())), y(quarterTurned(x)),
          half(Duo(body.body().half()) * Duo(body.placement().scale()))
    {
    }

    /// With a point, measured from the center. The two are grown by `radius` together.
    [[nodiscard]] GRAZE_INLINE std::optional<Contact> contactWith(Duo point, double radius, double margin,
                                                                  double sign) const
    {
        const DuoAxes axes(x, y);
        const Duo local = axes.turnBack(point);
        const Duo gap = magnitude(local) - half;
        const Duo outside = greater(gap, Duo(0));
        const Duo square = sum(outside * outside);
        if (isFarBeyond(square.x(), radius, margin)) {
            return std::nullopt;
        }
        Duo way = ifBelow(swapped(gap), gap, Duo(1), Duo(0));
        if (lanesBelow(swapped(gap), gap) == 0) {
            // Level with a capsule's end, the way out is sideways.
            way = half.y() > 0 ? Duo(1, 0) : Duo(0, 1);
        }
        const Duo distance = root(square);
        const Duo separation = ifBelow(Duo(negligible), least(gap), distance, greatest(gap));
        way = ifBelow(Duo(negligible), least(gap), gap / greater(distance, Duo(negligible)), way);
        return contactIfWithin(separation.x() - radius, axes.turn(timesSign(way, local)), margin, sign);
    }

    Duo x;
    Duo y;
    Duo half;
};

} // namespace graze
