// What an explanation shows of a pair: the axes that part it or fail to, and its nearest points.

#include "geometry/concave.h"

namespace graze {

namespace {

/// The deepest or nearest pieces of a pair, measured from a's origin.
struct ClosestPair {
    ClosestPair(const PlacedBody& bodyA, const PlacedBody& bodyB)
        : pair(bodyA, bodyB), closest(closestPieces(pair)), a(pair.a().piece(closest.pieces.a, cornersA)),
          b(pair.b().piece(closest.pieces.b, cornersB))
    {
    }

    PosedPair pair;
    PieceContact closest;
    CornerBuffer cornersA;
    CornerBuffer cornersB;
    Convex a;
    Convex b;
};

bool areParallel(Vec2 u, Vec2 v)
{
    return std::abs(cross(u, v)) < 1e-12;
}

Shadows shadowsOn(Vec2 direction, const ClosestPair& pieces, Vec2 origin)
{
    Interval a = shadow(pieces.a, direction);
    Interval b = shadow(pieces.b, direction);
    if (b.end - a.start < a.end - b.start) {
        direction = -direction;
        a = {-a.end, -a.start};
        b = {-b.end, -b.start};
    }
    const double zero = dot(origin, direction);
    a = {a.start - zero + 0.0, a.end - zero + 0.0};
    b = {b.start - zero + 0.0, b.end - zero + 0.0};
    return {direction + Vec2{}, a, b, a.end - b.start};
}

/// The shadow on `across` of the corner or the side that lies farthest in `direction`.
Interval frontOf(const Convex& convex, Vec2 direction, Vec2 across, double slack)
{
    const double front = shadow({convex.corners}, direction).end;
    Interval result{unbounded, -unbounded};
    for (const Corner& corner : convex.corners) {
        if (dot(corner.point, direction) >= front - slack) {
            const double place = dot(corner.point, across);
            result = {std::min(result.start, place), std::max(result.end, place)};
        }
    }
    return result;
}

} // namespace

AxisTrial tryAxes(const PlacedBody& a, const PlacedBody& b)
{
    const ClosestPair pieces(a, b);
    AxisTrial trial{.origin = a.centroid(), .whole = pieces.pair.isConvex()};
    const Vec2 origin = a.placement().turn(a.body().centroid() - a.body().origin()) * a.placement().scale();
    const auto indexOf = [&](Vec2 direction) {
        const auto isSame = [direction](const Shadows& axis) { return areParallel(axis.direction, direction); };
        return static_cast<std::size_t>(std::find_if(trial.axes.begin(), trial.axes.end(), isSame) -
                                        trial.axes.begin());
    };
    const auto tryAxis = [&](Vec2 direction) {
        if (indexOf(direction) == trial.axes.size()) {
            trial.axes.push_back(shadowsOn(direction, pieces, origin));
        }
    };
    for (const auto& [body, piece] : {std::pair(&a.body(), pieces.a), std::pair(&b.body(), pieces.b)}) {
        if (body->kind() != Body::Kind::Circle) {
            for (const Corner& corner : piece.corners) {
                tryAxis(corner.normal);
            }
        }
    }
    const Vec2 normal = trial.whole ? collide(a, b).normal : pieces.closest.contact.normal;
    // Two segments in one line are parted by no normal of theirs.
    if (a.body().isRound() || b.body().isRound() || (isPolyline(a.body()) && isPolyline(b.body()))) {
        tryAxis(normal);
    }

    // Where axes tie, the one that the contact chose decides.
    std::size_t deciding = indexOf(normal);
    if (deciding < trial.axes.size()) {
        trial.axes[deciding] = shadowsOn(normal, pieces, origin);
    } else {
        const auto byOverlap = [](const Shadows& x, const Shadows& y) { return x.overlap < y.overlap; };
        deciding = std::min_element(trial.axes.begin(), trial.axes.end(), byOverlap) - trial.axes.begin();
    }
    trial.deciding = static_cast<int>(deciding);
    return trial;
}

std::array<Vec2, 2> nearestPoints(const PlacedBody& a, const PlacedBody& b)
{
    const ClosestPair pieces(a, b);
    const Contact& contact = pieces.closest.contact;
    const Vec2 across = perpendicular(contact.normal);
    const double slack = pieces.pair.slack() + 1e-14 * std::abs(contact.separation);
    const Interval onA = frontOf(pieces.a, contact.normal, across, slack);
    const Interval onB = frontOf(pieces.b, -contact.normal, across, slack);
    // Of two sides that face each other, the middle of the part that they share.
    const double middle = (std::max(onA.start, onB.start) + std::min(onA.end, onB.end)) / 2;
    const Vec2 point = across * middle + contact.normal * shadow(pieces.a, contact.normal).end;
    return {originOf(a) + point, originOf(a) + (point + contact.normal * contact.separation)};
}

} // namespace graze
