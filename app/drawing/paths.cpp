#include "drawing/paths.h"

#include "drawing/outlines.h"
#include "drawing/text_size.h"

#include <graze/experimental/basics.h>
#include <graze/experimental/match.h>
#include <graze/polygon.h>

#include <QPainter>

namespace graze::app {
namespace {

/// Continues the path from `center + spoke`. Qt's quarter-circle curves are pixels off on a large circle, so the
/// pieces get shorter as the radius grows.
void addArc(QPainterPath& path, Vec2 center, Vec2 spoke, double sweep, const Camera& camera)
{
    const double longest = length(spoke) * camera.zoom > 400 ? 15 : 90;
    const int pieces = std::max(1, static_cast<int>(std::ceil(std::abs(sweep) / longest)));
    const double step = sweep / pieces;
    const double handle = 4.0 / 3 * std::tan(toRadians(step) / 4);
    for (int i = 0; i < pieces; ++i) {
        const Vec2 next = rotated(spoke, step);
        path.cubicTo(camera.toView(center + spoke + perpendicular(spoke) * handle),
                     camera.toView(center + next - perpendicular(next) * handle), camera.toView(center + next));
        spoke = next;
    }
}

void addEdge(QPainterPath& path, const Edge& edge, const Camera& camera)
{
    if (edge.radius > 0) {
        addArc(path, edge.center, edge.from - edge.center, edge.sweep, camera);
    } else {
        path.lineTo(camera.toView(edge.to));
    }
}

void addLoop(QPainterPath& path, std::span<const Vec2> points, const Camera& camera)
{
    path.moveTo(camera.toView(points.front()));
    for (const Vec2 point : points.subspan(1)) {
        path.lineTo(camera.toView(point));
    }
}

} // namespace

QPainterPath pathOf(const Shape& shape, const Camera& camera)
{
    QPainterPath path;
    match(
        shape, [&](const Rect& rect) { addLoop(path, corners(rect), camera); },
        [&](const Circle& circle) {
            path.moveTo(camera.toView(circle.center + Vec2{circle.radius, 0}));
            addArc(path, circle.center, {circle.radius, 0}, 360, camera);
        },
        [&](const Capsule& capsule) {
            const Vec2 side = perpendicular(unitOr(capsule.to - capsule.from, {1, 0})) * capsule.radius;
            path.moveTo(camera.toView(capsule.from + side));
            addArc(path, capsule.from, side, 180, camera);
            path.lineTo(camera.toView(capsule.to - side));
            addArc(path, capsule.to, -side, 180, camera);
        },
        [&](const Polygon& polygon) {
            if (!polygon.points.empty()) {
                addLoop(path, polygon.points, camera);
            }
        });
    if (!isPolyline(shape)) {
        path.closeSubpath();
    }
    return path;
}

QPainterPath pathOfGrown(std::span<const Vec2> core, double radius, const Camera& camera)
{
    if (radius > 0 && core.size() <= 2) {
        return pathOf(Capsule{core.front(), core.back(), radius}, camera);
    }
    const auto outward = [&](std::size_t side) {
        return -perpendicular(unitOr(core[(side + 1) % core.size()] - core[side], {1, 0})) * radius;
    };
    QPainterPath path(camera.toView(core.front() + outward(0)));
    for (std::size_t side = 0; side < core.size(); ++side) {
        const std::size_t next = (side + 1) % core.size();
        path.lineTo(camera.toView(core[next] + outward(side)));
        if (radius > 0) {
            addArc(path, core[next], outward(side),
                   std::remainder(angleOf(outward(next)) - angleOf(outward(side)), 360), camera);
        }
    }
    path.closeSubpath();
    return path;
}

QPainterPath pathOf(const Region& region, const Camera& camera)
{
    QPainterPath path;
    path.setFillRule(Qt::WindingFill);
    for (const auto& piece : region.pieces) {
        for (const Edge& edge : piece) {
            if (&edge == &piece.front()) {
                path.moveTo(camera.toView(edge.from));
            }
            addEdge(path, edge, camera);
        }
        path.closeSubpath();
    }
    return path;
}

QPainterPath outlineOf(std::span<const Edge> edges, const Camera& camera)
{
    QPainterPath path;
    for (const Edge& edge : edges) {
        if (edge.seam) {
            continue;
        }
        const QPointF start = camera.toView(edge.from);
        if (path.isEmpty() || path.currentPosition() != start) {
            path.moveTo(start);
        }
        addEdge(path, edge, camera);
    }
    return path;
}

QPainterPath linePath(QPointF from, QPointF to)
{
    QPainterPath path(from);
    path.lineTo(to);
    return path;
}

Shape frameShape(const Sprite& sprite)
{
    const Vec2 size = sprite.asset->frameSize();
    return placed(Rect{0, 0, size.x, size.y}, sprite.placement());
}

Box frameBounds(const Sprite& sprite)
{
    return frameBounds(sprite.asset->frameSize(), sprite.placement());
}

Box frameBounds(const Scene& scene, std::span<const SpriteId> ids)
{
    Box all = frameBounds(scene.sprites[ids.front()]);
    for (const SpriteId id : ids.subspan(1)) {
        all = united(all, frameBounds(scene.sprites[id]));
    }
    return all;
}

Box sceneBounds(const Scene& scene)
{
    Box all = scene.settings.world.box();
    for (const Sprite& sprite : scene.sprites) {
        all = united(all, frameBounds(sprite));
    }
    return all;
}

void strokeWithHalo(QPainter& painter, const QPainterPath& path, const QPen& pen, const QColor& halo)
{
    strokeInView(painter, path, overHalo(pen, halo));
}

void drawArrow(QPainter& painter, QPointF from, QPointF to, const QColor& color, const QColor& halo)
{
    const Vec2 along = unitOr({to.x() - from.x(), to.y() - from.y()}, {1, 0});
    QPainterPath path = linePath(from, to);
    const Vec2 left = rotated(along, 150) * (8 * lineScale());
    const Vec2 right = rotated(along, -150) * (8 * lineScale());
    path.moveTo(to + QPointF(left.x, left.y));
    path.lineTo(to);
    path.lineTo(to + QPointF(right.x, right.y));
    strokeWithHalo(painter, path, QPen(color, 2, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin), halo);
}

void drawDot(QPainter& painter, QPointF at, const QColor& color, const QColor& halo)
{
    painter.setPen(Qt::NoPen);
    const double radius = 3 * lineScale();
    painter.setBrush(halo);
    painter.drawEllipse(at, radius + 1.5, radius + 1.5);
    painter.setBrush(color);
    painter.drawEllipse(at, radius, radius);
}

} // namespace graze::app
