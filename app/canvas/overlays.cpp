#include "canvas/overlays.h"

#include "canvas/bench_painter.h"
#include "drawing/paths.h"
#include "words/wording.h"

#include <graze/experimental/inspect.h>
#include <graze/methods.h>

#include <QPainter>

#include "drawing/text_size.h"
#include <algorithm>

namespace graze::app {
namespace {

Sprite movedTo(Sprite sprite, Vec2 position)
{
    sprite.position = position;
    return sprite;
}

} // namespace

void paintSweeps(QPainter& painter, const Sight& sight, const Workspace& workspace, ArtCache& cache, Labels& labels)
{
    const Timeline* timeline = workspace.player().timeline();
    if (timeline == nullptr || sight.detail != Detail::Full) {
        return;
    }
    const Simulation& run = timeline->simulation();
    const Scene& scene = run.scene();
    const bool continuous = scene.settings.play.continuous && infoOf(scene.settings.method).usesColliders();
    for (const SpriteId id : sight.sprites) {
        const Sprite& sprite = scene.sprites[id];
        const Vec2 move = sprite.position - run.previousPosition(id);
        const Box frame = frameBounds(sprite);
        const double radius = std::min(frame.width(), frame.height()) / 2;
        // Without continuous detection only a leap is worth showing: it is what skips a thin wall.
        if (length(move) <= (continuous ? 0 : 2 * radius) || !sprite.visible) {
            continue;
        }
        paintGhost(painter, sight, scene.settings, movedTo(sprite, run.previousPosition(id)), cache, 0.25);
        if (continuous) {
            const QPainterPath swept = pathOf(Capsule{frame.center() - move, frame.center(), radius}, sight.camera);
            painter.fillPath(swept, withAlpha(sight.theme.selection, 45));
            painter.strokePath(swept, QPen(withAlpha(sight.theme.selection, 150), 1));
        }
    }
    const std::deque<Event>& events = timeline->events();
    // A hit that starts a pause stays on show for as long as the pause lasts.
    const std::int64_t tick = run.tick() - (run.pauseLeft() > 0 ? scene.settings.play.pauseOnHit - run.pauseLeft() : 0);
    auto event = std::ranges::lower_bound(events, tick, {}, &Event::tick);
    for (int shown = 0; event != events.end() && event->tick == tick && shown < 20; ++event, ++shown) {
        if (event->time) {
            const Sprite a = movedTo(scene.sprites[event->pair.a], event->positionA);
            const Sprite b = movedTo(scene.sprites[event->pair.b], event->positionB);
            paintGhost(painter, sight, scene.settings, a, cache, 0.5);
            paintGhost(painter, sight, scene.settings, b, cache, 0.5);
            const Box mover = frameBounds(length(a.motion->velocity) >= length(b.motion->velocity) ? a : b);
            labels.keepClear(sight.camera.toView(mover));
            labels.add(Text::tr("first contact at t = %1").arg(fixed(*event->time, 2)),
                       sight.camera.toView(mover.center()), sight.theme.overlap, Labels::Rank::Aside);
        }
    }
}

void paintSelection(QPainter& painter, const Sight& sight, const Workspace& workspace, const Box& selectionBounds,
                    std::span<const Handle> handles)
{
    constexpr std::size_t mostOutlined = 200;
    const QPen line(sight.theme.selection, sight.hairline());
    painter.setRenderHint(QPainter::Antialiasing);
    // Of a large selection, only a few may be in view.
    const std::span<const SpriteId> candidates =
        sight.selection.size() <= mostOutlined ? sight.selection : std::span<const SpriteId>(sight.sprites);
    if (!workspace.editsColliders() && candidates.size() <= mostOutlined) {
        for (const SpriteId id : candidates) {
            if (std::ranges::binary_search(sight.selection, id)) {
                painter.strokePath(pathOf(frameShape(workspace.scene().sprites[id]), sight.camera), line);
            }
        }
    }
    if (sight.selection.size() > 1 && !handles.empty()) {
        painter.setPen(QPen(withAlpha(sight.theme.selection, 130), sight.hairline(), Qt::DashLine));
        painter.setBrush(Qt::NoBrush);
        painter.drawRect(sight.camera.toView(selectionBounds) & sight.camera.viewRect().adjusted(-4, -4, 4, 4));
    }
    for (const Handle& handle : handles) {
        if (handle.kind == Handle::Kind::Turn) {
            painter.strokePath(linePath(handle.from, handle.at), line);
        } else if (handle.kind == Handle::Kind::Velocity && handle.lit) {
            strokeWithHalo(painter, linePath(handle.from, handle.at), QPen(sight.theme.selection, 2),
                           sight.theme.paper);
        }
    }
}

void paintIndex(QPainter& painter, const Sight& sight, Labels& labels)
{
    const IndexReport report = indexReport(sight.world, sight.camera.visible(), 3000);
    painter.setRenderHint(QPainter::Antialiasing, false);
    painter.setBrush(Qt::NoBrush);
    painter.setPen(QPen(withAlpha(sight.theme.first, 110), 0));
    for (const Box& cell : report.cells) {
        painter.drawRect(sight.camera.toView(cell) & sight.camera.viewRect().adjusted(-4, -4, 4, 4));
    }
    painter.setPen(QPen(sight.theme.second, 0));
    const auto center = [&](SpriteId id) {
        return sight.camera.toView(frameBounds(sight.world.scene().sprites[id]).center());
    };
    for (const Pair pair : report.tested) {
        painter.drawLine(center(pair.a), center(pair.b));
    }
    labels.add(Text::tr("Last update: %n pair(s) tested in %1 ms", nullptr, static_cast<qsizetype>(report.lastTests))
                   .arg(fixed(report.lastMilliseconds, 2)),
               {0, 0}, sight.theme.second, Labels::Rank::Main);
}

void paintNotice(QPainter& painter, const Sight& sight, Labels& labels)
{
    const QRectF view = sight.camera.viewRect();
    if (sight.world.scene().sprites.empty()) {
        painter.setFont(scaledFont(16));
        painter.setPen(sight.theme.apart);
        painter.drawText(
            view.adjusted(30, 0, -30, 0), Qt::AlignCenter | Qt::TextWordWrap,
            Text::tr(
                "Drop an image here, or press R or C and drag to draw a shape.\nThen drag one sprite across another."));
    } else if (const std::optional<Problem> problem = sight.world.problem(); problem && sight.showsHits) {
        const Text text = Text::tr("Only the hits that can be found in view are shown. %1").arg(problemText(*problem));
        const QRectF band(0, view.bottom() - scaled(44), view.width(), scaled(44));
        painter.setFont(scaledFont(12));
        painter.fillRect(band, withAlpha(sight.theme.paper, 235));
        painter.setPen(sight.theme.touching);
        painter.drawText(band.adjusted(10, 0, -10, 0), Qt::AlignVCenter | Qt::TextWordWrap, text);
        labels.keepClear(band);
    }
}

} // namespace graze::app
