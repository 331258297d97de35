#pragma once

#include "window/main_window.h"

namespace graze::app {

/// Only the Lab layout shows this menu.
void fillLabMenu(QMenu* menu, MainWindow& window);
void addLabLayoutAction(QMenu* menu, MainWindow& window);
void addPinAction(QMenu* menu, MainWindow& window);
/// Makes the scene open with the pair, the algorithm and the ray that are shown.
void addKeepViewAction(QMenu* menu, MainWindow& window);

} // namespace graze::app
