#include "scene/passables.h"

#include <graze/experimental/layer_list.h>
#include <graze/experimental/names.h>

#include <algorithm>
#include <map>
#include <set>

namespace graze {
namespace {

/// None if it has no collider on those layers.
std::optional<Asset> movedOffLayers(const Asset& asset, const std::string& layers, const std::string& layer)
{
    std::vector<Collider> colliders = asset.collidersOrDefault();
    for (Collider& collider : colliders) {
        collider.layer = listsLayer(layers, collider.layer) ? layer : collider.layer;
    }
    if (colliders == asset.collidersOrDefault()) {
        return std::nullopt;
    }
    Asset moved = asset;
    moved.colliders = std::move(colliders);
    return moved;
}

} // namespace

std::optional<Scene> withPassablesApart(const Scene& scene)
{
    const std::vector<MapLayer>& mapLayers = scene.settings.map->layers;
    if (std::ranges::none_of(mapLayers, &MapLayer::passable)) {
        return std::nullopt;
    }
    const auto goesApart = [&](const Sprite& sprite) { return !sprite.motion && isOnPassableLayer(scene, sprite); };
    std::set<const Asset*> taken;
    for (const Sprite& sprite : scene.sprites) {
        if (!goesApart(sprite)) {
            taken.insert(sprite.asset.get());
        }
    }
    UniqueNames names;
    for (const Shared<Asset>& asset : scene.assets) {
        names.reserve(asset->name);
    }
    Scene apart = scene;
    const std::string& solid = scene.settings.level.layer;
    const auto copyFor = [&](const Shared<Asset>& asset, const std::string& layer) -> Shared<Asset> {
        std::optional<Asset> moved = movedOffLayers(*asset, solid, layer);
        if (!moved) {
            return asset;
        }
        if (std::ranges::count(apart.settings.layers, layer, &LayerSettings::name) == 0) {
            apart.settings.layers.push_back({.name = layer, .body = LayerSettings::Body::Area});
        }
        const auto listed = std::ranges::find(apart.assets, asset.get(), &Shared<Asset>::get);
        if (listed != apart.assets.end() && !taken.contains(asset.get())) {
            return *listed = std::move(*moved);
        }
        if (moved->name.empty()) {
            return std::move(*moved);
        }
        moved->name = names.take(moved->name + ' ' + layer);
        return apart.assets.emplace_back(std::move(*moved));
    };
    std::map<std::pair<const Asset*, std::string>, Shared<Asset>> copies;
    for (Sprite& sprite : apart.sprites) {
        if (goesApart(sprite)) {
            const std::string& own = mapLayers[sprite.mapLayer].name;
            const std::string layer = own.empty() || listsLayer(solid, own) ? "passable" : own;
            const auto [copy, isNew] = copies.try_emplace({sprite.asset.get(), layer});
            sprite.asset = isNew ? copy->second = copyFor(sprite.asset, layer) : copy->second;
        }
    }
    return apart;
}

} // namespace graze
