#include "formats/tiled/shapes.h"

#include "formats/common/outlines.h"
#include "formats/tiled/one_way.h"
#include "formats/tiled/properties.h"

#include <graze/experimental/basics.h>
#include <graze/experimental/json_writer.h>
#include <graze/experimental/match.h>
#include <graze/polygon.h>

namespace graze::tiled {
namespace {

constexpr Cause pointSkipped{"tiled-points",
                             GRAZE_TEXT("Problem", "%1 points are not colliders, because they have no area."),
                             "%1 point is not a collider, because it has no area."};
constexpr Cause textSkipped{"tiled-text", GRAZE_TEXT("Problem", "%1 text objects are skipped."),
                            "%1 text object is skipped."};
constexpr Cause flatSkipped{
    "tiled-flat-shapes",
    GRAZE_TEXT("Problem", "%1 shapes are not colliders, because they have no area. The first is in “%2”."),
    "%1 shape, in “%2”, is not a collider, because it has no area."};
constexpr Cause crossingSkipped{
    "tiled-crossing-polygons",
    GRAZE_TEXT("Problem", "%1 polygons are not colliders, because they cross themselves. The first is in “%2”."),
    "%1 polygon, in “%2”, is not a collider, because it crosses itself."};

/// A box thinner than this, in pixels, is a line.
constexpr double thinnest = 1e-5;

Object boxObject(Object::Kind kind, Vec2 corner, Vec2 size, double rotation)
{
    return {.kind = kind, .position = rounded(corner), .size = rounded(size), .rotation = rotation};
}

std::vector<Vec2> withPoint(std::vector<Vec2> points, Vec2 last)
{
    points.push_back(last);
    return points;
}

} // namespace

std::optional<Cause> whyNoShape(const Object& object)
{
    switch (object.kind) {
    case Object::Kind::Point: return pointSkipped;
    case Object::Kind::Text: return textSkipped;
    case Object::Kind::Polyline:
    case Object::Kind::Polygon: {
        const auto fault = faultOf({*object.points, object.kind == Object::Kind::Polyline});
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
    if (hasPoints(object)) {
        Polygon polygon{*object.points, object.kind == Object::Kind::Polyline};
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
    const auto ofCircle = [&](Vec2 center, double radius) {
        const Vec2 half = shrink * radius;
        return boxObject(Object::Kind::Ellipse, stretched(center, shrink) - half, half * 2, 0);
    };
    const auto ofOutline = [&](const Shape& any) {
        std::vector<Vec2> points = flattened(any, tolerance);
        const Vec2 anchor = rounded(stretched(points.front(), shrink));
        for (Vec2& point : points) {
            point = rounded(stretched(point, shrink) - anchor);
        }
        const Object::Kind kind = isPolyline(any) ? Object::Kind::Polyline : Object::Kind::Polygon;
        return Object{.kind = kind, .position = anchor, .points = std::move(points)};
    };
    return match(
        shape,
        [&](const Rect& whole) {
            const Shape shrunk = stretched(whole, shrink, tolerance);
            const auto* rect = std::get_if<Rect>(&shrunk);
            return rect == nullptr
                       ? ofOutline(whole)
                       : boxObject(Object::Kind::Rect, corners(*rect)[0], {rect->width, rect->height}, rect->rotation);
        },
        [&](const Circle& circle) { return ofCircle(circle.center, circle.radius); },
        [&](const Capsule& capsule) {
            return capsule.from == capsule.to ? ofCircle(capsule.from, capsule.radius) : ofOutline(capsule);
        },
        [&](const Polygon& polygon) { return ofOutline(polygon); });
}

Object asTileShape(Object object)
{
    const std::vector<Vec2>& points = *object.points;
    if (object.kind == Object::Kind::Polyline && points.size() > 3 &&
        length(points.back() - points.front()) < thinnest && !faultOf({{points.begin(), points.end() - 1}})) {
        object.kind = Object::Kind::Polygon;
        object.isRing = true;
        object.points = std::vector<Vec2>(points.begin(), points.end() - 1);
    }
    return object;
}

Object asWritten(Object object)
{
    if (object.isRing && object.kind == Object::Kind::Polygon) {
        object.kind = Object::Kind::Polyline;
        object.points = withPoint(*object.points, object.points->front());
    }
    return object;
}

Object keptOpen(Object object)
{
    if (asTileShape(object).kind != object.kind) {
        object.points = withPoint(*object.points, (*object.points)[1]);
    }
    return object;
}

Collider colliderOf(const Shape& shape, const Object& object, Vec2 frameSize)
{
    Collider collider{.layer = layerOf(object.type), .oneWay = isOneWay(object.properties)};
    collider.setShape(shape, frameSize);
    return collider;
}

Kept keptOf(const Object& object)
{
    Properties properties = object.properties;
    if (!object.name.empty()) {
        properties.try_emplace("name", jsonString(object.name));
    }
    return asKept(properties);
}

std::string pointsText(const std::vector<Vec2>& points)
{
    std::string text;
    for (const Vec2 point : points) {
        text += (text.empty() ? "" : " ") + numberText(point.x) + "," + numberText(point.y);
    }
    return text;
}

std::string pointsJson(const std::vector<Vec2>& points)
{
    JsonWriter json;
    json.list();
    for (const Vec2 point : points) {
        json.object().field("x", point.x).field("y", point.y).end();
    }
    return json.end().take();
}

Vec2 rounded(Vec2 point)
{
    const auto clean = [](double value) { return std::round(value * 1e9) / 1e9 + 0.0; };
    return {clean(point.x), clean(point.y)};
}

} // namespace graze::tiled
