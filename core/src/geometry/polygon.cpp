#include "geometry/touching.h"

#include <graze/experimental/basics.h>
#include <graze/polygon.h>

namespace graze {

namespace {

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

std::vector<Polygon> polygonsOf(const std::vector<Loop>& loops, std::span<const Vec2> points)
{
    std::vector<Polygon> pieces;
    for (const Loop& loop : loops) {
        Polygon piece;
        for (const int corner : loop) {
            piece.points.push_back(points[corner]);
        }
        piece.points = outlineOf(piece);
        if (piece.points.size() >= 3) {
            pieces.push_back(std::move(piece));
        }
    }
    return pieces;
}

} // namespace

std::optional<PolygonFault> faultOf(const Polygon& polygon)
{
    const std::vector<Vec2> outline = outlineOf(polygon);
    const PolygonFault empty{PolygonFault::Kind::NoArea, polygon.points.empty() ? Vec2{} : polygon.points.front()};
    if (polygon.open ? outline.size() < 2 : isFlat(outline)) {
        return empty;
    }
    if (polygon.open || !selfMeetingOf(outline)) {
        return std::nullopt;
    }
    const TouchingOutline touching(outline);
    if (touching.crossing) {
        return PolygonFault{PolygonFault::Kind::CrossesItself, *touching.crossing};
    }
    return isFlat(touching.points) ? std::optional(empty) : std::nullopt;
}

bool isPolyline(const Shape& shape)
{
    const auto* polygon = std::get_if<Polygon>(&shape);
    return polygon != nullptr && polygon->open;
}

bool touchesItself(const Polygon& polygon)
{
    return !polygon.open && selfMeetingOf(outlineOf(polygon));
}

std::vector<Polygon> convexPieces(const Polygon& polygon, int maxVertices)
{
    if (polygon.open) {
        return {};
    }
    const std::vector<Vec2> outline = outlineOf(polygon);
    if (const std::optional<TouchingOutline> touching = TouchingOutline::of(outline)) {
        return polygonsOf(partition(*touching, maxVertices, true), touching->points);
    }
    return polygonsOf(partition(outline, maxVertices, true), outline);
}

std::vector<Shape> piecesOf(const Shape& shape, int convexVertices)
{
    const auto* polygon = std::get_if<Polygon>(&shape);
    if (polygon == nullptr || polygon->open || convexVertices == 0) {
        return {shape};
    }
    const std::vector<Polygon> pieces = convexPieces(*polygon, convexVertices);
    return {pieces.begin(), pieces.end()};
}

} // namespace graze
