#pragma once

#include "drawing/sight.h"

#include <graze/experimental/inspect.h>

#include <functional>

class QPainter;

/// Thin outlines for thousands of sprites at once, as on a map. Those too small on screen to be made out get none.
namespace graze::app {

/// Art, or a part of a map: not one of a crowd of plain shapes, whose own look is its collider.
[[nodiscard]] bool isScenery(const Sprite& sprite);

/// What the method tests of the scenery in view.
void paintTestedScenery(QPainter& painter, const Sight& sight);

/// Outlines a sprite's tested shapes if too many are in view to draw them singly. Gives those that are left to draw.
[[nodiscard]] std::vector<TestedShape> paintIfMany(QPainter& painter, const Sight& sight, const Sprite& sprite,
                                                   std::vector<TestedShape> shapes);

/// The colliders in view for which `wanted` holds, each in the color of its layer.
void paintCollidersWhere(QPainter& painter, const Sight& sight,
                         const std::function<bool(SpriteId, const Collider&)>& wanted);

} // namespace graze::app
