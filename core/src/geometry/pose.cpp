#include "geometry/pose.h"

namespace graze {

namespace {

/// The size of the numbers from which the body's corners are worked out.
double magnitudeOf(const PlacedBody& placed)
{
    const Body& body = placed.body();
    const double offCenter = std::abs(body.origin().x) + std::abs(body.origin().y);
    return (offCenter + body.half().x + body.half().y + body.radius()) * placed.placement().scale();
}

/// Where a segment lies along a seam of a piece, the obstacles of that piece and of the next one only touch, and the
/// segment could slip between them. This moves the obstacle's side there outward. `sign` is -1 for a piece of b.
void sealSeams(std::span<Corner> obstacle, const Convex& piece, double sign, Vec2 segmentNormal, double by)
{
    constexpr double parallel = 1e-9;
    for (const Corner& side : piece.corners) {
        if (!side.seam || std::abs(cross(side.normal, segmentNormal)) > parallel) {
            continue;
        }
        for (Corner& corner : obstacle) {
            if (length(corner.normal - side.normal * sign) <= 2 * parallel) {
                corner.point = corner.point + corner.normal * by;
            }
        }
    }
}

} // namespace

std::array<Corner, 4> rectCorners(const Body& rect)
{
    const Vec2 right = rect.axis();
    const Vec2 down = perpendicular(right);
    const Vec2 x = right * rect.half().x;
    const Vec2 y = down * rect.half().y;
    return {{{-x - y, -down}, {x - y, right}, {x + y, down}, {y - x, -right}}};
}

Pose::Pose(const PlacedBody& body, Vec2 center, bool uncut)
    : m_body(&body.body()), m_center(center), m_xAxis(body.placement().xAxis()), m_yAxis(body.placement().yAxis()),
      m_scale(body.placement().scale())
{
    if (const Pieces* pieces = m_body->pieces()) {
        m_nodes = uncut ? &pieces->whole : pieces->nodes.data();
        return;
    }
    const Vec2 axis = turn(m_body->axis());
    const Vec2 core = reachOf(axis * m_body->half().x, perpendicular(axis) * m_body->half().y);
    m_reach = (core + Vec2{m_body->radius(), m_body->radius()}) * m_scale;
}

Convex Pose::piece(int leaf, CornerBuffer& buffer) const
{
    buffer.clear();
    if (m_nodes != nullptr) {
        placeCorners(m_body->pieces()->cornersOf(m_nodes[leaf]), buffer);
    } else if (m_body->isRound()) {
        const Vec2 axis = turn(m_body->axis());
        const Vec2 reach = axis * (m_body->half().x * m_scale);
        buffer.add({m_center - reach, -perpendicular(axis)});
        buffer.add({m_center + reach, perpendicular(axis)});
    } else {
        placeCorners(rectCorners(*m_body), buffer);
    }
    return {buffer.corners(), m_body->radius() * m_scale};
}

OrientedBox Pose::tightBox(int node) const
{
    if (m_nodes == nullptr) {
        return placed({{}, m_body->axis(), m_body->half() + Vec2{m_body->radius(), m_body->radius()}});
    }
    return placed(chains() == nullptr ? OrientedBox{m_nodes[node].center, {1, 0}, m_nodes[node].half}
                                      : m_body->pieces()->tightBoxes[node]);
}

void Pose::placeCorners(std::span<const Corner> corners, CornerBuffer& buffer) const
{
    buffer.reserve(corners.size());
    if (cross(m_xAxis, m_yAxis) > 0) {
        for (const Corner& corner : corners) {
            buffer.add({place(corner.point), turn(corner.normal), corner.seam});
        }
        return;
    }
    // A mirror reverses the winding, so the sides are walked backward, each from its far end.
    Vec2 end = corners.front().point;
    for (auto corner = corners.rbegin(); corner != corners.rend(); ++corner) {
        buffer.add({place(end), turn(corner->normal), corner->seam});
        end = corner->point;
    }
}

PosedPair::PosedPair(const PlacedBody& a, const PlacedBody& b)
    : m_a(a, {}, !hasConcave(a, b)), m_b(b, offsetBetween(a, b), !hasConcave(a, b)),
      m_slack(std::min(1e-14 * (magnitudeOf(a) + magnitudeOf(b)), touchDepth / 10))
{
    const bool lineA = isPolyline(a.body());
    const bool lineB = isPolyline(b.body());
    if ((lineA || lineB) && !isConvex()) {
        m_seal = 4 * m_slack;
        // Every joint is a seam to another polyline, which would otherwise pass through it with only a touch.
        m_skin = lineA && lineB ? m_seal : 0;
    }
}

double PosedPair::leastSeparation(PiecePair nodes, Vec2 move) const
{
    OrientedBox moved = m_b.tightBox(nodes.b);
    moved.center = moved.center + move;
    return separationOf(m_a.tightBox(nodes.a), moved) - (2 * m_seal + m_slack);
}

Convex PosedPair::obstacle(PiecePair pieces, CornerBuffer& buffer) const
{
    CornerBuffer cornersA;
    CornerBuffer cornersB;
    const Convex ofA = m_a.piece(pieces.a, cornersA);
    const Convex ofB = m_b.piece(pieces.b, cornersB);
    Convex moves = difference(ofA, ofB, buffer);
    if (m_seal > 0) {
        moves.radius += m_skin;
        sealSeams(buffer.corners(), ofA, 1, ofB.corners.front().normal, m_seal);
        sealSeams(buffer.corners(), ofB, -1, ofA.corners.front().normal, m_seal);
    }
    return moves;
}

} // namespace graze
