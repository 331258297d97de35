#include "analysis/fit_rules.h"

#include "analysis/rounded_rect.h"
#include "analysis/tidy_numbers.h"
#include "geometry/outline.h"

#include <graze/experimental/basics.h>
#include <graze/experimental/match.h>

namespace graze {

FitRules FitRules::forArt(const Silhouette& art) const
{
    const RunRows& pixels = art.pixels();
    const PixelBox& box = pixels.bounds();
    const std::uint64_t area = pixels.area();
    const std::uint64_t unlikeX = area - pixels.sharedArea(pixels.mirrored(box, true, false));
    const std::uint64_t unlikeY = area - pixels.sharedArea(pixels.mirrored(box, false, true));
    // Soft edges and a stray pixel spoil the symmetry of art that everyone would call symmetric.
    const std::uint64_t stray = std::min<std::uint64_t>(area / 100, (box.width() + box.height()) / 4);

    FitRules rules = *this;
    rules.upright = upright || pixelArt || std::min(unlikeX, unlikeY) <= stray;
    rules.mirrorX = pixelArt && unlikeX == 0;
    rules.mirrorY = pixelArt && unlikeY == 0;
    rules.walls = common(walls, mirroredBox(walls, box, rules.mirrorX, rules.mirrorY));
    if (ground && (*ground > box.bottom || *ground <= box.top || (rules.mirrorY && *ground != box.bottom))) {
        rules.ground.reset();
    }
    return rules;
}

bool FitRules::meetsWall(const Silhouette& art) const
{
    const PixelBox& box = art.pixels().bounds();
    return tile && common(box, grown(walls, -1)) != box;
}

bool FitRules::admit(const std::vector<Shape>& shapes, const Silhouette& art) const
{
    const Box box = boundsOfShapes(shapes);
    if ((upright && std::ranges::any_of(shapes, isTurned)) ||
        (ground && std::abs(box.bottom - art.corner(0, *ground).y) > 1e-3)) {
        return false;
    }
    if (pixelArt && united(box, grown(art.frameBox(walls), 1e-3)) != grown(art.frameBox(walls), 1e-3)) {
        return false;
    }
    const auto isMirrored = [&](bool inX) {
        return std::ranges::all_of(shapes, [&](const Shape& shape) {
            const Shape image = mirroredShape(shape, art.bounds(), inX, !inX);
            return std::ranges::find(shapes, image) != shapes.end();
        });
    };
    return (!mirrorX || isMirrored(true)) && (!mirrorY || isMirrored(false));
}

Shape mirroredShape(const Shape& shape, const Box& box, bool inX, bool inY)
{
    const auto image = [&](Vec2 point) {
        return roundedTo(
            Vec2{inX ? box.left + box.right - point.x : point.x, inY ? box.top + box.bottom - point.y : point.y},
            exactSteps);
    };
    const auto isEarlier = [](Vec2 a, Vec2 b) { return std::pair(a.y, a.x) < std::pair(b.y, b.x); };
    return match(
        shape,
        [&](Rect rect) -> Shape {
            const Vec2 corner = image({rect.x + (inX ? rect.width : 0), rect.y + (inY ? rect.height : 0)});
            return Rect{corner.x, corner.y, rect.width, rect.height, (inX == inY ? 1 : -1) * rect.rotation + 0.0};
        },
        [&](const Circle& circle) -> Shape {
            return Circle{image(circle.center), circle.radius};
        },
        [&](const Capsule& capsule) -> Shape {
            const Vec2 a = image(capsule.from);
            const Vec2 b = image(capsule.to);
            return Capsule{std::min(a, b, isEarlier), std::max(b, a, isEarlier), capsule.radius};
        },
        [&](Polygon polygon) -> Shape {
            std::ranges::transform(polygon.points, polygon.points.begin(), image);
            if (inX != inY) {
                std::ranges::reverse(polygon.points);
            }
            startAtTop(polygon.points);
            return polygon;
        });
}

Box boundsOfShapes(const std::vector<Shape>& shapes)
{
    Box box = bounds(shapes.front());
    for (const Shape& shape : shapes) {
        box = united(box, bounds(shape));
    }
    return box;
}

} // namespace graze
