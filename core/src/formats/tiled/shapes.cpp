#include "formats/tiled/shapes.h"

#include "formats/common/outlines.h"

#include <graze/experimental/basics.h>
#include <graze/experimental/cause.h>
#include <graze/polygon.h>

namespace graze::tiled {
namespace {

constexpr Cause pointSkipped{"tiled-points", GRAZE_TEXT("Problem", "Points skipped, because they have no area: %1.")};
constexpr Cause polylineSkipped{"tiled-polylines",
                                GRAZE_TEXT("Problem", "Polylines skipped, because they have no area: %1.")};
constexpr Cause textSkipped{"tiled-text", GRAZE_TEXT("Problem", "Text objects skipped: %1.")};
constexpr Cause flatSkipped{
    "tiled-flat-shapes", GRAZE_TEXT("Problem", "Shapes skipped, because they have no area: %1. The first is \"%2\".")};
constexpr Cause crossingSkipped{
    "tiled-crossing-polygons",
    GRAZE_TEXT("Problem", "Polygons skipped, because they cross themselves: %1. The first is \"%2\".")};

/// A box thinner than this, in pixels, is a line.
constexpr double thinnest = 1e-5;

Object boxObject(Object::Kind kind, Vec2 corner, Vec2 size, double rotation)
{
    return {.kind = kind, .position = rounded(corner), .size = rounded(size), .rotation = rotation};
}

} // namespace

std::optional<Cause> whyNoShape(const Object& object)
{
    switch (object.kind) {
    case Object::Kind::Point: return pointSkipped;
    case Object::Kind::Polyline: return polylineSkipped;
    case Object::Kind::Text: return textSkipped;
    case Object::Kind::Polygon: {
        const auto fault = object.points->size() < 3 ? PolygonFault{} : faultOf({*object.points});
        if (!fault) {
            return std::nullopt;
        }
        return fault->kind == PolygonFault::Kind::NoArea ? flatSkipped : crossingSkipped;
    }
    default:
        const bool isFlat = std::min(std::abs(object.size.x), std::abs(object.size.y)) < thinnest;
        return isFlat ? std::optional(flatSkipped) : std::nullopt;
    }
}

Shape shapeOf(const Object& object, Vec2 stretch)
{
    const auto turned = [&](Vec2 offset) { return rotated(offset, object.rotation); };
    if (object.kind == Object::Kind::Polygon) {
        Polygon polygon{*object.points};
        for (Vec2& point : polygon.points) {
            point = stretched(object.position + turned(point), stretch);
        }
        return polygon;
    }
    const Vec2 half{std::abs(object.size.x) / 2, std::abs(object.size.y) / 2};
    const Vec2 toCenter = turned(stretched(object.size, {0.5, object.kind == Object::Kind::Tile ? -0.5 : 0.5}));
    const Vec2 center = object.position + toCenter;
    if (object.kind == Object::Kind::Ellipse) {
        return ellipseShape(stretched(center, stretch), stretched(turned({half.x, 0}), stretch),
                            stretched(turned({0, half.y}), stretch), curveTolerance);
    }
    if (object.kind == Object::Kind::Capsule) {
        const double radius = std::min(half.x, half.y);
        const Vec2 spine = turned(half - Vec2{radius, radius});
        return stretched(Capsule{center - spine, center + spine, radius}, stretch, curveTolerance);
    }
    const Vec2 corner = object.position + (toCenter - half);
    return stretched(Rect{corner.x, corner.y, 2 * half.x, 2 * half.y, object.rotation}, stretch, curveTolerance);
}

bool isApproximation(const Object& object, const Shape& shape)
{
    const bool isRound = object.kind == Object::Kind::Ellipse || object.kind == Object::Kind::Capsule;
    return isRound && std::holds_alternative<Polygon>(shape);
}

Object objectOf(const Shape& shape, Vec2 stretch, double tolerance)
{
    const Vec2 shrink{1 / stretch.x, 1 / stretch.y};
    const Skeleton skeleton = skeletonOf(shape);
    if (skeleton.radius > 0 && skeleton.points.front() == skeleton.points.back()) {
        const Vec2 half = shrink * skeleton.radius;
        return boxObject(Object::Kind::Ellipse, stretched(skeleton.points.front(), shrink) - half, half * 2, 0);
    }
    const Shape straight =
        stretched(skeleton.radius > 0 ? Polygon{flattened(shape, tolerance)} : shape, shrink, tolerance);
    if (const auto* rect = std::get_if<Rect>(&straight)) {
        return boxObject(Object::Kind::Rect, corners(*rect)[0], {rect->width, rect->height}, rect->rotation);
    }
    std::vector<Vec2> points = std::get<Polygon>(straight).points;
    const Vec2 anchor = rounded(points.front());
    for (Vec2& point : points) {
        point = rounded(point - anchor);
    }
    return {.kind = Object::Kind::Polygon, .position = anchor, .points = std::move(points)};
}

Vec2 rounded(Vec2 point)
{
    const auto clean = [](double value) { return std::round(value * 1e9) / 1e9 + 0.0; };
    return {clean(point.x), clean(point.y)};
}

} // namespace graze::tiled
