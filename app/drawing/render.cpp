#include "drawing/render.h"

#include "drawing/contact_painter.h"
#include "drawing/evidence_painter.h"
#include "drawing/explained_pair.h"
#include "drawing/level_marks.h"
#include "drawing/level_painter.h"
#include "drawing/paths.h"
#include "drawing/run_painter.h"
#include "drawing/sprite_painter.h"

#include "drawing/step_picture.h"
#include "drawing/trace_painter.h"
#include <QPainter>

namespace graze::app {
namespace {

SceneView viewFor(const World& world, const RenderOptions& options)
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

/// In a run only the solid, as on the canvas.
void paintCheck(QPainter& painter, const Sight& sight, const LevelCheck& check, bool plays)
{
    if (check.reach && !plays) {
        paintReach(painter, sight, *check.reach);
    }
    paintSolid(painter, sight, check.solid);
    paintLooseColliders(painter, sight);
    if (!plays) {
        paintMarks(painter, sight, marksOf(check, sight.world.scene()));
    }
}

void paintView(QPainter& painter, Sight sight, const RenderOptions& options, const Trace* trace)
{
    ArtCache cache;
    sight.showsHits = options.level == nullptr && !options.lab && !options.hidesVerdict;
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
        paintCheck(painter, sight, *options.level, options.run != nullptr);
    } else if (trace != nullptr) {
        paintTrace(painter, sight, *trace, castHitsOf(sight.world, *options.lab), labels);
    } else if (options.hidesVerdict) {
        paintContacts(painter, sight, planContacts(sight), labels);
    }
    if (options.run != nullptr) {
        paintSweeps(painter, sight, *options.run, cache, labels);
    }
    if (sight.showsHits) {
        const std::optional<Pair> pair = pairToExplain(sight.world, options.explained);
        paintContacts(painter, sight, planContacts(sight), labels, pair);
        if (pair) {
            paintExplanation(painter, sight.camera, sight.theme, explain(sight.world, *pair), options.evidence, labels);
        }
    }
    labels.paint(painter, sight.camera.viewRect(), sight.theme);
}

} // namespace

Picture pictureOf(const World& world, const RenderOptions& options)
{
    const auto run = options.lab ? std::make_shared<Result<Trace>>(trace(world, *options.lab, options.step)) : nullptr;
    SceneView view = viewFor(world, options);
    view.paint = [&world, options, run, scale = view.scale](QPainter& painter, const Camera& camera) {
        paintView(painter, Sight(world, camera, options.theme, scale, options.patience), options,
                  run && *run ? &**run : nullptr);
    };
    return run && options.withCode ? stepPicture(view, world, *options.lab, run, options.theme, options.height)
                                   : plainPicture(view);
}

QImage renderImage(const World& world, const RenderOptions& options)
{
    return imageOf(pictureOf(world, options));
}

} // namespace graze::app
