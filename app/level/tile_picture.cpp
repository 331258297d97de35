#include "level/tile_picture.h"

#include "drawing/paths.h"
#include "drawing/sprite_painter.h"
#include "drawing/theme.h"

#include <QPainter>

namespace graze::app {

void paintTile(QPainter& painter, const QRect& area, const Shared<Asset>& tile, const SceneSettings& settings,
               const QPalette& palette, ArtCache& cache)
{
    const Theme theme = Theme::of(palette);
    painter.save();
    painter.setClipRect(area, Qt::IntersectClip);
    painter.fillRect(area, theme.backdrop);
    const Camera camera = paintFrameIn(painter, area.adjusted(1, 1, -1, -1), tile, 0, cache);
    painter.setRenderHint(QPainter::Antialiasing);
    for (const Collider& collider : tile->collidersOrDefault()) {
        if (collider.existsOn(0)) {
            strokeWithHalo(painter, pathOf(collider.shape(tile->frameSize()), camera),
                           QPen(layerColor(settings, collider.layer), 1.5), theme.paper);
        }
    }
    painter.restore();
    cache.trim();
}

} // namespace graze::app
