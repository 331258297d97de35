#pragma once

#include "formats/ldtk/model.h"
#include "formats/tiled/node.h"
#include "formats/tiled/progress.h"

namespace graze::ldtk {

/// Reads a project's `defs`. Throws `Refused`.
[[nodiscard]] Definitions readDefinitions(const tiled::Node& node, tiled::Progress& progress);

} // namespace graze::ldtk
