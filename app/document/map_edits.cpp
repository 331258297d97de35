#include "document/map_edits.h"

#include "document/sprite_edits.h"

#include <graze/experimental/names.h>
#include <graze/experimental/tile_map.h>

#include <algorithm>
#include <numeric>
#include <set>
#include <unordered_set>

namespace graze::app {
namespace {

Text layerStepName(const MapLayer& layer, bool MapLayer::*which)
{
    if (which == &MapLayer::visible) {
        return layer.visible ? Text::tr("Show %1") : Text::tr("Hide %1");
    }
    return layer.locked ? Text::tr("Lock %1") : Text::tr("Unlock %1");
}

/// Lists the tiles under names that are free.
void addTileAssets(Transaction& edit, const Scene& scene, std::vector<Asset> tiles)
{
    std::vector<Shared<Asset>> assets = scene.assets;
    UniqueNames names;
    for (const Shared<Asset>& asset : assets) {
        names.reserve(asset->name);
    }
    for (Asset& tile : tiles) {
        tile.name = names.take(tile.name);
        assets.emplace_back(std::move(tile));
    }
    edit.setAssets(std::move(assets));
}

} // namespace

bool becomeWithMap(Transaction& edit, Document& document, const Scene& scene)
{
    std::unordered_set<std::string> selected;
    for (const SpriteId id : document.selection()) {
        selected.insert(document.sprite(id).name);
    }
    const auto count = static_cast<SpriteId>(document.scene().sprites.size());
    if (scene.sprites.size() < count) {
        std::vector<SpriteId> surplus(count - scene.sprites.size());
        std::iota(surplus.begin(), surplus.end(), static_cast<SpriteId>(scene.sprites.size()));
        edit.remove(std::move(surplus));
    } else if (scene.sprites.size() > count && !edit.append({scene.sprites.begin() + count, scene.sprites.end()})) {
        return false;
    }
    if (!edit.become(scene) || !edit.setSettings(scene.settings)) {
        return false;
    }
    Selection selection;
    for (SpriteId id = 0; !selected.empty() && id < scene.sprites.size(); ++id) {
        if (selected.contains(scene.sprites[id].name)) {
            selection.push_back(id);
        }
    }
    document.select(std::move(selection));
    return true;
}

void switchMapLayers(Document& document, std::span<const int> layers, bool MapLayer::*which, bool on)
{
    Transaction edit(document);
    SceneSettings settings = document.scene().settings;
    TileMap map = *settings.map;
    const std::vector<MapLayer> before = layersInEffect(map);
    for (const int layer : layers) {
        map.layers[layer].*which = on;
    }
    const std::vector<MapLayer> after = layersInEffect(map);
    const Text name = layerStepName(map.layers[layers.front()], which).arg(map.layers[layers.front()].name);

    std::vector<SpriteId> ids;
    for (SpriteId id = 0; id < document.scene().sprites.size(); ++id) {
        if (const int own = document.sprite(id).mapLayer;
            own >= 0 && own < std::ssize(after) && before[own].*which != after[own].*which) {
            ids.push_back(id);
        }
    }
    const bool hides = which == &MapLayer::visible;
    const bool restricts = on != hides;
    bool Sprite::*ofSprite = hides ? &Sprite::visible : &Sprite::locked;
    std::vector<std::string>& staying = hides ? map.stayHidden : map.stayLocked;
    std::set<std::string> stays(staying.begin(), staying.end());
    std::vector<SpriteId> switched;
    for (const SpriteId id : ids) {
        const Sprite& sprite = document.sprite(id);
        const bool stayed = stays.erase(sprite.name) > 0;
        if (restricts && sprite.*ofSprite == on) {
            stays.insert(sprite.name);
        } else if (restricts || !stayed) {
            switched.push_back(id);
        }
    }
    staying.assign(stays.begin(), stays.end());
    settings.map = std::move(map);
    edit.setSettings(std::move(settings));
    edit.editSprites(switched, [&](Sprite& sprite) { sprite.*ofSprite = on; });
    // What can no longer be picked must not be deleted or edited unseen.
    if (restricts) {
        Selection selection = document.selection();
        std::erase_if(selection, [&](SpriteId id) { return std::ranges::binary_search(ids, id); });
        document.select(std::move(selection));
    }
    edit.commit(name);
}

void setLayerSolidity(Document& document, std::span<const int> layers, LayerSolidity solidity)
{
    const Scene& scene = document.scene();
    const MapLayer& first = scene.settings.map->layers[layers.front()];
    const bool gains = solidity == LayerSolidity::Solid || (solidity == LayerSolidity::ByShapes && first.passable);
    const Text name = gains ? Text::tr("Make %1 Solid") : Text::tr("Make %1 Not Solid");
    editSettings(document, name.arg(first.name),
                 [&](SceneSettings& settings) { settings = withMapLayersAs(scene, layers, solidity); });
}

void setSolidProperty(Document& document, const std::string& property, bool solid)
{
    const Text name = solid ? Text::tr("Make %1 Solid") : Text::tr("Make %1 Not Solid");
    editSettings(document, name.arg(property), [&](SceneSettings& settings) {
        TileMap map = *settings.map;
        std::erase(map.solidProperties, property);
        if (solid) {
            map.solidProperties.push_back(property);
        }
        settings.map = std::move(map);
    });
}

qsizetype giveTileShapes(Document& document, const Asset& source, std::span<const Shared<Asset>> tiles)
{
    Transaction edit(document);
    std::unordered_set<const Asset*> left;
    for (const Shared<Asset>& tile : tiles) {
        if (withShapesOf(*tile, source).colliders != tile->colliders) {
            left.insert(tile.get());
        }
    }
    const qsizetype count = std::ssize(left);
    if (!edit.editAssets([&](const Asset& asset) {
            return left.erase(&asset) > 0 ? std::optional(withShapesOf(asset, source)) : std::nullopt;
        })) {
        return 0;
    }
    std::vector<Asset> added;
    for (const Shared<Asset>& tile : tiles) {
        if (left.erase(tile.get()) > 0) {
            added.push_back(withShapesOf(*tile, source));
        }
    }
    addTileAssets(edit, document.scene(), std::move(added));
    edit.commit(Text::tr("Copy Shapes to %n Tile(s)", nullptr, count));
    return count;
}

Shared<Asset> addTileAsset(Document& document, const Asset& tile)
{
    Transaction edit(document);
    addTileAssets(edit, document.scene(), {tile});
    Shared<Asset> added = document.scene().assets.back();
    edit.commit(Text::tr("Add %1").arg(added->name));
    return added;
}

} // namespace graze::app
