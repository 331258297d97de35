#include "formats/ldtk/links.h"
#include "formats/tiled/links.h"
#include "map/tile_index.h"
#include "records/recording.h"

#include <graze/experimental/guarded.h>
#include <graze/experimental/tile_map.h>
#include <graze/experimental/write_back.h>

#include <algorithm>
#include <set>
#include <unordered_map>
#include <utility>

namespace graze {

const Shared<Asset>& originalOf(const Scene& scene, const Shared<Asset>& asset)
{
    if (asset->solidCopyOf.empty()) {
        return asset;
    }
    const auto found = std::ranges::find_if(scene.assets, [&](const Shared<Asset>& other) {
        return other->name == asset->solidCopyOf && other->solidCopyOf.empty();
    });
    return found != scene.assets.end() ? *found : asset;
}

bool isMapTile(const Scene& scene, const Sprite& sprite)
{
    const TileMap& map = *scene.settings.map;
    if (!isOnMap(sprite, map) || sprite.asset->name.empty()) {
        return false;
    }
    const MapLayer::Kind kind = map.layers[sprite.mapLayer].kind;
    return kind == MapLayer::Kind::Tiles ||
           (kind == MapLayer::Kind::Objects && sprite.asset->hasImage() && !ldtk::isProjectArt(*sprite.asset));
}

std::vector<SpriteId> spritesOfTile(const Scene& scene, const Shared<Asset>& tile)
{
    const TileIndex index(scene.assets);
    const std::optional<std::size_t> wanted = index.placeOf(tile);
    std::vector<SpriteId> ids;
    for (SpriteId id = 0; wanted && id < scene.sprites.size(); ++id) {
        const std::optional<std::size_t> place = index.placeOf(scene.sprites[id].asset);
        if (place && index.mainOf(*place) == index.mainOf(*wanted)) {
            ids.push_back(id);
        }
    }
    return ids;
}

std::vector<TileUsage> tileUsages(const Scene& scene, std::span<const Shared<Asset>> tilesets)
{
    const TileIndex index(scene.assets);
    std::vector<TileUsage> counts(scene.assets.size());
    for (const Sprite& sprite : scene.sprites) {
        if (const std::optional<std::size_t> place = index.placeOf(sprite.asset)) {
            const std::size_t main = index.mainOf(*place);
            ++counts[main].uses;
            counts[main].filled += index.originalOf(*place) != *place ? 1 : 0;
            if (!counts[main].tile && isMapTile(scene, sprite)) {
                counts[main].tile = scene.assets[main];
            }
        }
    }
    std::unordered_map<std::string, std::size_t> byKey;
    for (std::size_t place = 0; place < counts.size(); ++place) {
        if (std::string key = tileKeyOf(*scene.assets[place]); !key.empty() && index.mainOf(place) == place) {
            counts[place].tile = scene.assets[place];
            byKey.emplace(std::move(key), place);
        }
    }
    std::vector<TileUsage> uses;
    for (const Shared<Asset>& tile : tilesets) {
        const auto own = byKey.find(tileKeyOf(*tile));
        uses.push_back(own != byKey.end() ? std::exchange(counts[own->second], {})
                                          : TileUsage{.tile = tile, .listed = false});
    }
    uses.insert(uses.end(), counts.begin(), counts.end());
    std::erase_if(uses, [](const TileUsage& use) { return !use.tile; });
    return uses;
}

Result<std::vector<Shared<Asset>>> readTilesets(const Scene& scene, const Files& files, const Job& job)
{
    return guarded([&]() -> Result<std::vector<Shared<Asset>>> {
        Input input(files, job);
        std::set<std::string> seen;
        std::vector<Shared<Asset>> tiles;
        for (const Shared<Asset>& asset : scene.assets) {
            if (isLinkedTile(*asset) && seen.insert(asset->link->file).second) {
                Scene tileset{.assets =
                                  tiled::readTiles(asset->link->file, input).value_or(std::vector<Shared<Asset>>())};
                stopIfCancelled(job);
                linkImported(tileset, asset->link->file, {}, job);
                tiles.insert(tiles.end(), tileset.assets.begin(), tileset.assets.end());
            }
        }
        return tiles;
    });
}

} // namespace graze
