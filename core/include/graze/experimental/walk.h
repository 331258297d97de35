#pragma once

#include <graze/scene.h>

namespace graze {

enum class WalkStyle { FromAbove, Platformer };

/// A scene to play in which the keys move one sprite, and no other, through the level. The walker keeps the colliders
/// of its present frame, or takes its frame if it has none, and slides along the level's solid layers only. Speeds
/// that its own motion does not give are chosen to suit its size and the map's tiles. No sprite's id changes.
[[nodiscard]] Scene walkScene(Scene scene, SpriteId walker, WalkStyle style);

} // namespace graze
