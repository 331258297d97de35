#include "formats/tiled/reshape.h"

#include "formats/common/outlines.h"
#include "formats/tiled/shape_merge.h"
#include "formats/tiled/shapes.h"

#include <graze/experimental/basics.h>

namespace graze::tiled {
namespace {

/// A box with the half sides `across` and `down`, which are at right angles.
Object turnedBox(Object::Kind kind, Vec2 center, Vec2 across, double down)
{
    const Vec2 corner = center - across - perpendicular(unitOr(across, {1, 0})) * down;
    return {.kind = kind,
            .position = rounded(corner),
            .size = rounded({2 * length(across), 2 * down}),
            .rotation = rounded({angleOf(across), 0}).x};
}

Object capsuleObject(const Capsule& capsule)
{
    const Vec2 center = (capsule.from + capsule.to) / 2;
    const Vec2 spine = capsule.to - center;
    if (spine.x == 0) {
        return turnedBox(Object::Kind::Capsule, center, {capsule.radius, 0}, length(spine) + capsule.radius);
    }
    const Vec2 along = unitOr(spine.x < 0 ? -spine : spine, {1, 0});
    return turnedBox(Object::Kind::Capsule, center, along * (length(spine) + capsule.radius), capsule.radius);
}

/// The ellipse that `ellipseShape` would have made these points of, if there is one.
std::optional<Object> ellipseThrough(const std::vector<Vec2>& points)
{
    const std::size_t count = points.size();
    if (count < 8 || count % 4 != 0) {
        return std::nullopt;
    }
    const Vec2 center = (points[0] + points[count / 2]) / 2;
    const Vec2 across = points[0] - center;
    const Vec2 side = perpendicular(unitOr(across, {1, 0}));
    const double down = dot(points[count / 4] - center, side);
    Polygon ideal;
    for (std::size_t i = 0; i < count; ++i) {
        const Vec2 direction = directionOf(360.0 * static_cast<double>(i) / static_cast<double>(count));
        ideal.points.push_back(center + across * direction.x + side * (down * direction.y));
    }
    if (!isSameShape(ideal, Polygon{points})) {
        return std::nullopt;
    }
    return turnedBox(Object::Kind::Ellipse, center, across, std::abs(down));
}

bool isSamePoint(Vec2 a, Vec2 b)
{
    return isRoundingOf(a.x, b.x) && isRoundingOf(a.y, b.y);
}

/// As Tiled has it after the same edit: a move changes only the anchor, and any other edit only the points.
Object polygonLike(const Object& old, std::vector<Vec2> points)
{
    const std::vector<Vec2>& was = *old.points;
    const auto fromAnchor = [&](Vec2 anchor) {
        std::vector<Vec2> relative;
        for (std::size_t i = 0; i < points.size(); ++i) {
            const Vec2 point = rounded(rotated(points[i] - anchor, -old.rotation));
            relative.push_back(i < was.size() && isSamePoint(point, was[i]) ? was[i] : point);
        }
        return relative;
    };
    Object polygon = old;
    if (const Vec2 moved = rounded(points.front() - rotated(was.front(), old.rotation)); fromAnchor(moved) == was) {
        polygon.position = moved;
    } else {
        polygon.points = fromAnchor(old.position);
    }
    return polygon;
}

Object geometryOf(const Object& old, const Shape& shape, Vec2 stretch, bool withCapsules)
{
    const auto* capsule = std::get_if<Capsule>(&shape);
    if (capsule != nullptr && capsule->from != capsule->to && stretch.x == stretch.y &&
        (withCapsules || old.kind == Object::Kind::Capsule)) {
        return capsuleObject({capsule->from / stretch.x, capsule->to / stretch.x, capsule->radius / stretch.x});
    }
    Object plain = objectOf(shape, stretch, curveTolerance);
    // A rectangle has no mark of its own with which to override the shape of a template.
    if (plain.kind == Object::Kind::Rect && old.isInstance && old.kind != Object::Kind::Rect) {
        plain = objectOf(Polygon{skeletonOf(shape).points}, stretch, curveTolerance);
    }
    if (!hasPoints(plain)) {
        return plain;
    }
    std::vector<Vec2> points = std::get<Polygon>(shapeOf(plain)).points;
    if (old.kind == Object::Kind::Ellipse && plain.kind == Object::Kind::Polygon) {
        return ellipseThrough(points).value_or(plain);
    }
    if (!hasPoints(old)) {
        return plain;
    }
    Object edited = polygonLike(old, std::move(points));
    edited.kind = plain.kind;
    return edited;
}

} // namespace

Object reshaped(Object object, const Shape& shape, Vec2 stretch, bool withCapsules)
{
    Object geometry = geometryOf(object, shape, stretch, withCapsules);
    const bool turnsAlike = std::abs(std::remainder(geometry.rotation - object.rotation, 360)) < 1e-6;
    object.kind = geometry.kind;
    object.position = geometry.position;
    object.size = geometry.size;
    object.rotation = turnsAlike ? object.rotation : geometry.rotation;
    object.points = std::move(geometry.points);
    return object;
}

} // namespace graze::tiled
