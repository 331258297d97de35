#include "map/map_merge.h"

#include "map/asset_match.h"
#include "map/layer_match.h"
#include "map/object_match.h"
#include "map/tile_index.h"
#include "records/recording.h"

#include <graze/experimental/names.h>
#include <graze/experimental/tile_map.h>
#include <graze/experimental/user_data.h>
#include <graze/experimental/write_back.h>

#include <algorithm>
#include <set>
#include <string_view>
#include <tuple>
#include <unordered_map>
#include <unordered_set>

namespace graze {
namespace {

/// Whether it has shapes or points that its source would not give again.
bool hasUsersWork(const Asset& asset)
{
    return !asset.points->empty() || (isLinkedTile(asset) ? hasEditedTileShapes(asset) : !hasNoShapes(asset));
}

/// Whether the sync of the old asset has brought all that the fresh one has.
bool followsSameFile(const Asset& old, const Asset& fresh)
{
    return old.art->file == fresh.art->file && (!old.link || tileKeyOf(old) == tileKeyOf(fresh));
}

/// A tile that has just left its tileset has lost its place in the image, by which another tileset can claim it.
std::vector<Shared<Asset>> withLastPlaces(std::vector<Shared<Asset>> assets, std::span<const AssetChange> changes)
{
    for (const AssetChange& change : changes) {
        if (isGone(*change.after)) {
            Asset placed = *change.after;
            placed.art = change.before->art;
            std::ranges::replace(assets, change.after.get(), Shared(std::move(placed)), &Shared<Asset>::get);
        }
    }
    return assets;
}

/// Carries one of a map's lists of sprites, such as `stayHidden`, over to the names that the merge gives.
class CarriedNames {
public:
    CarriedNames(const std::vector<std::string>& old, const std::vector<std::string>& fresh)
        : m_old(old.begin(), old.end()), m_fresh(fresh.begin(), fresh.end())
    {
    }

    [[nodiscard]] bool hadOld(const Sprite& old) const { return m_old.contains(old.name); }
    [[nodiscard]] bool hasFresh(const Sprite& fresh) const { return m_fresh.contains(fresh.name); }
    void addIf(bool wanted, const Sprite& sprite)
    {
        if (wanted) {
            m_merged.push_back(sprite.name);
        }
    }
    [[nodiscard]] std::vector<std::string> take() { return std::move(m_merged); }

private:
    std::unordered_set<std::string_view> m_old;
    std::unordered_set<std::string_view> m_fresh;
    std::vector<std::string> m_merged;
};

class MapMerger {
public:
    MapMerger(const SyncedScene& old, const Scene& fresh)
        : m_old(old.scene), m_fresh(fresh), m_oldLayerOf(matchLayers(m_old, fresh)),
          m_oldAssetOf(matchAssets(withLastPlaces(m_old.assets, old.changes), fresh.assets)), m_scene{m_old.settings,
                                                                                                      m_old.assets}
    {
    }

