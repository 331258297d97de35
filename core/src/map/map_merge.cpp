#include "map/map_merge.h"

#include "map/layer_match.h"
#include "map/tile_index.h"
#include "records/recording.h"

#include <graze/experimental/names.h>
#include <graze/experimental/tile_map.h>
#include <graze/experimental/user_data.h>
#include <graze/experimental/write_back.h>

#include <algorithm>
#include <map>
#include <set>
#include <string_view>
#include <tuple>
#include <unordered_map>
#include <unordered_set>

namespace graze {
namespace {

using MapAssetKey = std::tuple<std::string, std::string, double, double>;

/// What tells an asset of a map from the others, whatever the user has called it.
MapAssetKey mapAssetKey(const Asset& asset)
{
    if (!asset.link) {
        return {{}, asset.name, 0, 0};
    }
    const std::string& file = asset.link->file.empty() ? asset.art->file : asset.link->file;
    return {file, asset.link->part, asset.art->stretch.x, asset.art->stretch.y};
}

class MapMerger {
public:
    MapMerger(const Scene& old, const Scene& fresh)
        : m_old(old), m_fresh(fresh), m_oldLayerOf(matchLayers(old, fresh)), m_scene{old.settings, old.assets}
    {
    }

    MergedMap merge()
    {
        noteMapsProperties();
        mergeSettings();
        mergeAssets();
        mergeSprites();
        dropGoneAssets();
        settleTiles(m_scene);
        return {std::move(m_scene), std::move(m_change)};
    }

private:
    [[nodiscard]] bool isFromMap(const Sprite& sprite) const
    {
        return sprite.mapLayer >= 0 && sprite.mapLayer < std::ssize(m_old.settings.map->layers);
    }

    void noteMapsProperties()
    {
        std::unordered_set<const void*> seen;
        const auto note = [&](const Kept& kept) {
            if (seen.insert(kept.extras.get()).second) {
                for (const Extra& entry : userData(kept)) {
                    m_mapsProperties.insert(entry.key);
                }
            }
        };
        note(m_fresh.settings.kept);
        for (const Sprite& sprite : m_fresh.sprites) {
            note(sprite.kept);
            note(sprite.asset->kept);
        }
        for (const std::string& property : m_old.settings.map->solidProperties) {
            m_mapsProperties.insert({property, property.substr(0, property.find('='))});
        }
    }

    /// A property that nothing on the map has is taken for the user's, and stays.
    [[nodiscard]] Kept withFreshData(const Kept& old, const Kept& fresh) const
    {
        if (old == fresh) {
            return old;
        }
        std::vector<Extra> entries = userData(fresh);
        for (Extra& entry : userData(old)) {
            if (!m_mapsProperties.contains(entry.key)) {
                entries.push_back(std::move(entry));
            }
        }
        return withUserData(old, entries);
    }

    void mergeSettings()
    {
        const TileMap& before = *m_old.settings.map;
        TileMap map = *m_fresh.settings.map;
        map.file = before.file;
        map.written = before.written;
        map.solidProperties = before.solidProperties;
        map.kept = before.kept;
        for (std::size_t now = 0; now < map.layers.size(); ++now) {
            if (const int was = m_oldLayerOf[now]; was >= 0) {
                MapLayer layer = before.layers[was];
                layer.name = map.layers[now].name;
                layer.parent = map.layers[now].parent;
                map.layers[now] = std::move(layer);
            }
        }
        for (int was = 0; was < std::ssize(before.layers); ++was) {
            if (before.layers[was].solid && std::ranges::count(m_oldLayerOf, was) == 0) {
                m_change.lostSolidLayers.push_back(layerPath(before, was));
            }
        }
        SceneSettings& settings = m_scene.settings;
        settings.map = std::move(map);
        const WorldSize& world = m_fresh.settings.world;
        settings.world = {world.width, world.height, settings.world.kept, world.origin};
        settings.kept = withFreshData(settings.kept, m_fresh.settings.kept);
        for (const LayerSettings& layer : m_fresh.settings.layers) {
            if (std::ranges::count(settings.layers, layer.name, &LayerSettings::name) == 0) {
                settings.layers.push_back(layer);
            }
        }
    }

    /// A linked asset has followed its source already, and has the user's shapes.
    [[nodiscard]] Asset mergedAsset(Asset old, const Asset& fresh) const
    {
        if (!fresh.link) {
            return fresh;
        }
        old.kept = withFreshData(old.kept, fresh.kept);
        old.tileOffset = fresh.tileOffset;
        return old;
    }

    void mergeAssets()
    {
        std::vector<Shared<Asset>>& assets = m_scene.assets;
        UniqueNames names;
        std::map<MapAssetKey, std::size_t> places;
        std::unordered_map<std::string, Shared<Asset>> edited;
        for (std::size_t place = 0; place < assets.size(); ++place) {
            const Asset& asset = *assets[place];
            names.reserve(asset.name);
            if (asset.solidCopyOf.empty() && !isGone(asset)) {
                places.emplace(mapAssetKey(asset), place);
            }
            if (hasEditedTileShapes(asset) && !isGone(asset)) {
                edited.emplace(tileKeyOf(asset), assets[place]);
            }
        }
        for (const Shared<Asset>& fresh : m_fresh.assets) {
            auto found = places.find(mapAssetKey(*fresh));
            if (found == places.end()) {
                found = places.find(mapAssetKey({.name = fresh->name})); // The user may have unlinked it.
            }
            if (found != places.end() &&
                (assets[found->second]->link || assets[found->second]->art->file == fresh->art->file)) {
                Shared<Asset>& own = assets[found->second];
                if (Asset merged = mergedAsset(*own, *fresh); merged != *own) {
                    m_replaced.emplace(own.get(), found->second);
                    own = std::move(merged);
                }
                m_replaced.emplace(fresh.get(), found->second);
                continue;
            }
            const auto twin = edited.find(tileKeyOf(*fresh));
            Asset added = twin != edited.end() ? withShapesOf(*fresh, *twin->second) : *fresh;
            added.name = names.take(added.name);
            m_replaced.emplace(fresh.get(), assets.size());
            assets.emplace_back(std::move(added));
        }
    }

