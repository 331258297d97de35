#pragma once

#include "cli/arguments.h"
#include "exports/film.h"

#include <optional>

/// What the options of `render` ask for.
namespace graze::app {

[[nodiscard]] QList<QCommandLineOption> renderOptions();
/// Throws if they do not go together. It needs no scene, and so comes before one is read.
void checkRenderArguments(const Arguments& arguments, const Target& target);

[[nodiscard]] RenderOptions renderOptionsOf(const Arguments& arguments, const World& start);
[[nodiscard]] bool isFilmOfRun(const Arguments& arguments, const Target& target, const RenderOptions& options);
/// None for a single picture.
[[nodiscard]] std::optional<Film> filmOf(const Arguments& arguments, const Target& target, const World& world,
                                         const RenderOptions& options);

} // namespace graze::app
