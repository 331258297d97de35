#include "drawing/sight.h"

namespace graze::app {

Sight::Sight(const World& shown, const Camera& view, const Theme& colors, double ratio, std::size_t patience)
    : world(shown), camera(view), theme(colors), pixelRatio(ratio), patient(patience > 1),
      sprites(shown.spritesIn(view.visible()))
{
    const std::size_t count = sprites.size() / patience;
    if (count > 700) {
        return;
    }
    detail = Detail::Outlines;
    if (count > 300) {
        return;
    }
    const std::size_t mostHits = 500 * patience;
    hits = world.hitsIn(camera.visible(), mostHits);
    if (hits.size() == mostHits) {
        hits.clear();
        return;
    }
    detail = count <= 40 && hits.size() <= 14 * patience ? Detail::Full : Detail::Regions;
}

} // namespace graze::app
