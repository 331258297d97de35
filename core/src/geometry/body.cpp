#include "geometry/pose.h"

#include <graze/body.h>
#include <graze/experimental/match.h>

namespace graze {

Body::Body(const Shape& shape) : m_origin(graze::centroid(shape)), m_centroid(m_origin)
{
    match(
        shape,
        [this](const Rect& rect) {
            m_kind = Kind::Rect;
            m_axis = rect.rotation == 0 ? Vec2{1, 0} : directionOf(rect.rotation);
            m_half = {rect.width / 2, rect.height / 2};
        },
        [this](const Circle& circle) { m_radius = circle.radius; },
        [this](const Capsule& capsule) {
            m_radius = capsule.radius;
            m_half.x = length(capsule.to - capsule.from) / 2;
            m_kind = m_half.x > 0 ? Kind::Capsule : Kind::Circle;
            m_axis = unitOr(capsule.to - capsule.from, m_axis);
        },
        [this](const Polygon& polygon) {
            // One without area or length, which validation refuses, stays a point.
            if (auto pieces = sharedPieces(polygon); !pieces->nodes.empty()) {
                m_kind = pieces->whole.cornerCount > 0 ? Kind::Convex : Kind::Concave;
                m_origin = pieces->origin;
                m_half = pieces->nodes.front().half;
                m_pieces = std::move(pieces);
            }
        });
}

Box bounds(const PlacedBody& placed)
{
    const Body& body = placed.body();
    const Placement& placement = placed.placement();
    const Vec2 origin = originOf(placed);
    const Vec2 axis = placement.turn(body.axis());
    if (body.pieces() == nullptr || axis.x == 0 || axis.y == 0) {
        const Vec2 core = reachOf(axis * body.half().x, perpendicular(axis) * body.half().y);
        return boxAround(origin, (core + Vec2{body.radius(), body.radius()}) * placement.scale());
    }
    Box box{unbounded, unbounded, -unbounded, -unbounded};
    for (const Vec2 tip : body.pieces()->tips) {
        box = united(box, boxAt(origin + placement.turn(tip) * placement.scale()));
    }
    return box;
}

bool contains(const PlacedBody& body, Vec2 point)
{
    const Pose pose(body, leverOf(body));
    const Vec2 local = point - body.placement().anchor();
    bool inside = false;
    pose.forEachPieceIn(grown(boxAt(local), touchDepth), [&](int leaf) {
        CornerBuffer buffer;
        inside = inside || contactAt(pose.piece(leaf, buffer), local).separation <= edgeTolerance;
    });
    return inside;
}

void coveredAt(const PlacedBody& body, double y, std::vector<Interval>& covered)
{
    const Pose pose(body, leverOf(body));
    const Vec2 anchor = body.placement().anchor();
    const Vec2 from{0, y - anchor.y};
    covered.clear();
    pose.forEachPieceIn({-unbounded, from.y - touchDepth, unbounded, from.y + touchDepth}, [&](int leaf) {
        CornerBuffer buffer;
        if (const auto inside = chord(pose.piece(leaf, buffer), from, {1, 0}, -edgeTolerance)) {
            covered.push_back({anchor.x + inside->start, anchor.x + inside->end});
        }
    });
    if (covered.size() < 2) {
        return;
    }
    std::sort(covered.begin(), covered.end(), [](const Interval& a, const Interval& b) { return a.start < b.start; });
    auto last = covered.begin();
    for (auto next = last + 1; next != covered.end(); ++next) {
        if (next->start <= last->end) {
            last->end = std::max(last->end, next->end);
        } else {
            *++last = *next;
        }
    }
    covered.erase(last + 1, covered.end());
}

} // namespace graze
