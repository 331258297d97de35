#pragma once

#include <optional>

namespace graze::app {

/// Runs the command that the arguments name, `--help` and `--version` included, and gives its exit status.
/// None if they ask for the editor; no application object has then been made.
[[nodiscard]] std::optional<int> runCommand(int& argc, char** argv);

} // namespace graze::app
