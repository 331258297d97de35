#include "geometry/outline.h"

#include <graze/experimental/basics.h>
#include <graze/experimental/physics.h>
#include <graze/polygon.h>

#include <limits>

namespace graze {
namespace {

/// Box2D 3 welds points within two centimeters, and drops those within one of the line through their neighbors.
/// These are in pixels, with a margin for its floats.
struct HullLimits {
    explicit HullLimits(double pixelsPerMeter) : flat(0.0101 * pixelsPerMeter), weld(2 * flat) {}
    double flat;
    double weld;
};

/// The search for the best triangles takes time with the cube of the corners.
constexpr std::size_t mostSearchedCorners = 400;

/// How far the outline moves without corner `i`, if Box2D would drop that corner or its neighbor.
std::optional<double> lossOfCorner(const std::vector<Vec2>& points, std::size_t i, HullLimits limits)
{
    const Vec2 before = points[(i + points.size() - 1) % points.size()];
    const Vec2 after = points[(i + 1) % points.size()];
    const Vec2 corner = points[i];
    const bool isWeak = std::min(length(corner - before), length(corner - after)) < limits.weld ||
                        std::abs(cross(corner - before, unitOr(after - before, {}))) <= limits.flat;
    return isWeak ? std::optional(length(corner - nearestOnSegment(before, after, corner))) : std::nullopt;
}

/// Without the corners that Box2D would drop, the least missed first. Fewer than three are left of a sliver.
std::vector<Vec2> withoutWeakCorners(std::vector<Vec2> points, HullLimits limits)
{
    while (points.size() >= 3) {
        std::optional<std::pair<double, std::size_t>> weakest;
        for (std::size_t i = 0; i < points.size(); ++i) {
            if (const auto loss = lossOfCorner(points, i, limits); loss && (!weakest || *loss < weakest->first)) {
                weakest = {*loss, i};
            }
        }
        // A long thin spike is weak too, but is the user's to give up.
        if (!weakest || weakest->first > limits.weld) {
            break;
        }
        points.erase(points.begin() + static_cast<std::ptrdiff_t>(weakest->second));
    }
    return points;
}

/// Box2D would keep every corner of this convex piece.
bool isStout(const std::vector<Vec2>& points, HullLimits limits)
{
    for (std::size_t i = 0; i < points.size(); ++i) {
        const auto welds = [&](Vec2 other) { return length(other - points[i]) < limits.weld; };
        if (lossOfCorner(points, i, limits) || std::ranges::any_of(std::span(points).first(i), welds)) {
            return false;
        }
    }
    return points.size() >= 3;
}

/// Infinite if it is inside out, 1 or more if it is a sliver, and far less the stouter it is.
double triangleCost(Vec2 a, Vec2 b, Vec2 c, HullLimits limits)
{
    const double twiceArea = cross(b - a, c - a);
    if (twiceArea <= 0) {
        return std::numeric_limits<double>::infinity();
    }
    const auto [shortest, longest] = std::minmax({length(b - a), length(c - b), length(a - c)});
    const double stoutness = std::min(twiceArea / longest / limits.flat, shortest / limits.weld);
    return stoutness > 1 ? 1 / (stoutness * mostSearchedCorners) : 2 - stoutness;
}

/// The triangles with the fewest slivers among them, or none. Those that all turn as the outline does cannot overlap.
std::vector<Loop> stoutestTriangles(const std::vector<Vec2>& outline, HullLimits limits)
{
    struct Best {
        double cost = 0;
        int apex = -1;
    };
    const int count = static_cast<int>(outline.size());
    std::vector best(count, std::vector<Best>(count)); // For the part between two corners.
    for (int span = 2; span < count; ++span) {
        for (int first = 0, last = span; last < count; ++first, ++last) {
            Best& part = best[first][last] = {std::numeric_limits<double>::infinity()};
            for (int apex = first + 1; apex < last; ++apex) {
                double cost = best[first][apex].cost + best[apex][last].cost;
                cost += cost < part.cost ? triangleCost(outline[first], outline[apex], outline[last], limits) : 0;
                part = cost < part.cost ? Best{cost, apex} : part;
            }
        }
    }
    std::vector<Loop> triangles;
    for (std::vector<std::pair<int, int>> parts{{0, count - 1}}; !parts.empty();) {
        const auto [first, last] = parts.back();
        parts.pop_back();
        if (const int apex = best[first][last].apex; apex >= 0) {
            triangles.push_back({first, apex, last});
            parts.insert(parts.end(), {{first, apex}, {apex, last}});
        }
    }
    return triangles;
}

/// Joins the pieces of one outline.
class StoutJoiner {
public:
    StoutJoiner(const std::vector<Vec2>& outline, int maxVertices, HullLimits limits)
        : m_outline(outline), m_most(static_cast<std::size_t>(maxVertices)), m_limits(limits)
    {
    }

