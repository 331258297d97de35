#pragma once

#include <graze/scene.h>

namespace graze::app {

/// It has a collider on its present frame, or is a map's tile without shapes, whose whole picture then moves.
[[nodiscard]] bool canBeBody(const Scene& scene, const Sprite& sprite);

/// The scene's own, but without a body that is gone or has no colliders, which the check would refuse.
[[nodiscard]] LevelSettings usableLevelSettings(const Scene& scene);

/// Where a map has nothing on its solid layer, takes the layers that are named like walls instead.
void guessSolidLayers(Scene& scene);

} // namespace graze::app
