#include "words/event_text.h"

#include <algorithm>

namespace graze::app {

bool hasFramesOrLayers(const Scene& scene)
{
    const auto isNamed = [usual = Collider().layer](const Collider& collider) { return collider.layer != usual; };
    return std::ranges::any_of(scene.sprites, [&](const Sprite& sprite) {
        return sprite.asset->frames > 1 || std::ranges::any_of(*sprite.asset->colliders, isNamed);
    });
}

std::string framesText(const Event& event)
{
    return std::to_string(event.frameA) + " × " + std::to_string(event.frameB);
}

std::string layersText(const Scene& scene, const Event& event)
{
    std::string text;
    for (const auto& [a, b] : layersThatMet(scene, event)) {
        text.append(text.empty() ? "" : ", ").append(a).append(" × ").append(b);
    }
    return text;
}

} // namespace graze::app
