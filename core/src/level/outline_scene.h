#pragma once

#include <graze/scene.h>

namespace graze::level {

/// What `outlineScene` gave, with a sprite for each collider: for formats whose objects are single shapes.
[[nodiscard]] Scene withSpriteForEachCollider(Scene outlines);

} // namespace graze::level
