#pragma once

#include "cli/arguments.h"

#include <graze/scene.h>

namespace graze::app {

/// `--solid-layer` and `--solid-property`.
[[nodiscard]] QList<QCommandLineOption> solidOptions();

/// Whether the command takes them, and got one.
[[nodiscard]] bool hasSolidOptions(const Arguments& arguments);

/// Declares solid what they name. All that is solid then collides on `collisionLayer`, which becomes the scene's solid
/// layer; an empty one leaves that as it is.
void applySolidOptions(const Arguments& arguments, Scene& scene, const std::string& collisionLayer = {});

} // namespace graze::app
