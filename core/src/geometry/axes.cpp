// What an explanation shows of a pair: the axes that part it or fail to, and its nearest points.

#include "geometry/concave.h"

#include <map>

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

/// Numbers directions in the order in which they come, and gives parallel ones the same number.
class AxisNumbers {
public:
    [[nodiscard]] std::optional<std::size_t> find(Vec2 direction) const
    {
        std::optional<std::size_t> found;
        // Slants of 1 and -1 are the same.
        for (const double slant : {slantOf(direction), slantOf(direction) - std::copysign(2, slantOf(direction))}) {
            for (auto at = m_axes.lower_bound(slant - 4 * parallel);
                 at != m_axes.end() && at->first < slant + 4 * parallel; ++at) {
                const auto [other, number] = at->second;
                if (std::abs(cross(other, direction)) < parallel) {
                    found = std::min(found.value_or(number), number);
                }
            }
        }
        return found;
    }

    void add(Vec2 direction) { m_axes.emplace(slantOf(direction), std::pair(direction, m_axes.size())); }

private:
    static constexpr double parallel = 1e-12;

    static double slantOf(Vec2 direction)
    {
        return (direction.y < 0 ? -direction.x : direction.x) / (std::abs(direction.x) + std::abs(direction.y));
    }

    std::multimap<double, std::pair<Vec2, std::size_t>> m_axes;
};

/// The corner that lies farthest in a direction, by bisection of the normals.
const Corner& cornerToward(const Convex& convex, Vec2 direction)
{
    const Vec2 first = convex.corners.front().normal;
    const auto isLate = [first](Vec2 way) {
        return cross(first, way) < 0 || (cross(first, way) == 0 && dot(first, way) < 0);
    };
    const auto found = std::ranges::partition_point(convex.corners, [&](const Corner& corner) {
        return isLate(corner.normal) != isLate(direction) ? isLate(direction) : cross(corner.normal, direction) > 0;
    });
    return found == convex.corners.end() ? convex.corners.front() : *found;
}

/// `shadow`, which a large outline with as many axes as corners cannot afford.
Interval quickShadow(const Convex& convex, Vec2 direction)
{
    constexpr std::size_t fewEnough = 128;
    if (convex.corners.size() <= fewEnough) {
        return shadow(convex, direction);
    }
    return {dot(cornerToward(convex, -direction).point, direction),
            dot(cornerToward(convex, direction).point, direction)};
}

Shadows shadowsOn(Vec2 direction, const ClosestPair& pieces, Vec2 origin)
{
    Interval a = quickShadow(pieces.a, direction);
    Interval b = quickShadow(pieces.b, direction);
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
    AxisNumbers numbers;
    const auto tryAxis = [&](Vec2 direction) {
        if (!numbers.find(direction)) {
            numbers.add(direction);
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
    std::size_t deciding = numbers.find(normal).value_or(trial.axes.size());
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
