#include "drawing/contact_painter.h"

#include "drawing/one_way_marks.h"
#include "drawing/paths.h"
#include "drawing/tile_outlines.h"
#include "words/explanation_text.h"

#include <graze/experimental/inspect.h>
#include <graze/methods.h>

#include <QPaintEngine>
#include <QPainter>

namespace graze::app {
namespace {

/// A selection larger than this is a crowd of its own.
constexpr std::size_t mostInFullDetail = 12;

QColor overlapFill(const Theme& theme)
{
    return withAlpha(theme.overlap, 225);
}

/// The fill and its hatch in one, many stripes wide, because a small tile is slow to repeat over a large region.
QBrush hatchedBrush(const Sight& sight)
{
    const int period = qRound(7 * sight.pixelRatio);
    QImage tile(16 * period, period, QImage::Format_ARGB32_Premultiplied);
    tile.fill(overlapFill(sight.theme));
    QPainter lines(&tile);
    lines.setRenderHint(QPainter::Antialiasing);
    lines.setPen(QPen(sight.theme.hatch, 1.3 * sight.pixelRatio));
    for (int x = 0; x <= tile.width() + period; x += period) {
        lines.drawLine(x + period, -period, x - 2 * period, 2 * period);
    }
    lines.end();
    QBrush brush(tile);
    brush.setTransform(QTransform::fromScale(1 / sight.pixelRatio, 1 / sight.pixelRatio));
    return brush;
}

void strokeOutline(QPainter& painter, const Sight& sight, const QPainterPath& path, const QColor& color, bool hit,
                   bool full)
{
    painter.setRenderHint(QPainter::Antialiasing, full || sight.sprites.size() <= 150);
    if (!full) {
        painter.strokePath(path, QPen(color, 0, hit || sight.detail != Detail::Full ? Qt::SolidLine : Qt::DashLine));
        return;
    }
    QPen pen = sight.theme.pen(hit ? Relation::Overlapping : Relation::Apart, 1.5);
    pen.setColor(color);
    strokeWithHalo(painter, path, pen, sight.theme.paper);
}

void paintTested(QPainter& painter, const Sight& sight, SpriteId id, bool full)
{
    const Scene& scene = sight.world.scene();
    const Sprite& sprite = scene.sprites[id];
    const bool hit = sight.showsHits && isHit(sight.world, id);
    const QColor plain = layerColor(scene.settings, "default");
    painter.setOpacity(sprite.visible ? 1 : 0.35);
    if (infoOf(scene.settings.method).usesPixels() && (full || sight.detail == Detail::Full)) {
        const QPainterPath edge = outlineOf(pixelOutline(sight.world, id, sight.camera.visible()), sight.camera);
        painter.setRenderHint(QPainter::Antialiasing, false);
        painter.strokePath(edge, QPen(plain, sight.camera.zoom > 1.5 ? 2 : sight.hairline()));
    }
    for (const TestedShape& tested : paintIfMany(painter, sight, sprite, testedShapes(sight.world, id))) {
        QPainterPath path;
        if (infoOf(scene.settings.method).ignoresHeight) {
            const QRectF frame = sight.camera.toView(bounds(tested.shape));
            const QRectF strip(frame.left(), -4, frame.width(), sight.camera.size.height() + 8);
            path.addRect(strip);
            if (full) {
                painter.fillRect(strip & sight.camera.viewRect(), withAlpha(plain, 16));
            }
        } else {
            path = pathOf(tested.shape, sight.camera);
        }
        const QColor color =
            tested.collider < 0 ? plain
                                : layerColor(scene.settings, sprite.asset->collidersOrDefault()[tested.collider].layer);
        strokeOutline(painter, sight, path, color, hit, full);
        if (tested.collider >= 0 && sprite.asset->collidersOrDefault()[tested.collider].oneWay) {
            paintOneWayMarks(painter, path, color, sight.theme.paper);
        }
    }
    painter.setOpacity(1);
}

/// Gives the region's bounds in the view.
QRectF paintRegion(QPainter& painter, const Sight& sight, const SpriteContact& contact, const QBrush* hatch)
{
    QPainterPath fill;
    QPainterPath outline;
    bool isLine = false;
    if (infoOf(contact.method).usesPixels()) {
        for (const Box& run : sharedPixels(sight.world, contact.pair, sight.camera.visible())) {
            fill.addRect(sight.camera.toView(run));
        }
    } else {
        const Region region = sight.world.region(contact);
        fill = pathOf(region, sight.camera);
        isLine = region.area == 0;
        for (const auto& piece : region.pieces) {
            outline.addPath(outlineOf(piece, sight.camera));
        }
    }
    // A strip covers whole sprites, which must still show through.
    painter.setOpacity(infoOf(contact.method).ignoresHeight ? 0.55 : 1);
    painter.setRenderHint(QPainter::Antialiasing, false);
    if (hatch != nullptr && painter.paintEngine()->type() == QPaintEngine::SVG) {
        painter.fillPath(fill, overlapFill(sight.theme));
        painter.fillPath(fill, QBrush(sight.theme.hatch, Qt::BDiagPattern));
    } else {
        painter.fillPath(fill, hatch != nullptr ? *hatch : overlapFill(sight.theme));
    }
    if (hatch != nullptr || isLine) {
        painter.setRenderHint(QPainter::Antialiasing);
        const double width = isLine && hatch != nullptr ? 6 : 2;
        painter.strokePath(outline, QPen(sight.theme.overlap, width, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    }
    painter.setOpacity(1);
    return fill.boundingRect();
}

} // namespace

QPointF paintCenterLine(QPainter& painter, const Sight& sight, const SpriteContact& contact)
{
    const QPointF a = sight.camera.toView(contact.centerA);
    const QPointF b = sight.camera.toView(contact.centerB);
    const QPen pen = sight.theme.pen(contact.relation, 2);
    painter.setRenderHint(QPainter::Antialiasing);
    strokeWithHalo(painter, linePath(a, b), pen, sight.theme.paper);
    drawDot(painter, a, pen.color(), sight.theme.paper);
    drawDot(painter, b, pen.color(), sight.theme.paper);
    return (a + b) / 2;
}

void paintTestedOnly(QPainter& painter, const Sight& sight)
{
    for (const SpriteId id : sight.detail == Detail::Dots ? std::vector<SpriteId>() : sight.sprites) {
        paintTested(painter, sight, id, sight.detail == Detail::Full);
    }
}

void paintContacts(QPainter& painter, const Sight& sight, Labels& labels, std::optional<Pair> explained)
{
    const bool full = sight.detail == Detail::Full;
    std::vector<Pair> inFull = full ? sight.hits : std::vector<Pair>();
    if (sight.detail == Detail::Dots) {
        paintTestedScenery(painter, sight);
    } else {
        for (const SpriteId id : sight.sprites) {
            // Wide lines with a halo cost five times as much as thin ones.
            const bool selected =
                std::ranges::binary_search(sight.selection, id) && sight.selection.size() <= mostInFullDetail;
            paintTested(painter, sight, id,
                        full && (selected || sight.sprites.size() <= mostInFullDetail || sight.patient));
        }
    }
    if (!full) {
        for (const Pair pair : sight.hits) {
            for (const SpriteContact& contact : sight.world.contacts(pair)) {
                paintRegion(painter, sight, contact, nullptr);
                painter.setPen(QPen(sight.theme.overlap, 0));
                painter.drawLine(sight.camera.toView(contact.centerA), sight.camera.toView(contact.centerB));
            }
        }
        for (const SpriteId id : sight.selection.first(std::min(sight.selection.size(), mostInFullDetail))) {
            paintTested(painter, sight, id, true);
            for (const SpriteId other : sight.world.hitsOf(id)) {
                const Pair pair{std::min(id, other), std::max(id, other)};
                if (inFull.size() < mostInFullDetail && std::ranges::find(inFull, pair) == inFull.end()) {
                    inFull.push_back(pair);
                }
            }
        }
    }

    if (full) {
        for (const SpriteId id : sight.sprites) {
            labels.avoid(sight.camera.toView(frameBounds(sight.world.scene().sprites[id])));
        }
    }
    const QBrush hatch = hatchedBrush(sight);
    std::vector<SpriteContact> lines;
    for (const Pair pair : inFull) {
        for (const SpriteContact& contact : sight.world.contacts(pair)) {
            labels.keepClear(paintRegion(painter, sight, contact, &hatch));
            if (pair != explained) {
                lines.push_back(contact);
            }
        }
    }
    for (const SpriteContact& contact : lines) {
        labels.add(distanceText(contact), paintCenterLine(painter, sight, contact), sight.theme.color(contact.relation),
                   Labels::Rank::Other);
    }
}

} // namespace graze::app
