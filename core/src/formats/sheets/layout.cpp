#include "formats/sheets/layout.h"

#include <algorithm>
#include <cmath>

namespace graze {

void layOut(Scene& scene)
{
    constexpr double gap = 16;
    double area = 0;
    for (const Sprite& sprite : scene.sprites) {
        const Vec2 size = sprite.asset->frameSize();
        area += (size.x + gap) * (size.y + gap);
    }
    WorldSize& world = scene.settings.world;
    const double rowWidth = std::max(world.width, std::sqrt(area * world.width / world.height));
    Vec2 next{gap, gap};
    double bottom = 0;
    for (Sprite& sprite : scene.sprites) {
        const Vec2 size = sprite.asset->frameSize();
        if (next.x > gap && next.x + size.x + gap > rowWidth) {
            next = {gap, bottom + gap};
        }
        sprite.position = next;
        next.x += size.x + gap;
        bottom = std::max(bottom, next.y + size.y);
        world.width = std::max(world.width, next.x);
        world.height = std::max(world.height, bottom + gap);
    }
}

} // namespace graze
