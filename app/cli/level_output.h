#pragma once

#include "cli/output.h"

#include <graze/experimental/level.h>

/// The answer of `graze level`. `scene` is the one that was checked.
namespace graze::app {

void writeLevelJson(Output& output, const Scene& scene, const LevelSettings& settings, const LevelCheck& check,
                    const QStringList& files);
void printLevel(Output& output, const Scene& scene, const LevelSettings& settings, const LevelCheck& check);

} // namespace graze::app
