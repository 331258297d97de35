#pragma once

#include <graze/world.h>

#include <optional>

/// Questions about two sprites that need not be where the scene has them. Any number of threads may ask at once.
/// The world only lends its settings, bodies and masks, so it need not have been told of the latest moves.
namespace graze {

/// A copy with only what the methods read, at another position.
[[nodiscard]] Sprite movedTo(const Sprite& sprite, Vec2 position);

/// The verdict alone. Only `pixel` refuses: a missing image, or shared bounds above the limit.
[[nodiscard]] Result<bool> spritesHit(const World& world, Method method, const Sprite& a, const Sprite& b);

/// Like `World::measure`, but cheaper: `pair` and `area` are not filled in. The normal is the contact's under `shape`,
/// the axis of least overlap under `box`, x under `span`, and otherwise the line of centers.
[[nodiscard]] std::optional<SpriteContact> measureSprites(const World& world, Method method, const Sprite& a,
                                                          const Sprite& b);

} // namespace graze
