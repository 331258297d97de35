#include "drawing/sprite_painter.h"

#include "drawing/crowd_raster.h"
#include "drawing/jagged_fill.h"
#include "drawing/outlines.h"
#include "drawing/paths.h"

#include <graze/experimental/basics.h>
#include <graze/experimental/inspect.h>
#include <graze/experimental/polylines.h>

#include <QPaintEngine>
#include <QPainter>

namespace graze::app {
namespace {

void paintGrid(QPainter& painter, const Sight& sight, double step)
{
    const Camera& camera = sight.camera;
    while (step * camera.zoom < 8) {
        step *= 2;
    }
    const auto snapped = [&](double value) { return std::round(value * sight.pixelRatio) / sight.pixelRatio; };
    const QPointF first =
        camera.toView(Vec2{std::ceil(camera.origin.x / step), std::ceil(camera.origin.y / step)} * step);
    const double spacing = step * camera.zoom;
    for (int i = 0; first.x() + i * spacing < camera.size.width(); ++i) {
        painter.fillRect(QRectF(snapped(first.x() + i * spacing), 0, sight.hairline(), camera.size.height()),
                         sight.theme.grid);
    }
    for (int i = 0; first.y() + i * spacing < camera.size.height(); ++i) {
        painter.fillRect(QRectF(0, snapped(first.y() + i * spacing), camera.size.width(), sight.hairline()),
                         sight.theme.grid);
    }
}

/// Moves the sides of an upright frame onto the device's pixels. Left to itself, Qt now and then drops a row or a
/// column, which shows as a line between two tiles.
QTransform onWholePixels(const QPainter& painter, const QTransform& toView, const QRectF& frame)
{
    const QTransform toDevice = painter.deviceTransform();
    const QTransform whole = toView * toDevice;
    const bool isUpright = (whole.m12() == 0 && whole.m21() == 0) || (whole.m11() == 0 && whole.m22() == 0);
    if (!isUpright || painter.paintEngine()->type() != QPaintEngine::Raster) {
        return toView;
    }
    // Off the half, so that two tiles round their shared side alike.
    const auto rounded = [](double value) { return std::floor(value + 0.499); };
    const QRectF exact = whole.mapRect(frame);
    const QPointF corner(rounded(exact.left()), rounded(exact.top()));
    const double width = std::max(1.0, rounded(exact.right()) - corner.x());
    const double height = std::max(1.0, rounded(exact.bottom()) - corner.y());
    return whole * QTransform::fromTranslate(-exact.left(), -exact.top()) *
           QTransform::fromScale(width / exact.width(), height / exact.height()) *
           QTransform::fromTranslate(corner.x(), corner.y()) * toDevice.inverted();
}

void paintPicture(QPainter& painter, const Sprite& sprite, const Camera& camera, ArtCache& cache)
{
    const double magnification = sprite.scale * camera.zoom * painter.deviceTransform().m11();
    const QImage& picture = cache.picture(sprite.asset, sprite.frame, magnification, sprite.color);
    const Vec2 size = sprite.asset->frameSize();
    const QTransform before = painter.transform();
    painter.setRenderHint(QPainter::SmoothPixmapTransform, magnification < 2);
    // Antialiased edges would show as seams between tiles.
    const bool smoothEdges = painter.testRenderHint(QPainter::Antialiasing);
    painter.setRenderHint(QPainter::Antialiasing, false);
    const QRectF frame(0, 0, size.x, size.y);
    painter.setTransform(onWholePixels(painter, camera.transform(sprite.placement()), frame), true);
    painter.drawImage(frame, picture);
    painter.setTransform(before);
    painter.setRenderHint(QPainter::Antialiasing, smoothEdges);
}

void paintPlaceholder(QPainter& painter, const Sprite& sprite, const Camera& camera)
{
    QPainterPath path = pathOf(frameShape(sprite), camera);
    painter.fillPath(path, QColor(128, 128, 128, 60));
    const Vec2 size = sprite.asset->frameSize();
    const QTransform toView = camera.transform(sprite.placement());
    path.addPath(toView.map(linePath({0, 0}, {size.x, size.y})));
    path.addPath(toView.map(linePath({size.x, 0}, {0, size.y})));
    painter.strokePath(path, QPen(Qt::gray, 1));
}

void paintPlainShape(QPainter& painter, const Sprite& sprite, const Camera& camera)
{
    const QColor color = toQColor(sprite.color);
    bool any = false;
    for (const Collider& collider : sprite.asset->collidersOrDefault()) {
        if (collider.existsOn(sprite.frame)) {
            const QPainterPath path =
                pathOf(placed(collider.shape(sprite.asset->frameSize()), sprite.placement()), camera);
            any = true;
            if (!isPolyline(collider)) {
                // Its border is antialiased, so the fill need not be.
                fillJagged(painter, camera, path, color);
            }
            const double width = isPolyline(collider) ? 3 : 0;
            strokeInView(painter, path, {QPen(color.darker(135), width, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin)});
        }
    }
    if (!any) {
        painter.strokePath(pathOf(frameShape(sprite), camera), QPen(Qt::gray, 0, Qt::DotLine));
    }
}

/// Where a sprite that leaps will be on the next ticks, if nothing stops it. Short steps would only blur.
void paintNextPlaces(QPainter& painter, const Sight& sight, SpriteId id)
{
    constexpr int mostPlaces = 60;
    const Sprite& sprite = sight.world.scene().sprites[id];
    const Box frame = frameBounds(sprite);
    Vec2 velocity = sprite.motion->velocity;
    if (length(velocity) < std::min(frame.width(), frame.height())) {
        return;
    }
    const std::vector<TestedShape> shapes = testedShapes(sight.world, id);
    Vec2 moved;
    for (int tick = 0; tick < mostPlaces; ++tick) {
        velocity = velocity + sprite.motion->gravity;
        moved = moved + velocity;
        const Box place = boxAround(frame.center() + moved, Vec2{frame.width(), frame.height()} / 2);
        if (const Box world = sight.world.scene().settings.world.box(); united(world, place) != world) {
            return;
        }
        const Shape shape =
            shapes.size() == 1 && !isPolyline(shapes.front().shape) ? shapes.front().shape : frameShape(sprite);
        const QPainterPath outline = pathOf(translated(shape, moved), sight.camera);
        painter.fillPath(outline, withAlpha(sight.theme.apart, 50));
        painter.strokePath(outline, QPen(withAlpha(sight.theme.apart, 170), 1));
    }
}

} // namespace

void paintBackdrop(QPainter& painter, const Sight& sight, double gridStep)
{
    const QRectF view = sight.camera.viewRect();
    const QRectF world = sight.camera.toView(sight.world.scene().settings.world.box()) & view.adjusted(-4, -4, 4, 4);
    painter.setRenderHint(QPainter::Antialiasing, false);
    painter.fillRect(view, sight.theme.backdrop);
    if (!world.isEmpty()) {
        painter.fillRect(world.adjusted(-1, -1, 1, 1), sight.theme.worldEdge);
        painter.fillRect(world, sight.theme.world);
    }
    if (gridStep > 0) {
        paintGrid(painter, sight, gridStep);
    }
}

void paintSprites(QPainter& painter, const Sight& sight, ArtCache& cache)
{
    QImage crowd;
    paintSprites(painter, sight, cache, crowd);
}

void paintSprites(QPainter& painter, const Sight& sight, ArtCache& cache, QImage& crowd)
{
    cache.trim();
    // Large sprites are few, and would look ragged from the raster.
    if (sight.detail != Detail::Full && sight.sprites.size() > 100 &&
        painter.paintEngine()->type() == QPaintEngine::Raster) {
        if (crowd.isNull()) {
            crowd = rasterizeCrowd(sight, cache);
        }
        painter.drawImage(QPointF(), crowd);
        return;
    }
    painter.setRenderHint(QPainter::Antialiasing);
    for (const SpriteId id : sight.sprites) {
        if (const Sprite& sprite = sight.world.scene().sprites[id]; sprite.visible) {
            paintSprite(painter, sprite, sight.camera, cache);
        }
    }
}

void paintSprite(QPainter& painter, const Sprite& sprite, const Camera& camera, ArtCache& cache)
{
    const double opacity = painter.opacity();
    painter.setOpacity(opacity * sprite.opacity);
    if (sprite.asset->art->image) {
        paintPicture(painter, sprite, camera, cache);
    } else if (sprite.asset->hasImage()) {
        paintPlaceholder(painter, sprite, camera);
    } else {
        paintPlainShape(painter, sprite, camera);
    }
    painter.setOpacity(opacity);
}

Camera paintFrameIn(QPainter& painter, const QRectF& area, const Shared<Asset>& asset, int frame, ArtCache& cache)
{
    const Vec2 size = asset->frameSize();
    Camera camera{.size = area.size()};
    camera.zoom = camera.zoomToFit({0, 0, size.x, size.y}, 0);
    camera.centerOn(size / 2 - Vec2{area.x(), area.y()} / camera.zoom);
    cache.trim();
    const Color color = asset->hasImage() ? Color{} : Color{170, 180, 195};
    paintSprite(painter, {.asset = asset, .frame = frame, .color = color}, camera, cache);
    return camera;
}

void paintGuides(QPainter& painter, const Sight& sight)
{
    const Scene& scene = sight.world.scene();
    // A band reaches into view from anywhere, so the index cannot find it. Large scenes show the bands of those in
    // view.
    const bool takesAll = scene.sprites.size() <= 1000;
    if (!takesAll && sight.detail == Detail::Dots) {
        return;
    }
    const QRectF world = sight.camera.toView(scene.settings.world.box());
    painter.save();
    painter.setClipRect(world & sight.camera.viewRect());
    painter.setRenderHint(QPainter::Antialiasing);
    for (std::size_t i = 0; i < (takesAll ? scene.sprites.size() : sight.sprites.size()); ++i) {
        const SpriteId id = takesAll ? static_cast<SpriteId>(i) : sight.sprites[i];
        const Sprite& sprite = scene.sprites[id];
        if (!sprite.motion->guide || sprite.motion->velocity == Vec2{}) {
            continue;
        }
        const Vec2 along = unitOr(sprite.motion->velocity, {1, 0});
        const Box frame = frameBounds(sprite);
        const double width = std::abs(along.y) * frame.width() + std::abs(along.x) * frame.height();
        const double reach = 2 * (scene.settings.world.width + scene.settings.world.height);
        const Vec2 center = frame.center();
        const QPainterPath band =
            pathOf(Rect{center.x - reach, center.y - width / 2, 2 * reach, width, angleOf(along)}, sight.camera);
        painter.fillPath(band, withAlpha(sight.theme.apart, 14));
        painter.strokePath(band, QPen(withAlpha(sight.theme.apart, 130), 1, Qt::DashLine));
        paintNextPlaces(painter, sight, id);
    }
    painter.restore();
}

} // namespace graze::app
