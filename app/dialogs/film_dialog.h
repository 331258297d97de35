#pragma once

#include "canvas/canvas_view.h"

namespace graze::app {

/// Asks for a range, a speed, a size and a file, and exports the run or the algorithm's steps as the canvas shows
/// them. `suggestion` is a name or a path without a suffix.
void askAndExportFilm(QWidget* parent, Workspace& workspace, const CanvasView& canvas, const QString& suggestion);

} // namespace graze::app
