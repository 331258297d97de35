#pragma once

#include "cli/arguments.h"
#include "exports/film.h"

#include <optional>

/// What the options of `render` ask for.
namespace graze::app {

[[nodiscard]] QList<QCommandLineOption> renderOptions();
/// Throws if they do not go together. It needs no scene, and so comes before one is read.
void checkRenderArguments(const Arguments& arguments, const Target& target);

[[nodiscard]] bool isFilmOfRun(const Arguments& arguments, const Target& target, const Scene& scene);
/// The pair and the ray are chosen at the start of the run, as the editor does. `shown` is at `--tick`.
[[nodiscard]] RenderOptions renderOptionsOf(const Arguments& arguments, const World& start, const World& shown);
/// None for a single picture.
[[nodiscard]] std::optional<Film> filmOf(const Arguments& arguments, const Target& target, const World& shown,
                                         const RenderOptions& options);

} // namespace graze::app
