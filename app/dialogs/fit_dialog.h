#pragma once

#include "document/workspace.h"

class QWidget;

namespace graze::app {

/// Fits colliders to the art that is being edited, or else of the selected sprites, with a live preview, as one undo
/// step.
void fitSelected(QWidget* parent, Workspace& workspace);

} // namespace graze::app
