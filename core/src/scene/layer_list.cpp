#include <graze/experimental/layer_list.h>

#include "base/text.h"

#include <graze/experimental/tile_map.h>

#include <algorithm>

namespace graze {
namespace {

bool mentions(const std::string& name, std::initializer_list<std::string_view> words)
{
    const std::string lower = lowerAscii(name);
    return std::ranges::any_of(words, [&](std::string_view word) { return lower.find(word) != std::string::npos; });
}

} // namespace

bool listsLayer(std::string_view list, std::string_view layer)
{
    for (std::size_t start = 0; start + layer.size() <= list.size();) {
        const std::size_t end = start + layer.size();
        if (list.substr(start, layer.size()) == layer && (end == list.size() || list[end] == '+')) {
            return true;
        }
        start = std::min(list.find('+', start), list.size()) + 1;
    }
    return false;
}

std::string withLayer(const std::string& list, const std::string& layer)
{
    return list.empty() ? layer : list + '+' + layer;
}

std::string firstLayerOf(const std::string& list)
{
    return list.substr(0, list.find('+', 1));
}

bool isOnPassableLayer(const Scene& scene, const Sprite& sprite)
{
    const TileMap& map = *scene.settings.map;
    return isOnMap(sprite, map) && map.layers[sprite.mapLayer].passable;
}

bool isLevelWall(const Scene& scene, const Sprite& sprite, const Collider& collider)
{
    return listsLayer(scene.settings.level.layer, collider.layer) && !isOnPassableLayer(scene, sprite);
}

Solidity solidityOf(std::initializer_list<std::string> names)
{
    for (const std::string& name : names) {
        if (mentions(name,
                     {"water", "lava", "ladder", "spike", "hazard", "trigger", "back", "decor", "empty", "walkable"})) {
            return Solidity::Passable;
        }
        if (mentions(name, {"wall", "solid", "colli", "block", "obstacle", "墙", "牆", "碰撞"})) {
            return Solidity::Solid;
        }
    }
    return Solidity::Unknown;
}

} // namespace graze
