#pragma once

#include "formats/ldtk/model.h"
#include "formats/tiled/node.h"
#include "formats/tiled/progress.h"

namespace graze::ldtk {

/// Reads a level, with its layers if the node holds them. It points into `definitions`. Throws `Refused`.
[[nodiscard]] Level readLevel(const tiled::Node& node, const Definitions& definitions, tiled::Progress& progress);

/// What a level's own file tells of its project's tilesets.
[[nodiscard]] Definitions definitionsShownIn(const tiled::Node& level);

} // namespace graze::ldtk
