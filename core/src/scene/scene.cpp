#include "base/text.h"

#include <graze/scene.h>

#include <array>

namespace graze {
namespace {

constexpr std::array<std::string_view, 5> methodIds{"span", "box", "distance", "shape", "pixel"};

} // namespace

std::string_view methodId(Method method)
{
    return methodIds.at(static_cast<std::size_t>(method));
}

std::optional<Method> methodFromId(std::string_view id)
{
    for (std::size_t i = 0; i < methodIds.size(); ++i) {
        if (equalsIgnoringCase(id, methodIds[i])) {
            return static_cast<Method>(i);
        }
    }
    return std::nullopt;
}

Placement Sprite::placement() const
{
    return {position, asset->pivotOrCenter(), scale, rotation, flipX, flipY};
}

bool SceneSettings::ignores(std::string_view layerA, std::string_view layerB) const
{
    return std::ranges::any_of(ignore, [&](const auto& pair) {
        return (pair.first == layerA && pair.second == layerB) || (pair.first == layerB && pair.second == layerA);
    });
}

std::optional<SpriteId> Scene::find(std::string_view name) const
{
    const auto found = std::ranges::find(sprites, name, &Sprite::name);
    if (found == sprites.end()) {
        return std::nullopt;
    }
    return static_cast<SpriteId>(found - sprites.begin());
}

} // namespace graze
