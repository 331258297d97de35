#pragma once

#include "window/main_window.h"

namespace graze::app {

void buildMenus(MainWindow& window);
/// From the menus' actions, like the next.
void buildToolBar(MainWindow& window);
void buildContextMenus(MainWindow& window);

/// Of the settings, for the language that the user chose.
inline constexpr const char* languageKey = "language";

} // namespace graze::app
