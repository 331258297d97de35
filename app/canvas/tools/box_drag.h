#pragma once

#include "canvas/tools/gesture.h"

/// What dragging a resize or rotation handle means, for sprites and colliders alike.
namespace graze::app {

struct BoxResize {
    Vec2 factor{1, 1};
    Vec2 anchor; ///< The point that stays, as a fraction of the box.
};

/// `side` is the handle's, and `move` is along the box's own axes. Sides become multiples of `step`.
[[nodiscard]] BoxResize resizeBox(Vec2 size, Vec2 side, Vec2 move, bool evenly, const Pointer& pointer, double step);

/// Degrees to add to `rotation` for a drag about `center`: to a whole degree, or with Shift to a multiple of 15.
[[nodiscard]] double turnAbout(Vec2 center, Vec2 from, Vec2 to, double rotation, const Pointer& pointer);

} // namespace graze::app
