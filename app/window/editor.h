#pragma once

#include <QString>

namespace graze::app {

/// Names the application, and sets its style, its palette and its language: `language` if given, else the one chosen
/// before, else the system's.
void setUpApplication(const QString& language = {});

/// Runs the editor for `graze [FILE] [--lang L]`, and gives its exit status.
[[nodiscard]] int runEditor(int& argc, char** argv);

} // namespace graze::app
