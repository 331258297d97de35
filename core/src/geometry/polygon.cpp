#include "geometry/outline.h"

#include <graze/experimental/basics.h>
#include <graze/polygon.h>

namespace graze {

namespace {

struct OutlineSide {
    Box box;
    std::size_t index = 0;
};

bool isFlat(std::span<const Vec2> outline)
{
    if (outline.size() < 3) {
        return true;
    }
    const auto farthestFrom = [&](Vec2 from) {
        return *std::max_element(outline.begin(), outline.end(),
                                 [&](Vec2 a, Vec2 b) { return dot(a - from, a - from) < dot(b - from, b - from); });
    };
    const Vec2 start = farthestFrom(outline.front());
    const Vec2 along = unitOr(farthestFrom(start) - start, {1, 0});
    const double noise = noiseOf(outline);
    return std::all_of(outline.begin(), outline.end(),
                       [&](Vec2 point) { return std::abs(cross(along, point - start)) <= noise; });
}

/// A point that the segments ab and cd share.
std::optional<Vec2> meetingOf(Vec2 a, Vec2 b, Vec2 c, Vec2 d)
{
    const int turnC = turnOf(a, b, c);
    const int turnD = turnOf(a, b, d);
    if (turnC * turnD > 0 || turnOf(c, d, a) * turnOf(c, d, b) > 0) {
        return std::nullopt;
    }
    const double slant = cross(b - a, d - c);
    if ((turnC != 0 || turnD != 0) && slant != 0) {
        return a + (b - a) * std::clamp(cross(c - a, d - c) / slant, 0.0, 1.0);
    }
    return nearestOnSegment(a, b, c);
}

/// A corner at which the outline goes back the way it came.
std::optional<Vec2> foldOf(std::span<const Vec2> outline)
{
    const std::size_t count = outline.size();
    for (std::size_t i = 0; i < count; ++i) {
        const Vec2 before = outline[(i + count - 1) % count];
        const Vec2 after = outline[(i + 1) % count];
        if (turnOf(before, outline[i], after) == 0) {
            return outline[i];
        }
    }
    return std::nullopt;
}

std::optional<Vec2> crossingOf(std::span<const Vec2> outline)
{
    const std::size_t count = outline.size();
    const auto next = [count](std::size_t i) { return i + 1 < count ? i + 1 : 0; };
    std::vector<OutlineSide> sides(count);
    for (std::size_t i = 0; i < count; ++i) {
        sides[i] = {united(boxAt(outline[i]), boxAt(outline[next(i)])), i};
    }
    std::sort(sides.begin(), sides.end(), [](const OutlineSide& a, const OutlineSide& b) {
        return std::pair(a.box.left, a.index) < std::pair(b.box.left, b.index);
    });
    for (auto first = sides.begin(); first != sides.end(); ++first) {
        for (auto second = first + 1; second != sides.end() && second->box.left <= first->box.right; ++second) {
            const std::size_t i = first->index;
            const std::size_t j = second->index;
            if (!meets(first->box, second->box) || next(i) == j || next(j) == i) {
                continue;
            }
            if (const auto point = meetingOf(outline[i], outline[next(i)], outline[j], outline[next(j)])) {
                return point;
            }
        }
    }
    return std::nullopt;
}

} // namespace

std::optional<PolygonFault> faultOf(const Polygon& polygon)
{
    const std::vector<Vec2> outline = outlineOf(polygon);
    if (isFlat(outline)) {
        return PolygonFault{PolygonFault::Kind::NoArea, polygon.points.empty() ? Vec2{} : polygon.points.front()};
    }
    std::optional<Vec2> where = foldOf(outline);
    if (!where) {
        where = crossingOf(outline);
    }
    if (where) {
        return PolygonFault{PolygonFault::Kind::CrossesItself, *where};
    }
    return std::nullopt;
}

std::vector<Polygon> convexPieces(const Polygon& polygon, int maxVertices)
{
    const std::vector<Vec2> outline = outlineOf(polygon);
    std::vector<Polygon> pieces;
    for (const Loop& loop : partition(outline, maxVertices, true)) {
        Polygon piece;
        for (const int corner : loop) {
            piece.points.push_back(outline[corner]);
        }
        piece.points = outlineOf(piece);
        if (piece.points.size() >= 3) {
            pieces.push_back(std::move(piece));
        }
    }
    return pieces;
}

std::vector<Shape> piecesOf(const Shape& shape, int convexVertices)
{
    const auto* polygon = std::get_if<Polygon>(&shape);
    if (polygon == nullptr || convexVertices == 0) {
        return {shape};
    }
    const std::vector<Polygon> pieces = convexPieces(*polygon, convexVertices);
    return {pieces.begin(), pieces.end()};
}

} // namespace graze
