#pragma once

#include "cli/arguments.h"
#include "io/saving.h"

#include <graze/formats.h>

/// What the commands that write files share.
namespace graze::app {

/// `.graze` and every export.
[[nodiscard]] QStringList sceneExtensions();
[[nodiscard]] QCommandLineOption godotOption();
/// From `--godot` and `--convex`.
[[nodiscard]] ExportOptions exportOptionsOf(const Arguments& arguments);

/// Replaces each of the scene's assets, named or a sprite's own. Sprites that shared one still do.
void editAssets(Scene& scene, const std::function<Asset(const Asset&)>& edit);

/// For the files that a command makes of its first operand. It throws at once, before any long work, if `target` is one
/// of the sources.
[[nodiscard]] Saver saverFor(const Arguments& arguments, const LoadedScene& loaded, const QString& target);

/// Saves or exports by the path's extension, prints the warnings, and lists the files written.
QStringList writeSceneAs(const Saver& saver, const QString& path, const Scene& scene, const ExportOptions& options);

void warnOfDroppedComments(const QString& input);

/// A line for each file, or with `--json` the whole answer `{"files": […]}`.
void printWritten(const Arguments& arguments, Output& output, const QStringList& files);

} // namespace graze::app
