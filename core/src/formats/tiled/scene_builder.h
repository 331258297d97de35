#pragma once

#include "formats/tiled/assets.h"

#include <graze/scene.h>

namespace graze::tiled {

/// These throw `Refused`.
[[nodiscard]] Scene sceneOf(const Map& map, AssetMaker& assets, Progress& progress);
/// A sprite for each tile, in rows, so far apart that none hits another.
[[nodiscard]] Scene sceneOf(const Tileset& tileset, AssetMaker& assets, Progress& progress);

} // namespace graze::tiled
