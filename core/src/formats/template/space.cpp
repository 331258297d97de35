#include "formats/template/space.h"

#include "formats/common/outlines.h"
#include "geometry/outline.h"

#include <graze/experimental/basics.h>
#include <graze/experimental/match.h>
#include <graze/polygon.h>

#include <algorithm>
#include <numbers>

namespace graze {
namespace {

/// The rectangle that engines describe the shape by. A capsule lies along its width.
Rect rectAround(const Shape& shape)
{
    const Box box = bounds(shape);
    const Rect upright{box.left, box.top, box.width(), box.height()};
    return match(
        shape, [](const Rect& rect) { return rect; }, [&](const Circle&) { return upright; },
        [](const Capsule& capsule) {
            const Vec2 spine = capsule.to - capsule.from;
            const Vec2 size{length(spine) + 2 * capsule.radius, 2 * capsule.radius};
            const Vec2 corner = (capsule.from + capsule.to - size) / 2;
            return Rect{corner.x, corner.y, size.x, size.y, angleOf(spine)};
        },
        [&](const Polygon&) { return upright; });
}

std::vector<Shape> segmentsOfLine(const Polygon& polyline)
{
    const std::vector<Vec2> points = outlineOf(polyline);
    std::vector<Shape> segments;
    for (std::size_t end = 1; end < points.size(); ++end) {
        segments.emplace_back(Polygon{{points[end - 1], points[end]}, true});
    }
    return segments;
}

/// Without the noise that turning and dividing leave in the last digits.
TemplateValue tidyNumber(double value)
{
    constexpr double steps = 1e9;
    return TemplateValue::ofNumber(std::abs(value) < 1e6 ? std::round(value * steps) / steps : value);
}

} // namespace

TemplateValue TemplateSpace::length(double pixels) const
{
    return tidyNumber(pixels / m_pixelsPerUnit);
}

TemplateValue TemplateSpace::angle(double degrees) const
{
    return tidyNumber(m_yUp ? -degrees : degrees);
}

TemplateValue TemplateSpace::radians(double degrees) const
{
    return angle(degrees * std::numbers::pi / 180);
}

TemplateValue TemplateSpace::points(const Shape& shape) const
{
    Skeleton skeleton = skeletonOf(shape);
    const bool isOpen = isPolyline(shape);
    if (std::holds_alternative<Polygon>(shape)) {
        skeleton.points = outlineOf(Polygon{skeleton.points, isOpen});
    }
    if (m_yUp && !isOpen && skeleton.points.size() > 2) {
        std::ranges::reverse(skeleton.points);
    }
    return TemplateValue::ofEach("point", std::move(skeleton.points), [*this](Vec2 point) {
        return TemplateValue::ofRecord({{"x", length(point.x)}, {"y", y(point.y)}});
    });
}

TemplateFields TemplateSpace::shapeFields(const Shape& shape, std::vector<Shape> pieces) const
{
    const bool isOpen = isPolyline(shape);
    const std::string type = isOpen ? "polyline" : byKind(shape, "rect", "circle", "capsule", "polygon");
    const Rect rect = rectAround(shape);
    const auto pieceValue = [*this](const Shape& piece) {
        return TemplateValue::ofRecord({{"points", points(piece)}});
    };
    TemplateFields fields{
        {"type", TemplateValue::ofText(type)},
        {"x", length(rect.x + rect.width / 2)},
        {"y", y(rect.y + rect.height / 2)},
        {"width", length(rect.width)},
        {"height", length(rect.height)},
        {"rotation", angle(rect.rotation)},
        {"radians", radians(rect.rotation)},
        {"radius", length(skeletonOf(shape).radius)},
        {"points", points(shape)},
        {"pieces", TemplateValue::ofEach("piece", isOpen ? segmentsOfLine(std::get<Polygon>(shape)) : std::move(pieces),
                                         pieceValue)}};
    for (const std::string each : {"rect", "circle", "capsule", "polygon", "polyline"}) {
        fields.emplace_back("is_" + each, TemplateValue::ofFlag(each == type));
    }
    return fields;
}

} // namespace graze
