#include "formats/tiled/projection.h"

#include "formats/common/outlines.h"
#include "formats/tiled/shapes.h"

#include <graze/experimental/basics.h>

#include <algorithm>
#include <cmath>

namespace graze::tiled {
namespace {

/// Places that differ by less, in pixels, are one place that a file has rounded.
constexpr double sameWithin = 1e-5;

/// Coarser than `rounded`, whose last digit the way back makes wrong.
Vec2 tidied(Vec2 point)
{
    return Vec2{std::round(point.x * 1e6) / 1e6 + 0.0, std::round(point.y * 1e6) / 1e6 + 0.0};
}

/// The points `center + a·cos t + b·sin t`.
struct Oval {
    Vec2 center;
    Vec2 a;
    Vec2 b;
};

/// The same oval, with `a` and `b` at right angles.
Oval onItsAxes(const Oval& oval)
{
    const auto& [center, a, b] = oval;
    const Vec2 turn = directionOf(angleOf({dot(a, a) - dot(b, b), 2 * dot(a, b)}) / 2);
    return {center, a * turn.x + b * turn.y, b * turn.x - a * turn.y};
}

void slantEllipse(Object& object, const Projection& projection)
{
    const Vec2 half = object.size / 2;
    const Oval oval =
        onItsAxes({projection.slanted(half), projection.slanted({half.x, 0}), projection.slanted({0, half.y})});
    const double tilt = angleOf(oval.a);
    object.size = Vec2{length(oval.a), length(oval.b)} * 2;
    object.position = object.position + rotated(oval.center - rotated(object.size / 2, tilt), object.rotation);
    object.rotation += tilt;
}

/// From the anchor, before it is turned.
std::vector<Vec2> cornersOf(const Object& object, double tolerance)
{
    if (object.kind == Object::Kind::Polygon || object.kind == Object::Kind::Polyline) {
        return *object.points;
    }
    if (object.kind == Object::Kind::Rect) {
        return {{}, {object.size.x, 0}, object.size, {0, object.size.y}};
    }
    const Vec2 half{std::abs(object.size.x) / 2, std::abs(object.size.y) / 2};
    const double radius = std::min(half.x, half.y);
    const Vec2 spine = half - Vec2{radius, radius};
    return flattened(Capsule{object.size / 2 - spine, object.size / 2 + spine, radius}, tolerance);
}

Vec2 unprojectedPlace(Vec2 place, const Projection& projection)
{
    return tidied(projection.straightened(place - projection.origin));
}

/// Makes `ellipse` the one that is turned by `rotation` and shows as it does now, if there is such a one.
bool straightenEllipse(Object& ellipse, double rotation, const Projection& projection)
{
    const auto unturned = [&](Vec2 axis) {
        return projection.straightened(rotated(axis, ellipse.rotation - rotation));
    };
    const Vec2 a = unturned({ellipse.size.x / 2, 0});
    const Vec2 b = unturned({0, ellipse.size.y / 2});
    const Vec2 half{length(Vec2{a.x, b.x}), length(Vec2{a.y, b.y})};
    if (std::abs(a.x * a.y + b.x * b.y) > sameWithin * length(half)) {
        return false;
    }
    const Vec2 center = ellipse.position + rotated(ellipse.size / 2, ellipse.rotation);
    ellipse.position = unprojectedPlace(center - rotated(projection.slanted(half), rotation), projection);
    ellipse.size = tidied(half * 2);
    ellipse.rotation = tidied({rotation, 0}).x;
    return true;
}

/// Makes a rectangle of a polygon, in Tiled's terms, that has the corners of one in their order.
void squareUp(Object& polygon, const Projection& projection)
{
    const std::vector<Vec2> points = *polygon.points;
    if (polygon.kind != Object::Kind::Polygon || points.size() != 4) {
        return;
    }
    const Vec2 size = points[2] - points[0];
    if (size.x > 0 && size.y > 0 && length(points[1] - points[0] - Vec2{size.x, 0}) < sameWithin &&
        length(points[3] - points[0] - Vec2{0, size.y}) < sameWithin) {
        const Vec2 toCorner = projection.straightened(rotated(projection.slanted(points[0]), polygon.rotation));
        polygon.kind = Object::Kind::Rect;
        polygon.position = tidied(polygon.position + toCorner);
        polygon.size = tidied(size);
        polygon.points = {};
    }
}

} // namespace

std::optional<Projection> projectionOf(const Tileset& tileset, double tileHeight)
{
    if (!tileset.isometricGrid) {
        return std::nullopt;
    }
    const Vec2 cell = *tileset.isometricGrid;
    return Projection{.cell = cell, .origin = {std::floor(cell.x / 2), std::round(tileHeight) - cell.y}};
}

Object projected(Object object, const std::optional<Projection>& projection, Vec2 stretch)
{
    using enum Object::Kind;
    if (!projection) {
        return object;
    }
    object.position = projection->placed(object.position);
    if (object.kind == Ellipse) {
        slantEllipse(object, *projection);
    } else if (object.kind != Tile && object.kind != Point && object.kind != Text) {
        const double growth = std::max(projection->cell.x / projection->cell.y, 1.0) * std::max(stretch.x, stretch.y);
        std::vector<Vec2> points = cornersOf(object, curveTolerance / growth);
        for (Vec2& point : points) {
            point = projection->slanted(point);
        }
        object.kind = object.kind == Polyline ? Polyline : Polygon;
        object.size = {};
        object.points = std::move(points);
    }
    return object;
}

Object unprojected(Object edited, const Object& original, const Projection& projection, Vec2 stretch)
{
    const Object before = projected(original, projection, stretch);
    if (edited.kind == Object::Kind::Ellipse &&
        (straightenEllipse(edited, original.rotation, projection) ||
         straightenEllipse(edited, original.rotation + edited.rotation - before.rotation, projection))) {
        return edited;
    }
    if (edited.points && edited.kind == before.kind && edited.points == before.points) {
        edited.kind = original.kind;
        edited.position = unprojectedPlace(edited.position, projection);
        edited.size = original.size;
        edited.points = original.points;
        return edited;
    }
    std::vector<Vec2> points = *edited.points;
    if (edited.kind != Object::Kind::Polygon && edited.kind != Object::Kind::Polyline) {
        points = flattened(shapeOf(edited), curveTolerance / std::max(stretch.x, stretch.y));
        edited.kind = Object::Kind::Polygon;
        edited.position = points.front();
        edited.size = {};
        edited.rotation = 0;
        for (Vec2& point : points) {
            point = point - edited.position;
        }
    }
    for (std::size_t i = 0; i < points.size(); ++i) {
        const bool stays = i < original.points->size() && i < before.points->size() && points[i] == (*before.points)[i];
        points[i] = stays ? (*original.points)[i] : tidied(projection.straightened(points[i]));
    }
    edited.position =
        edited.position == before.position ? original.position : unprojectedPlace(edited.position, projection);
    edited.points = std::move(points);
    if (original.kind == Object::Kind::Rect) {
        squareUp(edited, projection);
    }
    return edited;
}

} // namespace graze::tiled
