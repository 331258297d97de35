#pragma once

#include "window/main_window.h"

class QMenu;

namespace graze::app {

/// Export Animation and Copy Picture.
void addPictureActions(QMenu* menu, MainWindow& window);
void addPresentAction(QMenu* menu, MainWindow& window);
void fillTextSizeMenu(QMenu* menu, MainWindow& window);

} // namespace graze::app
