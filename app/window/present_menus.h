#pragma once

#include "window/main_window.h"

class QMenu;

namespace graze::app {

void addFilmAction(QMenu* menu, MainWindow& window);
void addPresentAction(QMenu* menu, MainWindow& window);
void fillTextSizeMenu(QMenu* menu, MainWindow& window);

} // namespace graze::app
