#pragma once

#include "window/main_window.h"

/// Both show some of the menus' actions.
namespace graze::app {

void buildToolBar(MainWindow& window);
void buildContextMenus(MainWindow& window);

} // namespace graze::app
