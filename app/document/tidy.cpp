#include "document/tidy.h"

namespace graze::app {

Shape tidied(Shape shape)
{
    if (auto* rect = std::get_if<Rect>(&shape)) {
        *rect = {tidied(rect->x), tidied(rect->y), tidied(rect->width), tidied(rect->height), tidied(rect->rotation)};
    } else if (auto* circle = std::get_if<Circle>(&shape)) {
        *circle = {tidied(circle->center), tidied(circle->radius)};
    } else if (auto* capsule = std::get_if<Capsule>(&shape)) {
        *capsule = {tidied(capsule->from), tidied(capsule->to), tidied(capsule->radius)};
    } else {
        for (Vec2& point : std::get<Polygon>(shape).points) {
            point = tidied(point);
        }
    }
    return shape;
}

} // namespace graze::app
