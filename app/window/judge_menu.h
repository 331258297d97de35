#pragma once

#include "window/main_window.h"

namespace graze::app {

/// Adds Test My Code, and has its failing cases open in the window.
void addJudgeAction(QMenu* menu, MainWindow& window);

} // namespace graze::app
