// `collide` for plain shapes. Making a polygon's `Body` takes the heap and several passes, which costs many times what
// the contact does. A small convex one needs only its corners, and they give the same answer to the last bit.

#include "geometry/contact_ways.h"
#include "geometry/outline.h"

namespace graze {

namespace {

/// 1 or -1 if the outline turns that way at every corner, by far more than rounding, and goes around once. Otherwise 0.
int clearTurnOf(std::span<const Vec2> points, const Box& box)
{
    const double least = 1e-12 * (box.width() + box.height()) * std::max({-box.left, -box.top, box.right, box.bottom});
    int total = 0;
    int laps = 0;
    Vec2 corner = points.back();
    Vec2 arrival = corner - points[points.size() - 2];
    for (const Vec2 next : points) {
        const double turn = cross(arrival, next - corner);
        total += (turn > least ? 1 : 0) - (turn < -least ? 1 : 0);
        laps += isPeak(arrival, next - corner) ? 1 : 0;
        arrival = next - corner;
        corner = next;
    }
    return laps == 1 ? total / static_cast<int>(points.size()) : 0;
}

/// What a `Body` of one convex piece would hold.
class LooseConvex {
public:
    explicit LooseConvex(const Shape& shape)
    {
        if (const auto* polygon = std::get_if<Polygon>(&shape)) {
            takePolygon(*polygon);
            return;
        }
        const Body body(shape);
        kind = body.kind();
        origin = body.origin();
        convex = Pose({body, {}}, {}).piece(0, m_buffer);
    }

    /// The same piece with its origin at `center`. It can be moved once.
    void moveTo(Vec2 center)
    {
        for (Corner& corner : m_buffer.corners()) {
            corner.point = center + corner.point;
        }
    }

    Body::Kind kind = Body::Kind::Convex;
    Vec2 origin;
    Convex convex; ///< Without corners if the shape needs a `Body`.

private:
    void takePolygon(const Polygon& polygon)
    {
        const std::span<const Vec2> points = polygon.points;
        const std::size_t count = points.size();
        if (polygon.open ? count != 2 || !(length(points[1] - points[0]) > 0) : count < 3 || count > fewCorners) {
            return;
        }
        const Box box = boundsOfPoints(points);
        const int turn = polygon.open ? 1 : clearTurnOf(points, box);
        if (turn == 0) {
            return;
        }
        kind = polygon.open ? Body::Kind::Concave : Body::Kind::Convex;
        origin = box.center();
        const auto clockwise = [&](std::size_t i) { return Duo(points[turn > 0 ? i : count - 1 - i]); };
        for (std::size_t i = 0; i < count; ++i) {
            const Duo back = clockwise(i) - clockwise(i + 1 < count ? i + 1 : 0);
            m_buffer.add({(clockwise(i) - origin).vec(), (quarterTurned(back) / root(sum(back * back))).vec()});
        }
        convex = {m_buffer.corners()};
    }

    CornerBuffer m_buffer;
};

/// It takes the ways that `collide` takes for bodies.
Contact looseContact(const LooseConvex& a, LooseConvex& b, double sign)
{
    const Vec2 offset = b.origin - a.origin;
    if (a.kind == Body::Kind::Convex && b.kind == Body::Kind::Circle) {
        return cornersAndCircle(a.convex.corners, offset, b.convex.radius, sign);
    }
    Contact contact{.separation = unbounded};
    if (a.kind == Body::Kind::Convex && (b.kind == Body::Kind::Convex || b.kind == Body::Kind::Rect)) {
        contact = bestAxisOf(a.convex.corners, {}, b.convex.corners, {}, offset, 0);
    }
    if (contact.separation > 0) {
        CornerBuffer buffer;
        b.moveTo(offset);
        contact = contactAt(difference(a.convex, b.convex, buffer), {});
    }
    return {contact.separation + 0.0, contact.normal * sign + Vec2{}};
}

} // namespace

Contact collide(const Shape& a, const Shape& b)
{
    if (std::holds_alternative<Polygon>(a) || std::holds_alternative<Polygon>(b)) {
        LooseConvex first(a);
        LooseConvex second(b);
        if (!first.convex.corners.empty() && !second.convex.corners.empty()) {
            const bool swap = first.kind < second.kind && second.kind == Body::Kind::Convex;
            return swap ? looseContact(second, first, -1) : looseContact(first, second, 1);
        }
    }
    const Body bodyA(a);
    const Body bodyB(b);
    return collide(PlacedBody(bodyA, {}), PlacedBody(bodyB, {}));
}

} // namespace graze
