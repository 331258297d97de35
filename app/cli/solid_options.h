#pragma once

#include "cli/arguments.h"

#include <graze/scene.h>

namespace graze::app {

/// `--solid-layer` and `--solid-property`.
[[nodiscard]] QList<QCommandLineOption> solidOptions();

/// Declares solid what they name. All that is solid then collides on `collisionLayer`, which becomes the scene's solid
/// layer; an empty one leaves that as it is.
void applySolidOptions(const Arguments& arguments, Scene& scene, const std::string& collisionLayer = {});

} // namespace graze::app
