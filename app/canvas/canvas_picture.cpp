#include "canvas/canvas_picture.h"

#include "document/stepper.h"
#include "drawing/step_picture.h"

#include <QClipboard>
#include <QGuiApplication>

namespace graze::app {

Picture canvasPicture(const Workspace& workspace, CanvasView& canvas, double scale)
{
    workspace.finishAnswers();
    const Theme theme = Theme::of(canvas.palette());
    const QSizeF size = canvas.camera().size;
    scale = std::min(scale, RenderOptions().maxSide / std::max(size.width(), size.height()));
    const SceneView view{canvas.camera(), scale, [&canvas, scale](QPainter& painter, const Camera& camera) {
                             canvas.paintPicture(painter, camera, scale);
                         }};
    const Stepper& stepper = workspace.stepper();
    if (const Trace* trace = stepper.trace()) {
        return stepPicture(view, workspace.world(), *stepper.input(), std::make_shared<Result<Trace>>(*trace), theme);
    }
    return plainPicture(view);
}

RenderOptions canvasOptions(const Workspace& workspace, const CanvasView& canvas)
{
    workspace.stepper().finish();
    const ViewOptions& shown = workspace.options();
    RenderOptions options{.area = canvas.camera().visible(),
                          .zoom = canvas.camera().zoom,
                          .theme = Theme::of(canvas.palette()),
                          .gridStep = shown.grid ? shown.gridStep : 0.0,
                          .evidence = shown.evidence,
                          .hidesVerdict = workspace.hidesVerdict()};
    if (const Trace* trace = workspace.stepper().trace()) {
        options.lab = workspace.stepper().input();
        options.step = workspace.stepper().isAtEnd() ? lastStep : trace->step.index;
    } else if (const std::optional<Pair> pinned = workspace.pinned()) {
        options.explained = {pinned->a, pinned->b};
    } else if (workspace.selection().size() <= 2) {
        options.explained = workspace.selection();
    }
    return options;
}

void copyPicture(Workspace& workspace, CanvasView& canvas)
{
    // Sharp on a slide, and still as large as on the screen where the other program heeds the resolution.
    constexpr double scale = 2;
    constexpr double inchesPerMeter = 39.37;
    QImage image = imageOf(canvasPicture(workspace, canvas, scale));
    image.setDotsPerMeterX(qRound(96 * scale * inchesPerMeter));
    image.setDotsPerMeterY(image.dotsPerMeterX());
    QGuiApplication::clipboard()->setImage(image);
    workspace.say(Text::tr("The picture is on the clipboard."));
}

} // namespace graze::app
