#pragma once

#include "document/workspace.h"

class QWidget;

namespace graze::app {

/// Asks how the asset's image is cut into frames, with a live preview. None if the user backs out.
[[nodiscard]] std::optional<Asset> askSheetGrid(QWidget* parent, const Asset& asset);

/// The same for the selected sprite's asset, as an undo step.
void sliceSelected(QWidget* parent, Workspace& workspace);

} // namespace graze::app
