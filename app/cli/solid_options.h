#pragma once

#include "cli/arguments.h"

#include <graze/files.h>

namespace graze::app {

/// `--solid-layer` and `--solid-property`.
[[nodiscard]] QList<QCommandLineOption> solidOptions();

/// Whether the command takes them, and got one.
[[nodiscard]] bool hasSolidOptions(const Arguments& arguments);

/// Declares solid what they name, which answers the warning about tiles without shapes.
void applySolidOptions(const Arguments& arguments, LoadedScene& loaded);

} // namespace graze::app
