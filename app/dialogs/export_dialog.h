#pragma once

#include "canvas/canvas_view.h"

namespace graze::app {

/// Asks for a format and a file, and writes it. `suggestion` is a name or a path without a suffix.
void askAndExport(QWidget* parent, Workspace& workspace, CanvasView& canvas, const QString& suggestion,
                  ExportOptions::Outlines outlines = ExportOptions::Outlines::None);

} // namespace graze::app
