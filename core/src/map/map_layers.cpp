#include <graze/experimental/cause.h>
#include <graze/experimental/tile_map.h>

#include <algorithm>
#include <set>

namespace graze {
namespace {

constexpr Cause solidWithoutMap{
    "solid-without-map",
    GRAZE_TEXT("Problem", "Only the tiles of a Tiled or LDtk map can be declared solid, and this scene has no map.")};
constexpr Cause unknownTileLayer{"unknown-tile-layer",
                                 GRAZE_TEXT("Problem", "The map has no tile layer named “%1”. It has %2.")};
constexpr Cause noTileLayers{"no-tile-layers",
                             GRAZE_TEXT("Problem", "The map has no tile layer named “%1”, nor any other.")};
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

Result<void> declareLayer(TileMap& map, const std::string& name)
{
    std::vector<bool> holdsTiles(map.layers.size());
    std::set<std::string> known;
    bool found = false;
    for (int index = static_cast<int>(map.layers.size()) - 1; index >= 0; --index) {
        MapLayer& layer = map.layers[index];
        if (layer.kind != MapLayer::Kind::Tiles && !holdsTiles[index]) {
            continue;
        }
        if (layer.parent >= 0) {
            holdsTiles[layer.parent] = true;
        }
        known.insert(layer.name);
        if (layer.name == name || layerPath(map, index) == name) {
            layer.solid = found = true;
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
        settings.map = std::move(map);
    }
}

Result<void> declareSolid(Scene& scene, std::span<const std::string> layers, std::span<const std::string> properties)
{
    if (layers.empty() && properties.empty()) {
        return {};
    }
    if (!scene.settings.map) {
        return refusal(solidWithoutMap);
    }
    TileMap map = *scene.settings.map;
    for (const std::string& name : layers) {
        if (Result<void> declared = declareLayer(map, name); !declared) {
            return declared;
        }
    }
    for (const std::string& name : properties) {
        if (Result<void> declared = declareProperty(map, name, scene); !declared) {
            return declared;
        }
    }
    scene.settings.map = std::move(map);
    settleTiles(scene);
    return {};
}

} // namespace graze
