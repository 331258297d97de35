#pragma once

#include "window/main_window.h"

namespace graze::app {

void buildMenus(MainWindow& window);

/// Of the settings, for the language that the user chose.
inline constexpr const char* languageKey = "language";

} // namespace graze::app
