#pragma once

#include "window/main_window.h"

class QMenu;

namespace graze::app {

/// Frames, keys and rows. It shows only in the Character layout.
void fillCharacterMenu(QMenu* menu, MainWindow& window);

/// Shows the frame so many on from this one: in the edited animation, or of the selected sprites.
void stepFrames(Workspace& workspace, int by);

} // namespace graze::app
