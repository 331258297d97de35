// Questions about plain shapes. Those about one shape need no `Body`, and accept a polygon that is still being drawn.

#include <graze/body.h>
#include <graze/experimental/basics.h>
#include <graze/experimental/match.h>

namespace graze {

namespace {

Vec2 centerOfRect(const Rect& rect)
{
    return {rect.x + rect.width / 2, rect.y + rect.height / 2};
}

Vec2 polygonCentroid(std::span<const Vec2> points)
{
    const Vec2 middle = boundsOfPoints(points).center();
    double area = 0;
    Vec2 moment;
    for (std::size_t i = 0; i < points.size(); ++i) {
        const Vec2 from = points[i] - middle;
        const Vec2 to = points[(i + 1) % points.size()] - middle;
        area += cross(from, to);
        moment = moment + (from + to) * cross(from, to);
    }
    return area != 0 ? middle + moment / (3 * area) : middle;
}

/// The center of its length.
Vec2 polylineCentroid(std::span<const Vec2> points)
{
    const Vec2 middle = boundsOfPoints(points).center();
    double total = 0;
    Vec2 moment;
    for (std::size_t i = 1; i < points.size(); ++i) {
        const double weight = length(points[i] - points[i - 1]);
        total += weight;
        moment = moment + ((points[i - 1] - middle) + (points[i] - middle)) * weight;
    }
    return total > 0 ? middle + moment / (2 * total) : middle;
}

bool polylineContains(std::span<const Vec2> points, Vec2 point)
{
    return std::ranges::adjacent_find(points, [point](Vec2 from, Vec2 to) {
               return length(nearestOnSegment(from - point, to - point, {})) <= edgeTolerance;
           }) != points.end();
}

bool polygonContains(std::span<const Vec2> points, Vec2 point)
{
    bool inside = false;
    for (std::size_t i = 0; i < points.size(); ++i) {
        const Vec2 from = points[i] - point;
        const Vec2 to = points[(i + 1) % points.size()] - point;
        if (length(nearestOnSegment(from, to, {})) <= edgeTolerance) {
            return true;
        }
        if ((from.y > 0) != (to.y > 0) && (cross(from, to) > 0) == (to.y > 0)) {
            inside = !inside;
        }
    }
    return inside;
}

Rect placedRect(const Rect& rect, const Placement& placement)
{
    const Vec2 center = placement.toWorld(centerOfRect(rect));
    const Vec2 size = Vec2{rect.width, rect.height} * placement.scale();
    // A rectangle looks the same after half a turn, so a flip of x need not show as one.
    const bool mirrored = cross(placement.xAxis(), placement.yAxis()) < 0;
    const double turn = angleOf(placement.xAxis()) + (mirrored ? -rect.rotation : rect.rotation);
    return {center.x - size.x / 2, center.y - size.y / 2, size.x, size.y, std::remainder(turn, 180) + 0.0};
}

} // namespace

Box boundsOfPoints(std::span<const Vec2> points)
{
    Box box = points.empty() ? Box{} : boxAt(points.front());
    for (const Vec2 point : points) {
        box = united(box, boxAt(point));
    }
    return box;
}

std::array<Vec2, 4> corners(const Rect& rect)
{
    if (rect.rotation == 0) {
        const double right = rect.x + rect.width;
        const double bottom = rect.y + rect.height;
        return {{{rect.x, rect.y}, {right, rect.y}, {right, bottom}, {rect.x, bottom}}};
    }
    const Vec2 center = centerOfRect(rect);
    const Vec2 axis = directionOf(rect.rotation);
    const Vec2 x = axis * (rect.width / 2);
    const Vec2 y = perpendicular(axis) * (rect.height / 2);
    return {center - (x + y), center + (x - y), center + (x + y), center - (x - y)};
}

Shape translated(const Shape& shape, Vec2 by)
{
    if (const auto* rect = std::get_if<Rect>(&shape)) {
        return Rect{rect->x + by.x, rect->y + by.y, rect->width, rect->height, rect->rotation};
    }
    return placed(shape, Placement().moved(by));
}

Shape placed(const Shape& shape, const Placement& placement)
{
    return match(
        shape, [&](const Rect& rect) -> Shape { return placedRect(rect, placement); },
        [&](const Circle& circle) -> Shape {
            return Circle{placement.toWorld(circle.center), circle.radius * placement.scale()};
        },
        [&](const Capsule& capsule) -> Shape {
            return Capsule{placement.toWorld(capsule.from), placement.toWorld(capsule.to),
                           capsule.radius * placement.scale()};
        },
        [&](const Polygon& polygon) -> Shape {
            Polygon moved = polygon;
            for (Vec2& point : moved.points) {
                point = placement.toWorld(point);
            }
            return moved;
        });
}

Box bounds(const Shape& shape)
{
    return match(
        shape, [](const Rect& rect) { return boundsOfPoints(corners(rect)); },
        [](const Circle& circle) { return grown(boxAt(circle.center), circle.radius); },
        [](const Capsule& capsule) { return grown(united(boxAt(capsule.from), boxAt(capsule.to)), capsule.radius); },
        [](const Polygon& polygon) { return boundsOfPoints(polygon.points); });
}

Vec2 centroid(const Shape& shape)
{
    return match(
        shape, [](const Rect& rect) { return centerOfRect(rect); }, [](const Circle& circle) { return circle.center; },
        [](const Capsule& capsule) { return (capsule.from + capsule.to) / 2; },
        [](const Polygon& polygon) {
            return polygon.open ? polylineCentroid(polygon.points) : polygonCentroid(polygon.points);
        });
}

bool contains(const Shape& shape, Vec2 point)
{
    if (const auto* polygon = std::get_if<Polygon>(&shape)) {
        return polygon->open ? polylineContains(polygon->points, point) : polygonContains(polygon->points, point);
    }
    const Body body(shape);
    return contains(PlacedBody(body, {}), point);
}

Region overlap(const Shape& a, const Shape& b)
{
    const Body bodyA(a);
    const Body bodyB(b);
    return overlap(PlacedBody(bodyA, {}), PlacedBody(bodyB, {}));
}

} // namespace graze
