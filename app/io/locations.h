#pragma once

#include <QString>

namespace graze::app {

/// The folder of the examples and their art, found from where the program is, installed or not.
[[nodiscard]] QString examplesFolder();

} // namespace graze::app
