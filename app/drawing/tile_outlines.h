#pragma once

#include "drawing/sight.h"

#include <functional>

class QPainter;

/// Thin outlines for thousands of sprites at once, as on a map. Those too small on screen to be made out get none.
namespace graze::app {

/// Art, or a part of a map: not one of a crowd of plain shapes, whose own look is its collider.
[[nodiscard]] bool isScenery(const Sprite& sprite);

/// What the method tests of the scenery in view.
void paintTestedScenery(QPainter& painter, const Sight& sight);

/// The colliders in view for which `wanted` holds, each in the color of its layer.
void paintCollidersWhere(QPainter& painter, const Sight& sight,
                         const std::function<bool(SpriteId, const Collider&)>& wanted);

} // namespace graze::app
