#pragma once

#include <graze/scene.h>

#include <optional>

class QWidget;

namespace graze::app {

/// Asks for a layout and a count, and makes that scene. None if the user backs out.
[[nodiscard]] std::optional<Scene> askForCrowd(QWidget* parent, int count);

} // namespace graze::app
