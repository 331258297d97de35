#pragma once

#include <graze/experimental/level.h>

namespace graze::level {

/// None for an empty name.
[[nodiscard]] Result<std::optional<SpriteId>> bodyNamed(const Scene& scene, const std::string& name);

} // namespace graze::level
