#include "formats/common/outlines.h"

#include "geometry/outline.h"

#include <graze/experimental/basics.h>
#include <graze/experimental/match.h>
#include <graze/limits.h>
#include <graze/polygon.h>

namespace graze {
namespace {

/// Radii that differ by less, in pixels, are one radius that a file has rounded twice.
constexpr double roundness = 1e-3;

/// The sides that a whole circle needs. A multiple of 4, so that the outline touches the circle's bounds.
int sidesFor(double radius, double tolerance)
{
    constexpr int mostPerQuarter = limits::polygonPoints / 4 - 1;
    const double halfAngle = std::acos(std::max(0.0, 1 - tolerance / radius));
    const double perQuarter = std::ceil(std::numbers::pi / 4 / std::max(halfAngle, 1e-9));
    return 4 * static_cast<int>(std::clamp<double>(perQuarter, 2, mostPerQuarter));
}

std::vector<Vec2> ellipsePoints(Vec2 center, Vec2 a, Vec2 b, int sides)
{
    std::vector<Vec2> points(sides);
    for (int i = 0; i < sides; ++i) {
        const Vec2 direction = directionOf(360.0 * i / sides);
        points[i] = center + a * direction.x + b * direction.y;
    }
    return points;
}

std::vector<Vec2> capsulePoints(const Capsule& capsule, double tolerance)
{
    const Vec2 along = unitOr(capsule.to - capsule.from, {1, 0}) * capsule.radius;
    const int sides = sidesFor(capsule.radius, tolerance);
    const std::vector<Vec2> ring = ellipsePoints({}, -perpendicular(along), along, sides);
    std::vector<Vec2> points;
    for (int i = 0; i <= sides / 2; ++i) {
        points.push_back(capsule.to + ring[i]);
    }
    for (int i = sides / 2; i <= sides; ++i) {
        points.push_back(capsule.from + ring[i % sides]);
    }
    return outlineOf(Polygon{points});
}

Rect stretchedUpright(const Rect& rect, Vec2 by)
{
    if (rect.rotation == 0) {
        return {rect.x * by.x, rect.y * by.y, rect.width * by.x, rect.height * by.y, 0};
    }
    const Vec2 size{rect.width, rect.height};
    const Vec2 center = stretched(Vec2{rect.x, rect.y} + size / 2, by);
    const Vec2 newSize = stretched(size, std::fmod(rect.rotation, 180) == 0 ? by : Vec2{by.y, by.x});
    return {center.x - newSize.x / 2, center.y - newSize.y / 2, newSize.x, newSize.y, rect.rotation};
}

} // namespace

Skeleton skeletonOf(const Shape& shape)
{
    return match(
        shape,
        [](const Rect& rect) {
            const std::array<Vec2, 4> points = corners(rect);
            return Skeleton{{points.begin(), points.end()}};
        },
        [](const Circle& circle) {
            return Skeleton{{circle.center}, circle.radius};
        },
        [](const Capsule& capsule) {
            return Skeleton{{capsule.from, capsule.to}, capsule.radius};
        },
        [](const Polygon& polygon) { return Skeleton{polygon.points}; });
}

std::vector<Vec2> flattened(const Shape& shape, double tolerance)
{
    Skeleton skeleton = skeletonOf(shape);
    if (skeleton.radius == 0) {
        return std::move(skeleton.points);
    }
    return capsulePoints({skeleton.points.front(), skeleton.points.back(), skeleton.radius}, tolerance);
}

Shape ellipseShape(Vec2 center, Vec2 a, Vec2 b, double tolerance)
{
    // The radii are the singular values of the matrix whose columns are a and b.
    const double turning = length(Vec2{a.x + b.y, a.y - b.x}) / 2;
    const double mirroring = length(Vec2{a.x - b.y, a.y + b.x}) / 2;
    if (2 * std::min(turning, mirroring) <= roundness) {
        return Circle{center, std::max(turning, mirroring)};
    }
    return Polygon{ellipsePoints(center, a, b, sidesFor(turning + mirroring, tolerance))};
}

Shape stretched(const Shape& shape, Vec2 by, double tolerance)
{
    const bool uniform = by.x == by.y;
    if (const auto* circle = std::get_if<Circle>(&shape)) {
        return ellipseShape(stretched(circle->center, by), {circle->radius * by.x, 0}, {0, circle->radius * by.y},
                            tolerance);
    }
    if (const auto* capsule = std::get_if<Capsule>(&shape); capsule != nullptr && uniform) {
        return Capsule{capsule->from * by.x, capsule->to * by.x, capsule->radius * by.x};
    }
    if (const auto* rect = std::get_if<Rect>(&shape);
        rect != nullptr && (uniform || std::fmod(rect->rotation, 90) == 0)) {
        return stretchedUpright(*rect, by);
    }
    Polygon polygon{flattened(shape, tolerance / std::max(by.x, by.y)), isPolyline(shape)};
    for (Vec2& point : polygon.points) {
        point = stretched(point, by);
    }
    return polygon;
}

} // namespace graze
