#pragma once

#include "window/main_window.h"

/// The menus that change the scene.
namespace graze::app {

void fillEditMenu(QMenu* menu, MainWindow& window);
void fillSpriteMenu(QMenu* menu, MainWindow& window);

} // namespace graze::app
