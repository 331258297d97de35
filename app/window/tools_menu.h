#pragma once

#include "window/main_window.h"

class QMenu;

namespace graze::app {

/// Drawing, colliders, the panels that measure, and teaching.
void fillToolsMenu(QMenu* menu, MainWindow& window);

} // namespace graze::app
