#pragma once

#include <graze/scene.h>

namespace graze {

/// The checks of `validate(Scene)` that need only one part of it.
[[nodiscard]] Result<void> validate(const Asset& asset);
/// Takes the sprite's asset to be valid. Quick enough to call for every sprite of a large drag.
[[nodiscard]] Result<void> validate(const Sprite& sprite);
[[nodiscard]] Result<void> validate(const SceneSettings& settings);

enum class ImageNeed { Size, Pixels };

/// The fault of the asset's image, if `need` cannot be met without it.
[[nodiscard]] Result<void> requireImage(const Asset& asset, ImageNeed need);
/// The same for every asset that a sprite uses.
[[nodiscard]] Result<void> requireImages(const Scene& scene, ImageNeed need);

} // namespace graze
