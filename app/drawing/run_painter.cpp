#include "drawing/run_painter.h"

#include "drawing/part_painter.h"
#include "drawing/paths.h"
#include "words/text.h"
#include "words/wording.h"

#include <graze/methods.h>

#include <QPainter>

#include <algorithm>

namespace graze::app {
namespace {

Sprite movedTo(Sprite sprite, Vec2 position)
{
    sprite.position = position;
    return sprite;
}

} // namespace

void paintSweeps(QPainter& painter, const Sight& sight, const Timeline& timeline, ArtCache& cache, Labels& labels)
{
    if (sight.detail != Detail::Full) {
        return;
    }
    const Simulation& run = timeline.simulation();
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
    const std::deque<Event>& events = timeline.events();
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

} // namespace graze::app
