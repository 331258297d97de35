#include "document/level_settings.h"

#include <graze/experimental/layer_list.h>
#include <graze/experimental/level.h>
#include <graze/experimental/tile_map.h>

#include <algorithm>
#include <optional>

namespace graze::app {

bool canBeBody(const Scene& scene, const Sprite& sprite)
{
    const std::vector<Collider>& colliders = sprite.asset->collidersOrDefault();
    return colliders.empty()
               ? isMapTile(scene, sprite)
               : std::ranges::any_of(colliders, [&](const Collider& each) { return each.existsOn(sprite.frame); });
}

LevelSettings usableLevelSettings(const Scene& scene)
{
    LevelSettings settings = scene.settings.level;
    if (const std::optional<SpriteId> body = scene.find(settings.body);
        !body || !canBeBody(scene, scene.sprites[*body])) {
        settings.body.clear();
    }
    return settings;
}

void guessSolidLayers(Scene& scene)
{
    if (!scene.settings.map) {
        return;
    }
    std::string walls;
    for (const LevelLayer& layer : levelLayers(scene)) {
        if (listsLayer(scene.settings.level.layer, layer.name)) {
            return;
        }
        if (solidityOf({layer.name}) == Solidity::Solid) {
            walls = withLayer(walls, layer.name);
        }
    }
    if (!walls.empty()) {
        scene.settings.level.layer = walls;
    }
}

} // namespace graze::app
