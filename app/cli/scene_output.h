#pragma once

#include "cli/arguments.h"
#include "exports/saved_exports.h"
#include "exports/targets.h"

#include <graze/formats.h>

/// What the commands that write files share.
namespace graze::app {

/// `.graze` and every export.
[[nodiscard]] std::vector<Target> sceneTargets();
[[nodiscard]] QCommandLineOption formatOption();
[[nodiscard]] QCommandLineOption godotOption();
[[nodiscard]] QCommandLineOption rememberOption();
[[nodiscard]] QCommandLineOption forceOption();
/// Without `--force`, refuses a plan that would replace a file which no export made.
void requireOnlyOwnFiles(const Arguments& arguments, const ExportPlan& plan);
/// The one of `offered` that `--format` names, or else `--template`, or else the path's extension and `--godot`.
[[nodiscard]] Target targetOf(const Arguments& arguments, const QString& path, const std::vector<Target>& offered);
/// `--convex`, the scale for Box2D, and those of templates.
[[nodiscard]] QList<QCommandLineOption> engineOptions();
/// From `engineOptions`, or from `--convex` alone.
[[nodiscard]] ExportOptions exportOptionsOf(const Arguments& arguments);

/// For the files that a command makes of its first operand. It throws at once, before any long work, if `target` is one
/// of the sources.
[[nodiscard]] Saver saverFor(const Arguments& arguments, const LoadedScene& loaded, const QString& target);

/// Saves or exports, prints the warnings, and lists the files written.
QStringList writeSceneAs(const Saver& saver, const Target& target, const QString& path, const Scene& scene,
                         const ExportOptions& options);
/// The same for the first operand, which with `--remember` is saved with this export among its own.
QStringList writeOrRemember(const Arguments& arguments, const LoadedScene& loaded, const Target& target,
                            const QString& path, const ExportOptions& options);

/// As paths from the current folder.
[[nodiscard]] QStringList fromHere(QStringList paths);

void warnOfDroppedComments(const QString& input);

/// A line for each file, or with `--json` the whole answer `{"files": […]}`.
void printWritten(const Arguments& arguments, Output& output, const QStringList& files);

} // namespace graze::app
