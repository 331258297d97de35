#include "geometry/oriented_box.h"

namespace graze {

namespace {

/// The principal axis, found without sines, which differ between libraries.
Vec2 spreadOf(std::span<const Vec2> points)
{
    Vec2 sum;
    Vec2 squares; // Of the points as complex numbers, which doubles their angles.
    for (const Vec2 point : points) {
        const Vec2 arm = point - points.front();
        sum = sum + arm;
        squares = squares + Vec2{arm.x * arm.x - arm.y * arm.y, 2 * arm.x * arm.y};
    }
    const Vec2 ofMean = Vec2{sum.x * sum.x - sum.y * sum.y, 2 * sum.x * sum.y} / static_cast<double>(points.size());
    const Vec2 doubled = unitOr(squares - ofMean, {1, 0});
    return unitOr(doubled.x >= 0 ? Vec2{1 + doubled.x, doubled.y} : Vec2{doubled.y, 1 - doubled.x}, {1, 0});
}

} // namespace

OrientedBox orientedBoxOf(std::span<const Vec2> points)
{
    const Vec2 axis = spreadOf(points);
    Box extent;
    for (const Vec2 point : points) {
        const Vec2 arm = point - points.front();
        extent = united(extent, boxAt({dot(axis, arm), cross(axis, arm)}));
    }
    const Vec2 middle = extent.center();
    return {points.front() + axis * middle.x + perpendicular(axis) * middle.y,
            axis,
            {extent.width() / 2, extent.height() / 2}};
}

} // namespace graze
