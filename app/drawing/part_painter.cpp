#include "drawing/part_painter.h"

#include "drawing/paths.h"
#include "drawing/sprite_painter.h"

#include <QPainter>

namespace graze::app {

QPainterPath pathOfPart(const Sprite& sprite, Part part, const Camera& camera)
{
    const Shape shape = placed(shapeOf(*sprite.asset, part), sprite.placement());
    if (part.kind == Part::Kind::Collider) {
        return pathOf(shape, camera);
    }
    const QPointF at = camera.toView(bounds(shape).center());
    QPainterPath cross = linePath(at - QPointF(4, 4), at + QPointF(4, 4));
    cross.addPath(linePath(at - QPointF(4, -4), at + QPointF(4, -4)));
    return cross;
}

QColor colorOfPart(const SceneSettings& settings, const Asset& asset, Part part, const QColor& ink)
{
    return part.kind == Part::Kind::Point ? ink : layerColor(settings, asset.collidersOrDefault()[part.index].layer);
}

void paintGhost(QPainter& painter, const Sight& sight, const SceneSettings& settings, const Sprite& sprite,
                ArtCache& cache, double opacity)
{
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setOpacity(opacity);
    paintSprite(painter, sprite, sight.camera, cache);
    painter.setOpacity(2 * opacity);
    for (const Part part : partsOn(*sprite.asset, sprite.frame)) {
        painter.strokePath(pathOfPart(sprite, part, sight.camera),
                           QPen(colorOfPart(settings, *sprite.asset, part, sight.theme.ink), 1, Qt::DotLine));
    }
    painter.setOpacity(1);
}

} // namespace graze::app
