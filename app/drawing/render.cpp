#include "drawing/render.h"

#include "drawing/contact_painter.h"
#include "drawing/evidence_painter.h"
#include "drawing/explained_pair.h"
#include "drawing/level_marks.h"
#include "drawing/level_painter.h"
#include "drawing/paths.h"
#include "drawing/run_painter.h"
#include "drawing/sprite_painter.h"

#include <QPainter>

namespace graze::app {
namespace {

struct Framing {
    Camera camera;
    double scale = 1;
};

Framing framingFor(const World& world, const RenderOptions& options)
{
    constexpr double leastRoomForWords = 320;
    const Box area = options.area ? *options.area : sceneBounds(world.scene());
    const double longer = std::max(area.width(), area.height());
    const double density = std::min(options.zoom * options.scale, options.maxSide / longer);
    const double scale =
        options.artOnly ? 1 : std::max(1.0, std::min(density / options.zoom, density * longer / leastRoomForWords));
    const auto side = [&](double size) { return std::max(1.0, std::ceil(size * density - 1e-6)) / scale; };
    return {{{area.left, area.top}, density / scale, {side(area.width()), side(area.height())}}, scale};
}

void paintCheck(QPainter& painter, const Sight& sight, const LevelCheck& check)
{
    if (check.reach) {
        paintReach(painter, sight, *check.reach);
    }
    paintSolid(painter, sight, check.solid);
    paintLooseColliders(painter, sight);
    paintMarks(painter, sight, marksOf(check, sight.world.scene()));
}

void paintView(QPainter& painter, const World& world, const Framing& framing, const RenderOptions& options)
{
    Sight sight(world, framing.camera, options.theme, framing.scale, options.patience);
    ArtCache cache;
    sight.showsHits = options.level == nullptr;
    if (options.artOnly) {
        sight.detail = Detail::Full;
        paintSprites(painter, sight, cache);
        return;
    }
    Labels labels;
    paintBackdrop(painter, sight, options.gridStep);
    paintGuides(painter, sight);
    paintSprites(painter, sight, cache);
    if (options.level != nullptr) {
        paintCheck(painter, sight, *options.level);
    }
    if (options.run != nullptr) {
        paintSweeps(painter, sight, *options.run, cache, labels);
    }
    if (sight.showsHits) {
        const std::optional<Pair> pair = pairToExplain(world, options.explained);
        paintContacts(painter, sight, labels, pair);
        if (pair) {
            const Explanation explanation = explain(world, *pair);
            paintVerdict(painter, sight, explanation, labels);
            if (options.evidence) {
                paintEvidence(painter, sight, explanation, labels);
            }
        }
    }
    labels.paint(painter, sight.camera.viewRect(), sight.theme);
}

} // namespace

Picture pictureOf(const World& world, const RenderOptions& options)
{
    const Framing framing = framingFor(world, options);
    return {framing.camera.size, framing.scale,
            [&world, framing, options](QPainter& painter) { paintView(painter, world, framing, options); }};
}

QImage renderImage(const World& world, const RenderOptions& options)
{
    return imageOf(pictureOf(world, options));
}

} // namespace graze::app
