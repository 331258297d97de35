#include "canvas/bench_painter.h"

#include "drawing/jagged_fill.h"
#include "drawing/one_way_marks.h"
#include "drawing/outlines.h"
#include "drawing/part_painter.h"
#include "drawing/paths.h"
#include "drawing/sprite_painter.h"

#include <graze/experimental/basics.h>
#include <graze/experimental/polylines.h>
#include <graze/experimental/tile_map.h>

#include <QPainter>

#include <algorithm>
#include <set>

namespace graze::app {
namespace {

constexpr double zoomOfPixelGrid = 8;
constexpr std::size_t mostNamedParts = 12;

/// Near the top left of `area`, which bounds the shape, or at the shape's highest point where it does not reach there.
QPointF nameAnchor(const QPainterPath& path, const QRectF& area)
{
    const QPointF corner = area.topLeft() + QPointF(std::min(area.width() / 2, 16.0), 0);
    if (path.contains(corner + QPointF(0, std::min(area.height() / 2, 2.0)))) {
        return corner;
    }
    const QPolygonF outline = path.toFillPolygon();
    return outline.isEmpty() ? corner : *std::ranges::min_element(outline, {}, &QPointF::y);
}

void paintPixelGrid(QPainter& painter, const Sight& sight, const Box& frame)
{
    const Box shown = sharedBox(frame, sight.camera.visible());
    if (shown.width() <= 0 || shown.height() <= 0) {
        return;
    }
    const QRectF area = sight.camera.toView(shown);
    const QColor color = withAlpha(sight.theme.ink, 12);
    for (int x = static_cast<int>(std::ceil(shown.left)); x < shown.right; ++x) {
        painter.fillRect(QRectF(sight.camera.toView(Vec2{double(x), shown.top}), QSizeF(1, area.height())), color);
    }
    for (int y = static_cast<int>(std::ceil(shown.top)); y < shown.bottom; ++y) {
        painter.fillRect(QRectF(sight.camera.toView(Vec2{shown.left, double(y)}), QSizeF(area.width(), 1)), color);
    }
}

/// Outlines the colliders together if too many are in view to draw them singly. Gives the parts that are left to draw:
/// the points, and the picked colliders while those are few.
std::vector<Part> outlineIfMany(QPainter& painter, const Sight& sight, const Workbench& bench, std::vector<Part> parts)
{
    const Sprite sprite = bench.sprite();
    const Placement placement = sprite.placement();
    const auto shapeInWorld = [&](Part part) { return placed(shapeOf(*sprite.asset, part), placement); };
    if (parts.size() > mostDrawnSingly) {
        std::erase_if(parts, [&](Part part) { return !isInView(shapeInWorld(part), sight.camera); });
    }
    if (parts.size() <= mostDrawnSingly) {
        return parts;
    }
    const std::set<Part> picked(bench.picks().parts.begin(), bench.picks().parts.end());
    Outlines outlines(sight.camera);
    Outlines pickedOutlines(sight.camera);
    std::vector<Part> left;
    for (const Part part : parts) {
        const bool isPicked = picked.contains(part);
        if (part.kind == Part::Kind::Point || (isPicked && picked.size() <= mostDrawnSingly)) {
            left.push_back(part);
            continue;
        }
        const Collider& collider = sprite.asset->collidersOrDefault()[part.index];
        const Shape shape = shapeInWorld(part);
        outlines.add(shape, layerColor(bench.document().scene().settings, collider.layer), collider.oneWay);
        if (isPicked) {
            pickedOutlines.add(shape, sight.theme.selection.darker(130));
        }
    }
    // On both sides of the line, because the outlines of what the method tests are drawn over it.
    for (const double aside : {-1, 1}) {
        painter.translate(aside, aside);
        pickedOutlines.paint(painter, sight.theme.paper);
        painter.translate(-aside, -aside);
    }
    outlines.paint(painter, sight.theme.paper);
    painter.setRenderHint(QPainter::Antialiasing);
    return left;
}

} // namespace

Box stageBounds(const Asset& asset)
{
    const Vec2 size = asset.frameSize();
    Box area{0, 0, size.x, size.y};
    for (const Collider& collider : asset.collidersOrDefault()) {
        area = united(area, bounds(collider.shape(size)));
    }
    return grown(area, std::min(area.width(), area.height()) / 8);
}

void paintStage(QPainter& painter, const Sight& sight, const Workbench& bench)
{
    const Box frame = frameBounds(bench.sprite());
    painter.setRenderHint(QPainter::Antialiasing, false);
    painter.fillRect(sight.camera.viewRect(), sight.theme.backdrop);
    painter.fillRect(sight.camera.toView(frame) & sight.camera.viewRect(), sight.theme.world);
    if (sight.camera.zoom >= zoomOfPixelGrid) {
        paintPixelGrid(painter, sight, frame);
    }
}

void paintOnionSkin(QPainter& painter, const Sight& sight, const Workbench& bench, ArtCache& cache)
{
    const std::vector<int> order = bench.frames();
    const int count = static_cast<int>(order.size());
    for (const int offset : {-1, 1}) {
        Sprite neighbor = bench.sprite();
        neighbor.frame = order[(bench.placeOf(bench.frame()) + count + offset) % count];
        paintGhost(painter, sight, bench.document().scene().settings, neighbor, cache, 0.3);
    }
}

void paintParts(QPainter& painter, const Sight& sight, const Workbench& bench, Labels& labels)
{
    const Sprite sprite = bench.sprite();
    const Asset& asset = *sprite.asset;
    painter.setRenderHint(QPainter::Antialiasing);
    const QPainterPath frame = pathOf(frameShape(sprite), sight.camera);
    if (isMapTile(bench.document().scene(), sprite)) {
        // Nothing else tells a tile from its neighbors.
        strokeWithHalo(painter, frame, QPen(sight.theme.selection, 1, Qt::DashLine), sight.theme.paper);
    } else {
        painter.strokePath(frame, QPen(withAlpha(sight.theme.apart, 150), sight.hairline(), Qt::DotLine));
    }
    const std::vector<Part> parts = bench.shownParts();
    for (const Part part : outlineIfMany(painter, sight, bench, parts)) {
        const bool picked = bench.picks().has(part);
        const bool isPoint = part.kind == Part::Kind::Point;
        const QPainterPath path = pathOfPart(sprite, part, sight.camera);
        const QColor color = colorOfPart(bench.document().scene().settings, asset, part,
                                         picked ? sight.theme.selection : sight.theme.ink);
        const bool standsIn = !isPoint && !asset.colliders && asset.hasImage();
        if (!isPoint && !isPolyline(asset.collidersOrDefault()[part.index])) {
            fillJagged(painter, sight.camera, path, withAlpha(color, picked ? 60 : (standsIn ? 0 : 30)));
        }
        strokeWithHalo(painter, path,
                       QPen(color, picked ? 2.5 : 1.5, isTweened(asset, part) ? Qt::DashLine : Qt::SolidLine),
                       sight.theme.paper);
        if (!isPoint && asset.collidersOrDefault()[part.index].oneWay) {
            paintOneWayMarks(painter, path, color, sight.theme.paper);
        }
        const bool hasName = isPoint || !asset.collidersOrDefault()[part.index].name.empty();
        if (hasName && (picked || parts.size() <= mostNamedParts)) {
            const QRectF area = path.boundingRect();
            labels.avoid(area);
            labels.add(QString::fromStdString(bench.trackOf(part).name),
                       isPoint ? area.center() : nameAnchor(path, area), color, Labels::Rank::Other);
        }
    }
}

} // namespace graze::app
