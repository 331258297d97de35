#pragma once

#include <graze/scene.h>

#include <optional>

namespace graze {

/// For what knows only collision layers: the sprites of a map's passable layers leave the level's solid layers for an
/// area that is named after their map layer. An asset that is also used elsewhere is copied. None if no layer is
/// passable.
[[nodiscard]] std::optional<Scene> withPassablesApart(const Scene& scene);

} // namespace graze
