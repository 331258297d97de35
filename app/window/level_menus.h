#pragma once

#include "window/main_window.h"

namespace graze::app {

/// Also gives the Level dock its buttons, so it comes after the menus whose actions those run.
void fillLevelMenu(QMenu* menu, MainWindow& window);

} // namespace graze::app
