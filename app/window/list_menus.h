#pragma once

#include "window/main_window.h"

class QMenu;

namespace graze::app {

void addFilterAction(QMenu* menu, MainWindow& window);
/// The sheet also opens by itself once many assets are fitted.
void addContactSheetAction(QMenu* menu, MainWindow& window);

} // namespace graze::app
