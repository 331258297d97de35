#pragma once

#include <graze/scene.h>

#include <QString>

namespace graze::app {

/// What panels and labels call a sprite: its name in the current language, where the scene gives one.
[[nodiscard]] QString shownName(const Scene& scene, SpriteId sprite);
[[nodiscard]] QString shownName(const SceneSettings& settings, const std::string& name);

} // namespace graze::app
