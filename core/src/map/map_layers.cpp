#include <graze/experimental/cause.h>
#include <graze/experimental/layer_list.h>
#include <graze/experimental/tile_map.h>

#include <algorithm>
#include <set>

namespace graze {
namespace {

constexpr Cause solidWithoutMap{
    "solid-without-map",
    GRAZE_TEXT("Problem", "Only the tiles of a Tiled or LDtk map can be declared solid, and this scene has no map.")};
constexpr Cause unknownTileLayer{
    "unknown-tile-layer", GRAZE_TEXT("Problem", "The map has no layer of tiles or objects named “%1”. It has %2.")};
constexpr Cause noTileLayers{
    "no-tile-layers", GRAZE_TEXT("Problem", "The map has no layer of tiles or objects named “%1”, nor any other.")};
constexpr Cause unknownTileProperty{
    "unknown-tile-property",
    GRAZE_TEXT("Problem", "No tile on the map has the property “%1”, other than as false. The tiles have %2.")};
constexpr Cause noTileProperties{
    "no-tile-properties",
    GRAZE_TEXT("Problem", "No tile on the map has the property “%1”, or any property that is not false.")};

tl::unexpected<Problem> refusalAmong(const std::string& name, const std::set<std::string>& known, Cause some,
                                     Cause none)
{
    constexpr int mostNamed = 40;
    std::string list;
    int count = 0;
    for (const std::string& each : known) {
        list += count == 0 ? "" : ", ";
        if (++count > mostNamed) {
            list += "…";
            break;
        }
        list += "“" + each + "”";
    }
    return known.empty() ? refusal(none, {name}) : refusal(some, {name, list});
}

/// Adds the layers that the name means to `chosen`.
Result<void> findLayers(const TileMap& map, const std::string& name, std::vector<int>& chosen)
{
    std::vector<bool> holdsTiles(map.layers.size());
    std::set<std::string> known;
    bool found = false;
    for (int index = static_cast<int>(map.layers.size()) - 1; index >= 0; --index) {
        const MapLayer& layer = map.layers[index];
        if (layer.kind == MapLayer::Kind::Tiles || holdsTiles[index]) {
            if (layer.parent >= 0) {
                holdsTiles[layer.parent] = true;
            }
        } else if (layer.kind != MapLayer::Kind::Objects) {
            continue;
        }
        known.insert(layer.name);
        if (layer.name == name || layerPath(map, index) == name) {
            chosen.push_back(index);
            found = true;
        }
    }
    return found ? Result<void>() : refusalAmong(name, known, unknownTileLayer, noTileLayers);
}

Result<void> declareProperty(TileMap& map, const std::string& name, const Scene& scene)
{
    if (std::ranges::find(map.solidProperties, name) != map.solidProperties.end()) {
        return {};
    }
    std::set<std::string> known;
    for (const TileProperty& property : tileProperties(scene)) {
        known.insert(property.name);
    }
    if (!known.contains(name)) {
        return refusalAmong(name, known, unknownTileProperty, noTileProperties);
    }
    map.solidProperties.push_back(name);
    return {};
}

} // namespace

std::vector<MapLayer> layersInEffect(const TileMap& map)
{
    std::vector<MapLayer> layers = map.layers;
    for (MapLayer& layer : layers) {
        if (layer.parent >= 0) {
            const MapLayer& group = layers[layer.parent];
            layer.visible = layer.visible && group.visible;
            layer.locked = layer.locked || group.locked;
            layer.solid = layer.solid || group.solid;
        }
    }
    return layers;
}

std::string layerPath(const TileMap& map, int layer)
{
    std::string path = map.layers[layer].name;
    for (int group = map.layers[layer].parent; group >= 0; group = map.layers[group].parent) {
        path.insert(0, map.layers[group].name + '/');
    }
    return path;
}

void unlinkMap(SceneSettings& settings)
{
    if (settings.map) {
        TileMap map = *settings.map;
        map.file.clear();
        map.written.clear();
        map.hash = 0;
        map.objectHashes.clear();
        settings.map = std::move(map);
    }
}

std::vector<MapLayerContent> mapLayerContents(const Scene& scene)
{
    std::vector<MapLayerContent> contents(scene.settings.map->layers.size());
    const auto isListed = [&](const Collider& each) { return listsLayer(scene.settings.level.layer, each.layer); };
    for (const Sprite& sprite : scene.sprites) {
        if (!isOnMap(sprite, *scene.settings.map)) {
            continue;
        }
        MapLayerContent& content = contents[sprite.mapLayer];
        const std::vector<Collider>& colliders = sprite.asset->collidersOrDefault();
        if (colliders.empty()) {
            content.hasBareTiles = content.hasBareTiles || isMapTile(scene, sprite);
        } else if (!sprite.asset->solidCopyOf.empty()) {
            content.hasFilledTiles = true;
        } else {
            (std::ranges::any_of(colliders, isListed) ? content.hasSolidShapes : content.hasOtherShapes) = true;
        }
    }
    return contents;
}

SceneSettings withMapLayersAs(const Scene& scene, std::span<const int> layers, LayerSolidity solidity)
{
    SceneSettings settings = scene.settings;
    TileMap map = *settings.map;
    std::vector<bool> takesClasses(map.layers.size());
    for (const int index : layers) {
        MapLayer& layer = map.layers[index];
        layer.solid = solidity == LayerSolidity::Solid;
        layer.passable = solidity == LayerSolidity::Passable;
        takesClasses[index] = layer.solid && layer.kind == MapLayer::Kind::Objects;
    }
    for (const Sprite& sprite : scene.sprites) {
        if (isOnMap(sprite, map) && takesClasses[sprite.mapLayer]) {
            for (const Collider& collider : sprite.asset->collidersOrDefault()) {
                if (!listsLayer(settings.level.layer, collider.layer)) {
                    settings.level.layer = withLayer(settings.level.layer, collider.layer);
                }
            }
        }
    }
    settings.map = std::move(map);
    return settings;
}

Result<void> declareSolid(Scene& scene, std::span<const std::string> layers, std::span<const std::string> properties)
{
    if (layers.empty() && properties.empty()) {
        return {};
    }
    if (!scene.settings.map) {
        return refusal(solidWithoutMap);
    }
    std::vector<int> chosen;
    for (const std::string& name : layers) {
        if (Result<void> found = findLayers(*scene.settings.map, name, chosen); !found) {
            return found;
        }
    }
    SceneSettings settings = withMapLayersAs(scene, chosen, LayerSolidity::Solid);
    TileMap map = *settings.map;
    const auto holdsObjects = [](const MapLayer& layer) { return layer.kind == MapLayer::Kind::Objects; };
    if (std::ranges::any_of(chosen, [&](int index) { return holdsObjects(map.layers[index]); })) {
        for (MapLayer& layer : map.layers) {
            layer.passable = holdsObjects(layer) ? !layer.solid : layer.passable;
        }
    }
    for (const std::string& name : properties) {
        if (Result<void> declared = declareProperty(map, name, scene); !declared) {
            return declared;
        }
    }
    settings.map = std::move(map);
    scene.settings = std::move(settings);
    settleTiles(scene);
    return {};
}

} // namespace graze
