#pragma once

#include <graze/scene.h>

#include <optional>

class QWidget;

namespace graze::app {

/// Asks for the scene's title, note, pinned pair, steps and goals, and for its sprites' names, in each language. It
/// opens at `step`. None if the user backs out.
[[nodiscard]] std::optional<SceneSettings> askForLesson(QWidget* parent, const Scene& scene, int step);

} // namespace graze::app
