#include "drawing/render.h"

#include "drawing/contact_painter.h"
#include "drawing/level_marks.h"
#include "drawing/level_painter.h"
#include "drawing/paths.h"
#include "drawing/sprite_painter.h"

#include <QBuffer>
#include <QPainter>
#include <QSvgGenerator>

namespace graze::app {
namespace {

Camera cameraFor(const World& world, const RenderOptions& options)
{
    const Box area = options.area ? *options.area : sceneBounds(world.scene());
    const double zoom = std::min(options.zoom, options.maxSide / std::max(area.width(), area.height()));
    const auto side = [&](double size) { return std::max(1.0, std::ceil(size * zoom - 1e-6)); };
    return {{area.left, area.top}, zoom, {side(area.width()), side(area.height())}};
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

void paintPicture(QPaintDevice& device, const World& world, const Camera& camera, const RenderOptions& options)
{
    constexpr std::size_t patience = 200;
    Sight sight(world, camera, Theme::light(), 1, patience);
    QPainter painter(&device);
    ArtCache cache;
    sight.showsHits = options.level == nullptr;
    if (options.artOnly) {
        sight.detail = Detail::Full;
        paintSprites(painter, sight, cache);
        return;
    }
    Labels labels;
    paintBackdrop(painter, sight, 0);
    paintGuides(painter, sight);
    paintSprites(painter, sight, cache);
    if (options.level != nullptr) {
        paintCheck(painter, sight, *options.level);
    } else {
        paintContacts(painter, sight, labels);
    }
    labels.paint(painter, camera.viewRect(), sight.theme);
}

} // namespace

QImage renderImage(const World& world, const RenderOptions& options)
{
    const Camera camera = cameraFor(world, options);
    QImage image(camera.size.toSize(), QImage::Format_ARGB32_Premultiplied);
    image.fill(Qt::transparent);
    paintPicture(image, world, camera, options);
    return image;
}

QByteArray renderSvg(const World& world, const RenderOptions& options)
{
    const Camera camera = cameraFor(world, options);
    QBuffer buffer;
    QSvgGenerator generator;
    generator.setOutputDevice(&buffer);
    generator.setTitle(QStringLiteral("Graze"));
    generator.setResolution(96);
    generator.setSize(camera.size.toSize());
    generator.setViewBox(camera.viewRect());
    paintPicture(generator, world, camera, options);
    return buffer.data();
}

} // namespace graze::app
