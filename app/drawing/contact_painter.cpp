#include "drawing/contact_painter.h"

#include "drawing/jagged_fill.h"
#include "drawing/one_way_marks.h"
#include "drawing/outlines.h"
#include "drawing/paths.h"
#include "drawing/tile_outlines.h"
#include "words/explanation_text.h"

#include <graze/experimental/inspect.h>
#include <graze/methods.h>

#include <QPaintEngine>
#include <QPainter>

namespace graze::app {
namespace {

/// More center lines, as between two sprites of many colliders, would only hide each other.
constexpr std::size_t mostCenterLines = 40;

/// The side of the squares in which the world's pixels are drawn, so that none is much smaller than one of the screen.
int grainOf(const Sight& sight)
{
    return static_cast<int>(std::clamp(1 / (sight.camera.zoom * sight.pixelRatio), 1.0, 1024.0));
}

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

void strokeOutline(QPainter& painter, const Sight& sight, const QPainterPath& path, const QColor& color,
                   const ContactPlan& plan, const ContactPlan::Outline& outline)
{
    painter.setRenderHint(QPainter::Antialiasing, outline.full || plan.smooth);
    if (!outline.full) {
        const Qt::PenStyle style = outline.hit || plan.detail != Detail::Full ? Qt::SolidLine : Qt::DashLine;
        strokeInView(painter, path, {QPen(color, 0, style)});
        return;
    }
    QPen pen = sight.theme.pen(outline.hit ? Relation::Overlapping : Relation::Apart, 1.5);
    pen.setColor(color);
    strokeWithHalo(painter, path, pen, sight.theme.paper);
}

void paintTested(QPainter& painter, const Sight& sight, const ContactPlan& plan, const ContactPlan::Outline& outline)
{
    const SpriteId id = outline.sprite;
    const Scene& scene = sight.world.scene();
    const Sprite& sprite = scene.sprites[id];
    const QColor plain = layerColor(scene.settings, "default");
    painter.setOpacity(sprite.visible ? 1 : 0.35);
    if (infoOf(scene.settings.method).usesPixels() && (outline.full || plan.detail == Detail::Full)) {
        const QPainterPath edge =
            outlineOf(pixelOutline(sight.world, id, sight.camera.visible(), grainOf(sight)), sight.camera);
        painter.setRenderHint(QPainter::Antialiasing, false);
        painter.strokePath(edge, QPen(plain, sight.camera.zoom > 1.5 ? 2 : sight.hairline()));
    }
    for (const TestedShape& tested : paintIfMany(painter, sight, sprite, testedShapes(sight.world, id))) {
        QPainterPath path;
        if (infoOf(scene.settings.method).ignoresHeight) {
            const QRectF frame = sight.camera.toView(bounds(tested.shape));
            const QRectF strip(frame.left(), -4, frame.width(), sight.camera.size.height() + 8);
            path.addRect(strip);
            if (outline.full) {
                painter.fillRect(strip & sight.camera.viewRect(), withAlpha(plain, 16));
            }
        } else {
            path = pathOf(tested.shape, sight.camera);
        }
        const QColor color =
            tested.collider < 0 ? plain
                                : layerColor(scene.settings, sprite.asset->collidersOrDefault()[tested.collider].layer);
        strokeOutline(painter, sight, path, color, plan, outline);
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
        for (const Box& run : sharedPixels(sight.world, contact.pair, sight.camera.visible(), grainOf(sight))) {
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
        fillJagged(painter, sight.camera, fill, hatch != nullptr ? *hatch : overlapFill(sight.theme));
    }
    if (hatch != nullptr || isLine) {
        painter.setRenderHint(QPainter::Antialiasing);
        const double width = isLine && hatch != nullptr ? 6 : 2;
        strokeInView(painter, outline, {QPen(sight.theme.overlap, width, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin)});
    }
    painter.setOpacity(1);
    return fill.boundingRect();
}

} // namespace

QPointF paintCenterLine(QPainter& painter, const Camera& camera, const Theme& theme, const SpriteContact& contact)
{
    const QPointF a = camera.toView(contact.centerA);
    const QPointF b = camera.toView(contact.centerB);
    const QPen pen = theme.pen(contact.relation, 2);
    painter.setRenderHint(QPainter::Antialiasing);
    strokeWithHalo(painter, linePath(a, b), pen, theme.paper);
    drawDot(painter, a, pen.color(), theme.paper);
    drawDot(painter, b, pen.color(), theme.paper);
    return (a + b) / 2;
}

PaintedContacts paintPlan(QPainter& painter, const Sight& sight, const ContactPlan& plan)
{
    for (const ContactPlan::Outline& outline : plan.outlines) {
        paintTested(painter, sight, plan, outline);
    }
    for (const Pair pair : plan.flat) {
        for (const SpriteContact& contact : sight.world.contacts(pair)) {
            paintRegion(painter, sight, contact, nullptr);
            painter.setPen(QPen(sight.theme.overlap, 0));
            painter.drawLine(sight.camera.toView(contact.centerA), sight.camera.toView(contact.centerB));
        }
    }
    PaintedContacts painted;
    const QBrush hatch = plan.hatched.empty() ? QBrush() : hatchedBrush(sight);
    for (const Pair pair : plan.hatched) {
        for (const SpriteContact& contact : sight.world.contacts(pair)) {
            const QRectF region = paintRegion(painter, sight, contact, &hatch);
            if (painted.lines.size() < mostCenterLines) {
                const Vec2 corner = sight.camera.toWorld(region.topLeft());
                const Vec2 across = sight.camera.toWorld(region.bottomRight());
                painted.regions.push_back({corner.x, corner.y, across.x, across.y});
                painted.lines.push_back(contact);
            }
        }
    }
    return painted;
}

void paintCenterLines(QPainter& painter, const Sight& sight, const PaintedContacts& painted, Labels& labels,
                      std::optional<Pair> explained)
{
    for (const Box& region : painted.regions) {
        labels.keepClear(sight.camera.toView(region));
    }
    for (const SpriteContact& contact : painted.lines) {
        if (contact.pair != explained) {
            labels.add(distanceText(contact), paintCenterLine(painter, sight.camera, sight.theme, contact),
                       sight.theme.color(contact.relation), Labels::Rank::Other);
        }
    }
}

void paintContacts(QPainter& painter, const Sight& sight, const ContactPlan& plan, Labels& labels,
                   std::optional<Pair> explained)
{
    if (sight.showsHits && sight.detail == Detail::Dots) {
        paintTestedScenery(painter, sight);
    } else if (sight.showsHits && sight.detail == Detail::Full) {
        for (const SpriteId id : sight.sprites) {
            labels.avoid(sight.camera.toView(frameBounds(sight.world.scene().sprites[id])));
        }
    }
    paintCenterLines(painter, sight, paintPlan(painter, sight, plan), labels, explained);
}

} // namespace graze::app