    MergedMap merge()
    {
        noteMapsProperties();
        mergeSettings();
        mergeAssets();
        mergeSprites();
        dropLeftAssets();
        settleTiles(m_scene);
        return {std::move(m_scene), std::move(m_change)};
    }

private:
    /// An object that the user has copied or renamed is theirs.
    [[nodiscard]] bool isFromMap(const Sprite& sprite) const
    {
        const TileMap& map = *m_old.settings.map;
        return isOnMap(sprite, map) &&
               (map.layers[sprite.mapLayer].kind != MapLayer::Kind::Objects || map.objectHashes.contains(sprite.name));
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
        for (const MapLayer& layer : m_fresh.settings.map->layers) {
            note(layer.kept);
        }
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

    /// So that a new level of a world is solid where all the others are.
    [[nodiscard]] bool areAllNamesakes(const MapLayer& layer, bool MapLayer::*what) const
    {
        bool hasAny = false;
        for (const MapLayer& other : m_old.settings.map->layers) {
            if (other.name == layer.name && other.kind == layer.kind) {
                if (!(other.*what)) {
                    return false;
                }
                hasAny = true;
            }
        }
        return hasAny;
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
            MapLayer& layer = map.layers[now];
            if (const int was = m_oldLayerOf[now]; was >= 0) {
                layer.visible = before.layers[was].visible;
                layer.locked = before.layers[was].locked;
                layer.solid = before.layers[was].solid;
                layer.passable = before.layers[was].passable;
                layer.kept = withFreshData(before.layers[was].kept, layer.kept);
            } else {
                layer.solid = areAllNamesakes(layer, &MapLayer::solid);
                layer.passable = areAllNamesakes(layer, &MapLayer::passable);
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

    [[nodiscard]] Asset mergedAsset(const Asset& old, const Asset& fresh) const
    {
        Asset asset = old;
        if (!followsSameFile(old, fresh)) {
            asset = hasUsersWork(old) ? withShapesOf(fresh, old) : fresh;
            asset.name = old.name;
            asset.points = old.points;
        }
        asset.kept = withFreshData(old.kept, fresh.kept);
        asset.tileOffset = fresh.tileOffset;
        return asset;
    }

    void mergeAssets()
    {
        std::vector<Shared<Asset>>& assets = m_scene.assets;
        UniqueNames names;
        std::unordered_map<std::string, const Asset*> edited; // For a stretch that is new.
        for (const Shared<Asset>& asset : m_old.assets) {
            names.reserve(asset->name);
            if (hasEditedTileShapes(*asset) && !isGone(*asset)) {
                edited.emplace(tileKeyOf(*asset), asset.get());
            }
        }
        for (std::size_t now = 0; now < m_fresh.assets.size(); ++now) {
            const Asset& fresh = *m_fresh.assets[now];
            const std::size_t place = m_oldAssetOf[now].value_or(assets.size());
            m_replaced.emplace(&fresh, place);
            if (place == assets.size()) {
                const auto twin = edited.find(tileKeyOf(fresh));
                Asset added = twin != edited.end() ? withShapesOf(fresh, *twin->second) : fresh;
                added.name = names.take(added.name);
                assets.emplace_back(std::move(added));
            } else if (Asset merged = mergedAsset(*assets[place], fresh); merged != *assets[place]) {
                m_replaced.emplace(assets[place].get(), place);
                assets[place] = std::move(merged);
            }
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

    /// A cell is named after its layer, and in LDtk its level too, which may have had other names.
    [[nodiscard]] std::string formerNameOf(const Sprite& sprite) const
    {
        const std::vector<MapLayer>& layers = m_fresh.settings.map->layers;
        std::string name = sprite.name;
        const bool isCell = isInTileLayer(m_fresh, sprite);
        std::size_t end = name.size();
        for (int now = sprite.mapLayer; isCell && now >= 0 && m_oldLayerOf[now] >= 0; now = layers[now].parent) {
            end = std::string_view(name).substr(0, end).rfind(layers[now].name + ' ');
            if (end == std::string::npos) {
                break;
            }
            name.replace(end, layers[now].name.size(), m_old.settings.map->layers[m_oldLayerOf[now]].name);
        }
        return name;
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
                const auto layer = std::ranges::find(m_oldLayerOf, sprite.mapLayer);
                const bool stays = sprite.mapLayer >= 0 && layer != m_oldLayerOf.end();
                own.mapLayer = stays ? static_cast<int>(layer - m_oldLayerOf.begin()) : -1;
                keepSwitches(own, sprite);
            }
        }
        const std::vector<MapLayer> inFile = layersInEffect(*m_fresh.settings.map);
        const std::vector<MapLayer> layers = layersInEffect(*m_scene.settings.map);
        m_scene.sprites.reserve(m_scene.sprites.size() + m_fresh.sprites.size() + above.size());
        const ObjectMatch objects(*m_old.settings.map, *m_fresh.settings.map);
        TileMap map = *m_scene.settings.map;
        map.objectHashes.clear();
        for (const Sprite& fresh : m_fresh.sprites) {
            const std::string name = names.take(fresh.name);
            const auto hash = m_fresh.settings.map->objectHashes.find(fresh.name);
            const bool isObject = hash != m_fresh.settings.map->objectHashes.end();
            if (isObject) {
                map.objectHashes[name] = hash->second;
            }
            const auto old = known.find(isObject ? objects.formerName(fresh.name) : formerNameOf(fresh));
            const bool isUnchanged = objects.isUnchanged(fresh.name);
            if (isUnchanged && old == known.end()) {
                continue; // The user has deleted it.
            }
            Sprite& sprite =
                m_scene.sprites.emplace_back(isUnchanged ? asEdited(fresh, *old->second) : withMergedAsset(fresh));
            sprite.name = name;
            if (const int layer = fresh.mapLayer; layer >= 0) {
                if (old != known.end() && m_oldLayerOf[layer] == old->second->mapLayer) {
                    keepSwitches(sprite, *old->second);
                } else {
                    const bool hidesItself = inFile[layer].visible ? !fresh.visible : m_stayHidden.hasFresh(fresh);
                    sprite.visible = layers[layer].visible && !hidesItself;
                    sprite.locked = layers[layer].locked;
                    m_stayHidden.addIf(hidesItself && !layers[layer].visible, sprite);
                }
            }
            if (old != known.end()) {
                keepWhatIsTheUsers(sprite, *old->second);
                m_change.changed += looksAlike(*old->second, sprite) ? 0 : 1;
                known.erase(old);
            } else {
                ++m_change.added;
            }
        }
        m_change.removed = known.size();
        map.stayHidden = m_stayHidden.take();
        map.stayLocked = m_stayLocked.take();
        m_scene.settings.map = std::move(map);
        m_scene.sprites.insert(m_scene.sprites.end(), above.begin(), above.end());
    }

    /// An object whose place and shapes the map has not changed keeps those that it has in the scene.
    [[nodiscard]] Sprite asEdited(const Sprite& fresh, Sprite old) const
    {
        old.asset = originalOf(m_old, old.asset);
        old.mapLayer = fresh.mapLayer;
        old.kept = fresh.kept;
        return withMergedAsset(std::move(old));
    }

    void keepWhatIsTheUsers(Sprite& sprite, const Sprite& old) const
    {
        if (old.motion) {
            sprite.motion = old.motion;
        }
        sprite.kept = withFreshData(old.kept, sprite.kept);
    }

    void keepSwitches(Sprite& sprite, const Sprite& old)
    {
        sprite.visible = old.visible;
        sprite.locked = old.locked;
        m_stayHidden.addIf(m_stayHidden.hadOld(old), sprite);
        m_stayLocked.addIf(m_stayLocked.hadOld(old), sprite);
    }

    /// A tile that has left the map leaves the scene too, unless the user has drawn on it.
    void dropLeftAssets()
    {
        const auto tileOf = [](const Asset& asset) -> const std::string& {
            return asset.solidCopyOf.empty() ? asset.name : asset.solidCopyOf;
        };
        std::unordered_set<std::string> left;
        for (const Sprite& sprite : m_old.sprites) {
            if (isFromMap(sprite)) {
                left.insert(tileOf(*sprite.asset));
            }
        }
        for (const Sprite& sprite : m_scene.sprites) {
            left.erase(tileOf(*sprite.asset));
        }
        for (const Shared<Asset>& asset : m_scene.assets) {
            if (asset->solidCopyOf.empty() && hasUsersWork(*asset)) {
                left.erase(asset->name);
            }
        }
        std::erase_if(m_scene.assets, [&](const Shared<Asset>& asset) { return left.contains(tileOf(*asset)); });
    }

    const Scene& m_old;
    const Scene& m_fresh;
    std::vector<int> m_oldLayerOf;
    std::vector<std::optional<std::size_t>> m_oldAssetOf;
    Scene m_scene;
    MapChange m_change;
    CarriedNames m_stayHidden{m_old.settings.map->stayHidden, m_fresh.settings.map->stayHidden};
    CarriedNames m_stayLocked{m_old.settings.map->stayLocked, m_fresh.settings.map->stayLocked};
    std::set<std::string> m_mapsProperties;
    std::unordered_map<const Asset*, std::size_t> m_replaced; ///< The merged scene's asset for an old or a fresh one.
};

} // namespace

MergedMap mergeMap(const SyncedScene& old, const Scene& fresh)
{
    return MapMerger(old, fresh).merge();
}

} // namespace graze
