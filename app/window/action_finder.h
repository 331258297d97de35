#pragma once

namespace graze::app {

class MainWindow;

/// Find Action: lets the user choose any action by typing part of its name, and runs it.
void findAndRunAction(MainWindow& window);

} // namespace graze::app
