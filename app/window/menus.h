#pragma once

#include "window/main_window.h"

namespace graze::app {

void buildMenus(MainWindow& window);
/// From the menus' actions. It adds the canvas's context menu too.
void buildToolBar(MainWindow& window);

/// Of the settings, for the language that the user chose.
inline constexpr const char* languageKey = "language";

} // namespace graze::app
