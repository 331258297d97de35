#pragma once

#include "window/main_window.h"

namespace graze::app {

/// Only the Lab layout shows this menu.
void fillLabMenu(QMenu* menu, MainWindow& window);
/// The way into the Lab, and what else says which pair is looked at.
void addLabViewActions(QMenu* menu, MainWindow& window);

} // namespace graze::app
