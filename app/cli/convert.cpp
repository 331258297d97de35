#include "cli/scene_input.h"
#include "cli/scene_output.h"
#include "cli/solid_options.h"
#include "exports/saved_exports.h"

#include <graze/experimental/paths.h>

namespace graze::app {
namespace {

std::vector<Target> convertTargets()
{
    return targets({Target::Kind::Scene, Target::Kind::Export, Target::Kind::Table});
}

/// Exports as `graze export` would, and saves the scene with that export among its own.
QStringList exportAndRemember(const Saver& saver, const QString& input, const LoadedScene& loaded,
                              const SavedExport& saved)
{
    const ExportPlan plan = orFail(planExports(saver, loaded.scene, {&saved, 1}));
    printWarnings(plan.warnings);
    orFail(writePlan(saver, plan));
    QStringList written = plan.stalePaths();
    Scene scene = loaded.scene;
    rememberExport(scene.settings, saved);
    if (scene.settings != loaded.scene.settings) {
        if (loaded.hadComments) {
            warnOfDroppedComments(input);
        }
        orFail(saver.scene(input, scene));
        written << input;
    }
    return fromHere(written);
}

ExitStatus convertFile(const Arguments& arguments, Output& output)
{
    const QString path = arguments.operands().at(1);
    const Target target = targetOf(arguments, path, convertTargets());
    ExportOptions options = exportOptionsOf(arguments);
    options.asset = arguments.text("asset").toStdString();
    LoadedScene loaded = openInput(arguments);
    applySolidOptions(arguments, loaded.scene);
    const Saver saver = saverFor(arguments, loaded, path);
    if (arguments.has("remember")) {
        if (loaded.imported || target.kind != Target::Kind::Export || arguments.has("method")) {
            throw UsageError(
                Cli::tr("--remember needs a Graze scene as IN, an export for a game as OUT, and no --method."));
        }
        const SavedExport saved{
            .format = target.id.toStdString(), .path = absolutePath(path.toStdString()), .options = options};
        printWritten(arguments, output, exportAndRemember(saver, arguments.operands().at(0), loaded, saved));
        return ExitStatus::Done;
    }
    if (!options.asset.empty() && target.format == nullptr) {
        throw UsageError(Cli::tr("A table of contacts is of the whole scene, so it takes no --asset."));
    }
    if (!options.asset.empty()) {
        orFail(saver.guard().allow(path)); // One asset must not take the place of its scene.
    }
    if (target.kind == Target::Kind::Scene && loaded.hadComments) {
        warnOfDroppedComments(arguments.operands().at(0));
    }
    printWritten(arguments, output, writeSceneAs(saver, target, path, loaded.scene, options));
    return ExitStatus::Done;
}

} // namespace

Command convertCommand()
{
    return {.operands = "IN OUT",
            .minOperands = 2,
            .maxOperands = 2,
            .summary = Cli::tr("Import and export."),
            .options =
                QList<QCommandLineOption>{
                    formatOption(),
                    godotOption(),
                    {"asset", Cli::tr("Export only this asset, with its pivot at the origin."), "NAME"},
                    {"remember", Cli::tr("Save this export in the scene IN, for “graze export”.")},
                    methodOption()} +
                engineOptions() + solidOptions(),
            .example = "level.tmx level.tscn --godot 3",
            .run = convertFile,
            .writes = convertTargets()};
}

} // namespace graze::app
