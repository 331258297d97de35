#pragma once

#include <graze/experimental/tile_map.h>

#include <vector>

class QWidget;

namespace graze::app {

/// Shows `tiles` as they lie in their tilesets, and asks which of them get the shapes of `source`. None if the user
/// backs out.
[[nodiscard]] std::vector<Shared<Asset>> askForTiles(QWidget* parent, const SceneSettings& settings,
                                                     const Shared<Asset>& source, const std::vector<TileUsage>& tiles);

} // namespace graze::app
