#pragma once

#include "cli/arguments.h"
#include "formats/export.h"

/// What the commands that write files share.
namespace graze {

/// `.graze` and every export.
[[nodiscard]] QStringList sceneExtensions();
[[nodiscard]] QCommandLineOption godotOption();
/// From `--godot` and `--convex`.
[[nodiscard]] ExportOptions exportOptionsOf(const Arguments& arguments);

/// Replaces each of the scene's assets, named or a sprite's own. Sprites that shared one still do.
void editAssets(Scene& scene, const std::function<Asset(const Asset&)>& edit);

/// Saves or exports by the path's extension, prints the warnings, and lists the files written.
QStringList writeSceneAs(const QString& path, const Scene& scene, const ExportOptions& options);

/// Throws if `output` is the file `input`, which Graze could not write again with all that it holds.
void refuseToReplace(const QString& input, const QString& output);
void warnOfDroppedComments(const QString& input);

/// A line for each file, or with `--json` the whole answer `{"files": […]}`.
void printWritten(const Arguments& arguments, Output& output, const QStringList& files);

} // namespace graze
