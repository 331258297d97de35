#pragma once

#include "window/main_window.h"

/// The submenus of File that bring art in and keep it current.
namespace graze::app {

void fillAddMenu(QMenu* menu, MainWindow& window);
void fillSourcesMenu(QMenu* menu, MainWindow& window);

} // namespace graze::app
