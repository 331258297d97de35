#pragma once

#include "formats/common/input.h"
#include "formats/ldtk/model.h"
#include "formats/tiled/progress.h"

#include <graze/scene.h>

namespace graze::ldtk {

/// The project's levels must be laid out. Throws `Refused`.
[[nodiscard]] Scene sceneOf(const Project& project, Input& input, tiled::Progress& progress);

} // namespace graze::ldtk
