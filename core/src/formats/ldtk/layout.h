#pragma once

#include "formats/ldtk/model.h"
#include "formats/tiled/progress.h"

namespace graze::ldtk {

/// Gives each level its place in one plane: that in its world, or the next in a row or a column where the world gives
/// none. Worlds, and the depths of one, go below one another where they would meet.
void layOut(Project& project, tiled::Progress& progress);

/// Of all its levels. None if it has none.
[[nodiscard]] std::optional<Box> boundsOf(const Project& project);

} // namespace graze::ldtk