    /// The sprite with the merged scene's asset, and its picture where it was even if that has another pivot.
    [[nodiscard]] Sprite withMergedAsset(Sprite sprite) const
    {
        if (const auto found = m_replaced.find(sprite.asset.get()); found != m_replaced.end()) {
            const Shared<Asset>& asset = m_scene.assets[found->second];
            const Vec2 move = asset->pivotOrCenter() - sprite.asset->pivotOrCenter();
            sprite.position = sprite.position + (sprite.placement().turn(move) - move) * sprite.scale;
            if (asset->frames != sprite.asset->frames || asset->art->animations != sprite.asset->art->animations) {
                sprite.frame = 0;
                sprite.animation = {};
            }
            sprite.asset = asset;
        }
        return sprite;
    }

    [[nodiscard]] static bool looksAlike(const Sprite& old, const Sprite& now)
    {
        const auto pose = [](const Sprite& sprite) {
            return std::tie(sprite.position, sprite.rotation, sprite.scale, sprite.flipX, sprite.flipY, sprite.kept);
        };
        const std::string& tile = old.asset->solidCopyOf.empty() ? old.asset->name : old.asset->solidCopyOf;
        return pose(old) == pose(now) && tile == now.asset->name && (!tile.empty() || old.asset == now.asset);
    }

    void mergeSprites()
    {
        UniqueNames names;
        std::unordered_map<std::string_view, const Sprite*> known;
        std::vector<Sprite> above;
        for (const Sprite& sprite : m_old.sprites) {
            if (isFromMap(sprite)) {
                known.emplace(sprite.name, &sprite);
            } else {
                names.reserve(sprite.name);
                Sprite& own = (known.empty() ? m_scene.sprites : above).emplace_back(withMergedAsset(sprite));
                own.mapLayer = -1;
            }
        }
        const std::vector<MapLayer> inFile = layersInEffect(*m_fresh.settings.map);
        const std::vector<MapLayer> layers = layersInEffect(*m_scene.settings.map);
        m_change.removed = known.size();
        m_scene.sprites.reserve(m_scene.sprites.size() + m_fresh.sprites.size() + above.size());
        for (const Sprite& fresh : m_fresh.sprites) {
            Sprite& sprite = m_scene.sprites.emplace_back(withMergedAsset(fresh));
            sprite.name = names.take(fresh.name);
            if (const int layer = fresh.mapLayer; layer >= 0) {
                sprite.visible = layers[layer].visible && (fresh.visible || !inFile[layer].visible);
                sprite.locked = layers[layer].locked;
            }
            if (const auto old = known.find(sprite.name); old != known.end()) {
                keepWhatIsTheUsers(sprite, *old->second);
                --m_change.removed;
                m_change.changed += looksAlike(*old->second, sprite) ? 0 : 1;
            } else {
                ++m_change.added;
            }
        }
        m_scene.sprites.insert(m_scene.sprites.end(), above.begin(), above.end());
    }

    void keepWhatIsTheUsers(Sprite& sprite, const Sprite& old) const
    {
        if (old.motion) {
            sprite.motion = old.motion;
        }
        sprite.kept = withFreshData(old.kept, sprite.kept);
        if (sprite.mapLayer >= 0 && m_oldLayerOf[sprite.mapLayer] == old.mapLayer) {
            sprite.visible = old.visible;
            sprite.locked = old.locked;
        }
    }

    /// A tile that has left the map and its source needs no review, unless the user has drawn on it.
    void dropGoneAssets()
    {
        const TileIndex index(m_old.assets);
        const auto originalAt = [&](const Shared<Asset>& asset) {
            const std::optional<std::size_t> place = index.placeOf(asset);
            return place ? m_old.assets[index.originalOf(*place)].get() : nullptr;
        };
        std::unordered_set<const Asset*> left;
        for (const Sprite& sprite : m_old.sprites) {
            if (isFromMap(sprite)) {
                left.insert(originalAt(sprite.asset));
            }
        }
        for (const Sprite& sprite : m_scene.sprites) {
            left.erase(originalAt(sprite.asset));
        }
        std::erase_if(m_scene.assets, [&](const Shared<Asset>& asset) {
            const Asset* tile = originalAt(asset);
            return tile != nullptr && left.contains(tile) && isGone(*tile) &&
                   *tile->colliders == *tile->link->colliders;
        });
    }

    const Scene& m_old;
    const Scene& m_fresh;
    std::vector<int> m_oldLayerOf;
    Scene m_scene;
    MapChange m_change;
    std::set<std::string> m_mapsProperties;
    std::unordered_map<const Asset*, std::size_t> m_replaced; ///< The merged scene's asset for an old or a fresh one.
};

} // namespace

MergedMap mergeMap(const Scene& old, const Scene& fresh)
{
    return MapMerger(old, fresh).merge();
}

} // namespace graze
