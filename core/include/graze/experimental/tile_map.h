#pragma once

#include <graze/disk.h>
#include <graze/job.h>
#include <graze/scene.h>

#include <cstddef>
#include <optional>
#include <span>
#include <string>
#include <vector>

/// The layers and tiles of a scene that came from a map.
///
/// One tile can be several assets: one for each uneven stretch, and solid copies. A solid copy has the tile's art and
/// one collider, which fills the cell. It stands in for a tile without shapes only where that is declared solid, so the
/// tile itself stays as its tileset has it.
namespace graze {

/// Whether it lies on one of the map's layers.
[[nodiscard]] inline bool isOnMap(const Sprite& sprite, const TileMap& map)
{
    return sprite.mapLayer >= 0 && sprite.mapLayer < std::ssize(map.layers);
}

/// Whether it is a cell.
[[nodiscard]] inline bool isInTileLayer(const Scene& scene, const Sprite& sprite)
{
    const TileMap& map = *scene.settings.map;
    return isOnMap(sprite, map) && map.layers[sprite.mapLayer].kind == MapLayer::Kind::Tiles;
}

/// The map's layers, each hidden, locked or solid if it or one of its groups is.
[[nodiscard]] std::vector<MapLayer> layersInEffect(const TileMap& map);
/// Such as "Cave/Walls" for a layer in a group.
[[nodiscard]] std::string layerPath(const TileMap& map, int layer);

/// The scene keeps the map's layers, cells and objects, and a sync no longer reads its file.
void unlinkMap(SceneSettings& settings);

/// What `TileMap::solidProperties` can hold: a property's name, or `name=text` for one of its texts.
struct TileProperty {
    std::string name;
    std::size_t uses = 0; ///< The cells and tile objects that have it. False, 0, null and empty values do not count.
    bool operator==(const TileProperty&) const = default;
};

/// Those of the tiles on the map, by name.
[[nodiscard]] std::vector<TileProperty> tileProperties(const Scene& scene);

/// What lies on a layer of the map, whether that is passable or not.
struct MapLayerContent {
    bool hasBareTiles = false;
    bool hasFilledTiles = false;
    bool hasSolidShapes = false; ///< On the level's collision layers.
    bool hasOtherShapes = false;
    bool operator==(const MapLayerContent&) const = default;
};

[[nodiscard]] std::vector<MapLayerContent> mapLayerContents(const Scene& scene);

enum class LayerSolidity { Passable, ByShapes, Solid };

/// A solid layer of objects adds their collision layers to the level's. The tiles are still to be settled.
[[nodiscard]] SceneSettings withMapLayersAs(const Scene& scene, std::span<const int> layers, LayerSolidity solidity);

/// Adds to what is solid, and settles the tiles. A layer is given by its name, which may be that of several, or by its
/// path. If one holds objects, the other layers of objects become passable, unless they are solid. Refuses a layer or a
/// property that the map lacks, and then changes nothing.
[[nodiscard]] Result<void> declareSolid(Scene& scene, std::span<const std::string> layers,
                                        std::span<const std::string> properties);

struct TileUpdate {
    std::vector<Shared<Asset>> assets; ///< In place of `Scene::assets`.
    std::vector<SpriteId> sprites;     ///< Those that get another asset, ascending.
    std::vector<Shared<Asset>> given;  ///< What each of them gets.
};

/// What it takes to give each sprite the solid copy that the map's declarations call for, or the tile itself. Where the
/// shapes of one of a tile's assets differ from those in `before`, the tile's others follow. None if all is in order.
[[nodiscard]] std::optional<TileUpdate> tileUpdate(const Scene& scene, std::span<const Shared<Asset>> before = {});
/// Makes that update.
void settleTiles(Scene& scene, std::span<const Shared<Asset>> before = {});

/// The tile that a solid copy stands for. Any other asset is itself.
[[nodiscard]] const Shared<Asset>& originalOf(const Scene& scene, const Shared<Asset>& asset);
const Shared<Asset>& originalOf(const Scene& scene, Shared<Asset>&& asset) = delete;
/// Whether it is a cell of a tile layer, or a tile that the map places as an object.
[[nodiscard]] bool isMapTile(const Scene& scene, const Sprite& sprite);
/// The sprites that show the tile, however it is stretched or filled. Ascending.
[[nodiscard]] std::vector<SpriteId> spritesOfTile(const Scene& scene, const Shared<Asset>& tile);

struct TileUsage {
    Shared<Asset> tile;
    std::size_t uses = 0;
    std::size_t filled = 0; ///< Those of them that are a solid copy.
    bool listed = true; ///< The scene has the asset. Otherwise it is only in its tileset, and its name may be taken.
};

/// Each tile of the scene once, unstretched if it has that. Those of `tilesets` come first and in that order, whether
/// the scene has them or not.
[[nodiscard]] std::vector<TileUsage> tileUsages(const Scene& scene, std::span<const Shared<Asset>> tilesets = {});
/// Every tile of the Tiled tilesets that the scene's tiles come from, as the files have them now. One that cannot be
/// read gives none.
[[nodiscard]] Result<std::vector<Shared<Asset>>> readTilesets(const Scene& scene, const Files& files,
                                                              const Job& job = {});

/// With the other's colliders in place of its own, stretched from that frame to its own.
[[nodiscard]] Asset withShapesOf(Asset tile, const Asset& other);

} // namespace graze
