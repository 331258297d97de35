#pragma once

#include "window/main_window.h"

class QMenu;

namespace graze::app {

void fillViewMenu(QMenu* menu, MainWindow& window);

/// Opens the panel or brings its tab to the front, and closes one that is in front.
Actions::Entry& addPanelAction(QMenu* menu, MainWindow& window, const char* id, Dock dock);

} // namespace graze::app
