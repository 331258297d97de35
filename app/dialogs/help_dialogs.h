#pragma once

class QMainWindow;

namespace graze::app {

/// The mouse's gestures, and every action of the menus that has a key.
void showShortcuts(QMainWindow& window);
void showAbout(QMainWindow& window);

} // namespace graze::app
