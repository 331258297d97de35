#include "document/level_settings.h"

#include <algorithm>
#include <optional>

namespace graze::app {

bool canBeBody(const Sprite& sprite)
{
    return std::ranges::any_of(sprite.asset->collidersOrDefault(),
                               [&](const Collider& collider) { return collider.existsOn(sprite.frame); });
}

LevelSettings usableLevelSettings(const Scene& scene)
{
    LevelSettings settings = scene.settings.level;
    if (const std::optional<SpriteId> body = scene.find(settings.body); !body || !canBeBody(scene.sprites[*body])) {
        settings.body.clear();
    }
    return settings;
}

} // namespace graze::app
