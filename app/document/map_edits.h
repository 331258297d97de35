#pragma once

#include "document/transaction.h"

#include <graze/experimental/tile_map.h>

#include <span>
#include <string>

/// Edits of a scene that came from a map. All but the first are whole undo steps.
namespace graze::app {

/// `Transaction::become` for a scene that has followed its map, and so has other sprites and settings. Those of the
/// same names stay selected.
bool becomeWithMap(Transaction& edit, Document& document, const Scene& scene);

/// Sets `visible` or `locked` of layers of one name, and with it that of the sprites on them and in the layers below.
void switchMapLayers(Document& document, std::span<const int> layers, bool MapLayer::*which, bool on);
void setLayerSolidity(Document& document, std::span<const int> layers, LayerSolidity solidity);
void setSolidProperty(Document& document, const std::string& property, bool solid);

/// Gives each of `tiles` the colliders of `source`. One that the scene lacks is added to it. Returns how many changed.
qsizetype giveTileShapes(Document& document, const Asset& source, std::span<const Shared<Asset>> tiles);
/// Adds a tile of a tileset to the scene's assets, under a name that is free.
Shared<Asset> addTileAsset(Document& document, const Asset& tile);

} // namespace graze::app
