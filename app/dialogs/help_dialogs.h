#pragma once

#include <QString>

class QMainWindow;

namespace graze::app {

/// An action's name without its mnemonic and its dots.
[[nodiscard]] QString withoutMenuMarks(QString text);

/// The mouse's gestures, and every action of the menus that has a key.
void showShortcuts(QMainWindow& window);
/// In the program that the system has for it.
void showManual(QMainWindow& window);
void showAbout(QMainWindow& window);

} // namespace graze::app
