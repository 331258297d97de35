#pragma once

#include "document/workspace.h"

class QWidget;

namespace graze::app {

/// Asks for a format and a file, and writes it. `suggestion` is a name or a path without a suffix.
void askAndExport(QWidget* parent, Workspace& workspace, const QString& suggestion,
                  ExportOptions::Outlines outlines = ExportOptions::Outlines::None);

} // namespace graze::app