    [[nodiscard]] std::vector<Polygon> joined(std::vector<Loop> loops) const
    {
        for (const bool sliversOnly : {true, false}) {
            for (Loop& loop : loops) {
                while (!loop.empty() && (!sliversOnly || !isStout(pointsOf(loop), m_limits)) &&
                       absorb(loop, loops, sliversOnly)) {
                }
            }
        }
        std::vector<Polygon> pieces;
        for (const Loop& loop : loops) {
            if (!loop.empty()) {
                pieces.push_back({pointsOf(loop)});
            }
        }
        return pieces;
    }

private:
    [[nodiscard]] std::vector<Vec2> pointsOf(const Loop& loop) const
    {
        Polygon polygon;
        for (const int corner : loop) {
            polygon.points.push_back(m_outline[corner]);
        }
        return outlineOf(polygon);
    }

    /// A sliver may join a neighbor although Box2D will then drop a corner. Other pieces may not.
    bool absorb(Loop& loop, std::vector<Loop>& loops, bool mayLoseCorners) const
    {
        for (Loop& other : loops) {
            Loop both;
            std::ranges::set_union(loop, other, std::back_inserter(both));
            if (both.size() + 2 != loop.size() + other.size()) {
                continue; // They share no side.
            }
            const std::vector<Vec2> points = pointsOf(both);
            if (points.size() <= m_most && isConvexOutline(points) &&
                isStout(mayLoseCorners ? withoutWeakCorners(points, m_limits) : points, m_limits)) {
                loop = std::move(both);
                other.clear();
                return true;
            }
        }
        return false;
    }

    const std::vector<Vec2>& m_outline;
    std::size_t m_most;
    HullLimits m_limits;
};

/// Takes from each piece the corners that Box2D would drop, unless that leaves a sliver.
int trimAndCountSlivers(std::vector<Polygon>& pieces, HullLimits limits)
{
    int slivers = 0;
    for (Polygon& piece : pieces) {
        if (std::vector<Vec2> kept = withoutWeakCorners(piece.points, limits); isStout(kept, limits)) {
            piece.points = std::move(kept);
        } else {
            ++slivers;
        }
    }
    return slivers;
}

std::vector<Polygon> stoutPieces(const Polygon& polygon, int maxVertices, HullLimits limits)
{
    Polygon plain{withoutWeakCorners(outlineOf(polygon), limits)};
    plain.points = outlineOf(plain.points.size() < 3 || faultOf(plain) ? polygon : plain);
    std::vector<Polygon> pieces = convexPieces(plain, maxVertices);
    const int slivers = trimAndCountSlivers(pieces, limits);
    if (slivers > 0 && plain.points.size() <= mostSearchedCorners) {
        std::vector<Polygon> searched =
            StoutJoiner(plain.points, maxVertices, limits).joined(stoutestTriangles(plain.points, limits));
        if (!searched.empty() && trimAndCountSlivers(searched, limits) < slivers) {
            return searched;
        }
    }
    return pieces;
}

} // namespace

std::vector<Shape> exportedPieces(const Shape& shape, const ExportOptions& options)
{
    const auto* polygon = std::get_if<Polygon>(&shape);
    if (polygon == nullptr || polygon->open || options.pixelsPerMeter <= 0) {
        return piecesOf(shape, options.convexVertices);
    }
    const int most = options.convexVertices > 0 ? std::min(options.convexVertices, box2dVertices) : box2dVertices;
    const std::vector<Polygon> pieces = stoutPieces(*polygon, most, HullLimits(options.pixelsPerMeter));
    return {pieces.begin(), pieces.end()};
}

bool isSliver(const Shape& piece, double pixelsPerMeter)
{
    const auto* polygon = std::get_if<Polygon>(&piece);
    return polygon != nullptr && !polygon->open && pixelsPerMeter > 0 &&
           !isStout(polygon->points, HullLimits(pixelsPerMeter));
}

} // namespace graze
