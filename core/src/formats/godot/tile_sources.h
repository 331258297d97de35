#pragma once

#include "formats/common/asset_list.h"
#include "formats/godot/target.h"

#include <map>
#include <utility>
#include <vector>

namespace graze {

/// One frame of an asset, as a tile.
struct GodotTile {
    const NamedAsset* named = nullptr;
    int frame = 0;
};

/// A picture that Godot cuts into tiles of one size.
struct TileSource {
    std::string picture; ///< Absolute path.
    int width = 0;       ///< Of a tile.
    int height = 0;
    int margin = 0;
    int spacing = 0;
    /// By row and column. Those after the first in a cell are its alternatives.
    std::map<std::pair<int, int>, std::vector<GodotTile>> cells;
    /// Above 0, the picture holds the frames of one animated tile in so many columns.
    int animationColumns = 0;
};

/// The sources of a tile set, by ID. Tiles keep their place in a sheet, and a Tiled tile that needs a picture of its
/// own gets its ID plus 1, so that what is painted with them survives the next export. They refer to `list`.
[[nodiscard]] std::map<int, TileSource> tileSources(const AssetList& list, GodotTarget& target);

} // namespace graze
