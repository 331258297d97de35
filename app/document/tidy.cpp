#include "document/tidy.h"

#include <graze/experimental/match.h>

namespace graze::app {

Shape tidied(Shape shape)
{
    match(
        shape,
        [](Rect& rect) {
            rect = {tidied(rect.x), tidied(rect.y), tidied(rect.width), tidied(rect.height), tidied(rect.rotation)};
        },
        [](Circle& circle) {
            circle = {tidied(circle.center), tidied(circle.radius)};
        },
        [](Capsule& capsule) {
            capsule = {tidied(capsule.from), tidied(capsule.to), tidied(capsule.radius)};
        },
        [](Polygon& polygon) {
            for (Vec2& point : polygon.points) {
                point = tidied(point);
            }
        });
    return shape;
}

} // namespace graze::app
