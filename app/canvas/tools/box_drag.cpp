#include "canvas/tools/box_drag.h"

#include "document/tidy.h"

#include <graze/experimental/basics.h>

namespace graze::app {

BoxResize resizeBox(Vec2 size, Vec2 side, Vec2 move, bool evenly, const Pointer& pointer, double step)
{
    const bool fromCenter = pointer.has(Qt::AltModifier);
    const Vec2 growth = Vec2{move.x * side.x, move.y * side.y} * (fromCenter ? 2 : 1);
    const auto factorFor = [&](double before, double after) {
        return std::max(snapped(after, step), std::min(step, before)) / before;
    };
    BoxResize resize{.anchor = fromCenter ? Vec2{0.5, 0.5} : (Vec2{1, 1} - side) / 2};
    if (evenly || pointer.has(Qt::ShiftModifier)) {
        const Vec2 pulled{size.x * std::abs(side.x), size.y * std::abs(side.y)};
        const double longer = std::max(pulled.x, pulled.y);
        const double factor = factorFor(longer, longer * (1 + dot(growth, pulled) / dot(pulled, pulled)));
        resize.factor = {factor, factor};
    } else {
        resize.factor = {side.x == 0 ? 1 : factorFor(size.x, size.x + growth.x),
                         side.y == 0 ? 1 : factorFor(size.y, size.y + growth.y)};
    }
    return resize;
}

double turnAbout(Vec2 center, Vec2 from, Vec2 to, double rotation, const Pointer& pointer)
{
    const double turn = angleOf(to - center) - angleOf(from - center);
    return snapped(rotation + turn, pointer.has(Qt::ShiftModifier) ? 15 : 1) - rotation;
}

} // namespace graze::app
