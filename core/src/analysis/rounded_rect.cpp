#include "analysis/rounded_rect.h"

#include "analysis/tidy_numbers.h"

#include <graze/experimental/basics.h>

namespace graze {

RoundedRect asRounded(const Shape& shape)
{
    if (const auto* circle = std::get_if<Circle>(&shape)) {
        return {.center = circle->center, .radius = circle->radius};
    }
    if (const auto* capsule = std::get_if<Capsule>(&shape)) {
        const Vec2 spine = capsule->to - capsule->from;
        return {capsule->from + spine / 2, unitOr(spine, {1, 0}), {length(spine) / 2, 0}, capsule->radius};
    }
    const auto& rect = std::get<Rect>(shape);
    const Vec2 half{rect.width / 2, rect.height / 2};
    return {Vec2{rect.x, rect.y} + half, directionOf(rect.rotation), half};
}

Shape inscribed(FitShape kind, const Box& box)
{
    const auto exact = [](auto value) { return roundedTo(value, exactSteps); };
    const double radius = std::min(box.width(), box.height()) / 2;
    if (kind == FitShape::Circle) {
        return Circle{exact(box.center()), exact(radius)};
    }
    if (kind == FitShape::Capsule) {
        const Vec2 reach{box.width() / 2 - radius, box.height() / 2 - radius};
        return Capsule{exact(box.center() - reach), exact(box.center() + reach), exact(radius)};
    }
    return Rect{exact(box.left), exact(box.top), exact(box.width()), exact(box.height())};
}

bool isTurned(const Shape& shape)
{
    if (const auto* capsule = std::get_if<Capsule>(&shape)) {
        return capsule->from.x != capsule->to.x && capsule->from.y != capsule->to.y;
    }
    const auto* rect = std::get_if<Rect>(&shape);
    return rect != nullptr && rect->rotation != 0;
}

} // namespace graze
