#include "drawing/level_painter.h"

#include "drawing/paths.h"
#include "drawing/tile_outlines.h"

#include <graze/experimental/basics.h>
#include <graze/experimental/layer_list.h>

#include <QPaintEngine>
#include <QPainter>

#include <algorithm>

namespace graze::app {
namespace {

/// What lies on the art is the same in both themes, as the art is.
constexpr QRgb levelShadow = 0x10141c;
constexpr QRgb solidColor = 0x0aa39a;
constexpr QRgb solidEdgeColor = 0x79f6ef;
constexpr QRgb reachColor = 0xffd83d;

/// Where a point lies beyond the area, as a bit for each side.
unsigned sidesPassed(Vec2 point, const Box& area)
{
    return (point.x < area.left ? 1U : 0U) | (point.x > area.right ? 2U : 0U) | (point.y < area.top ? 4U : 0U) |
           (point.y > area.bottom ? 8U : 0U);
}

/// Leaves out the points that make no difference in view: those between two others beyond the same side, and those
/// on the pixel of the last.
void addPointsInView(QPainterPath& path, std::span<const Vec2> points, const Camera& camera, const Box& area)
{
    Vec2 last = points.front();
    path.moveTo(camera.toView(last));
    for (std::size_t i = 1; i < points.size(); ++i) {
        if (i + 1 < points.size() &&
            ((sidesPassed(last, area) & sidesPassed(points[i], area) & sidesPassed(points[i + 1], area)) != 0 ||
             length(points[i] - last) * camera.zoom < 0.5)) {
            continue;
        }
        last = points[i];
        path.lineTo(camera.toView(last));
    }
}

Box areaAround(const Camera& camera)
{
    return grown(camera.visible(), 8 / camera.zoom);
}

QPainterPath loopsInView(std::span<const LevelOutline> loops, const Camera& camera)
{
    const Box area = areaAround(camera);
    QPainterPath path;
    for (const LevelOutline& loop : loops) {
        if (meets(loop.bounds, area)) {
            addPointsInView(path, loop.points, camera, area);
            path.closeSubpath();
        }
    }
    return path;
}

void strokeSolidEdge(QPainter& painter, const QPainterPath& path, double width)
{
    painter.setRenderHint(QPainter::Antialiasing);
    strokeWithHalo(painter, path, QPen(QColor(solidEdgeColor), width, Qt::SolidLine, Qt::FlatCap, Qt::MiterJoin),
                   levelShadow);
}

/// Many dots wide, because a small tile is slow to repeat over a large region.
QBrush dottedBrush(const Sight& sight)
{
    const int period = qRound(16 * sight.pixelRatio);
    const int dot = qRound(2 * sight.pixelRatio);
    QImage tile(16 * period, period, QImage::Format_ARGB32_Premultiplied);
    tile.fill(withAlpha(reachColor, 48));
    QPainter dots(&tile);
    for (int i = 0; i < 32; ++i) {
        const QRect place(i / 2 * period + i % 2 * (period / 2), i % 2 * (period / 2), dot, dot);
        dots.fillRect(place.translated(1, 1), withAlpha(levelShadow, 70));
        dots.fillRect(place, withAlpha(reachColor, 230));
    }
    dots.end();
    QBrush brush(tile);
    brush.setTransform(QTransform::fromScale(1 / sight.pixelRatio, 1 / sight.pixelRatio));
    return brush;
}

} // namespace

void paintSolid(QPainter& painter, const Sight& sight, const LevelSolid& solid)
{
    const QPainterPath loops = loopsInView(solid.outlines, sight.camera);
    painter.setRenderHint(QPainter::Antialiasing, false);
    painter.fillPath(loops, withAlpha(solidColor, 125));
    strokeSolidEdge(painter, loops, 1.5);

    const Box area = areaAround(sight.camera);
    QPainterPath chains;
    for (const LevelChain& chain : solid.chains) {
        if (meets(boundsOfPoints(chain.points), area)) {
            addPointsInView(chains, chain.points, sight.camera, area);
        }
    }
    strokeSolidEdge(painter, chains, 3);
}

void paintReach(QPainter& painter, const Sight& sight, const LevelReach& reach)
{
    const QPainterPath region = loopsInView(reach.region, sight.camera);
    painter.setRenderHint(QPainter::Antialiasing, false);
    if (painter.paintEngine()->type() == QPaintEngine::SVG) {
        painter.fillPath(region, withAlpha(reachColor, 60));
        painter.fillPath(region, QBrush(reachColor, Qt::Dense7Pattern));
    } else {
        painter.fillPath(region, dottedBrush(sight));
    }
    painter.strokePath(region, QPen(QColor(reachColor), 0));

    if (reach.wayOut.size() > 1) {
        QPainterPath way;
        addPointsInView(way, reach.wayOut, sight.camera, areaAround(sight.camera));
        painter.setRenderHint(QPainter::Antialiasing);
        QPen dashes(Theme::light().fault, 2, Qt::SolidLine, Qt::FlatCap, Qt::RoundJoin);
        dashes.setDashPattern({4, 2});
        strokeWithHalo(painter, way, dashes, Qt::white);
    }
}

void paintLooseColliders(QPainter& painter, const Sight& sight, std::span<const SpriteId> alsoOf)
{
    const Scene& scene = sight.world.scene();
    const LevelSettings& settings = scene.settings.level;
    paintCollidersWhere(painter, sight, [&](SpriteId id, const Collider& collider) {
        const Sprite& sprite = scene.sprites[id];
        return !isLevelWall(scene, sprite, collider) || collider.oneWay || sprite.motion ||
               sprite.name == settings.body || std::ranges::binary_search(alsoOf, id);
    });
}

} // namespace graze::app
