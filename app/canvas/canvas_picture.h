#pragma once

#include "canvas/canvas_view.h"
#include "drawing/render.h"

namespace graze::app {

/// What the canvas shows, but for the selection, and in the Lab with the step beside it. Paint it before anything
/// changes, and on the window's thread.
[[nodiscard]] Picture canvasPicture(const Workspace& workspace, CanvasView& canvas, double scale);

/// For drawing a copy of the scene as the canvas draws it, on any thread. It leaves `level` and `run` to the caller.
[[nodiscard]] RenderOptions canvasOptions(const Workspace& workspace, const CanvasView& canvas);

void copyPicture(Workspace& workspace, CanvasView& canvas);

} // namespace graze::app
