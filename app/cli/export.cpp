#include "cli/output.h"
#include "cli/scene_input.h"
#include "cli/scene_output.h"
#include "exports/saved_exports.h"
#include "io/image_files.h"

#include <graze/experimental/sync.h>

namespace graze::app {
namespace {

void printPlan(const Arguments& arguments, Output& output, const ExportPlan& plan)
{
    const QStringList stale = fromHere(plan.stalePaths());
    const QStringList same = fromHere(plan.paths({PlannedFile::State::Same}));
    if (arguments.has("json")) {
        JsonWriter json = jsonAnswer(output);
        for (const auto& [key, paths] : {std::pair("files", stale), std::pair("unchanged", same)}) {
            json.list(key, JsonWriter::Layout::Lines);
            for (const QString& path : paths) {
                json.value(path.toStdString());
            }
            json.end();
        }
        json.end();
        return;
    }
    if (arguments.has("fail-if-stale")) {
        for (const QString& path : stale) {
            output.line(Cli::tr("Out of date: %1").arg(printableName(path.toStdString())));
        }
    } else {
        printWritten(arguments, output, stale);
    }
    if (!same.isEmpty()) {
        output.line(Cli::tr("%n files are up to date.", nullptr, static_cast<int>(same.size())));
    }
}

/// An export uses the pictures as they are now, so frames and colliders must be those that go with them.
Scene inStepWithSources(const LoadedScene& loaded)
{
    if (staleSourcesOf(loaded).empty()) {
        return loaded.scene;
    }
    Scene scene = orFail(syncScene(loaded.scene, withImagesOf(loaded.scene, programFiles()))).scene;
    if (scene != loaded.scene) {
        printWarning(Cli::tr("The exports follow the changed sources. The scene's own file is left as it is."));
    }
    return scene;
}

ExitStatus runSavedExports(const Arguments& arguments, Output& output)
{
    const LoadedScene loaded = openInput(arguments);
    const std::vector<SavedExport>& exports = loaded.scene.settings.exports;
    if (exports.empty()) {
        printWarning(Cli::tr(
            "The scene has no saved exports. Add one with “graze convert SCENE OUT --remember”, or with File > Export in the editor."));
    }
    const Saver saver = saverFor(arguments, loaded, {});
    const ExportPlan plan = orFail(planExports(saver, inStepWithSources(loaded), exports));
    printWarnings(plan.warnings);
    if (arguments.has("fail-if-stale")) {
        printPlan(arguments, output, plan);
        if (plan.stalePaths().isEmpty()) {
            return ExitStatus::Done;
        }
        printError(Cli::tr("The exports are out of step with the scene. Nothing was written."));
        return ExitStatus::ConditionHolds;
    }
    requireOnlyOwnFiles(arguments, plan);
    orFail(writePlan(saver, plan));
    printPlan(arguments, output, plan);
    return ExitStatus::Done;
}

} // namespace

Command exportCommand()
{
    return {.operands = "SCENE",
            .summary = Cli::tr("Make the scene's saved exports again, and rewrite the files that change."),
            .options = {forceOption()},
            .example = "hero.graze --fail-if-stale",
            .run = runSavedExports};
}

} // namespace graze::app
