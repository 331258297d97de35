#include "cli/output.h"
#include "cli/scene_input.h"
#include "cli/scene_output.h"
#include "exports/saved_exports.h"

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

ExitStatus runSavedExports(const Arguments& arguments, Output& output)
{
    const LoadedScene loaded = openInput(arguments);
    const std::vector<SavedExport>& exports = loaded.scene.settings.exports;
    if (exports.empty()) {
        printWarning(Cli::tr(
            "The scene has no saved exports. Add one with “graze convert SCENE OUT --remember”, or with File > Export in the editor."));
    }
    const Saver saver = saverFor(arguments, loaded, {});
    const ExportPlan plan = orFail(planExports(saver, loaded.scene, exports));
    printWarnings(plan.warnings);
    if (arguments.has("fail-if-stale")) {
        printPlan(arguments, output, plan);
        if (plan.stalePaths().isEmpty()) {
            return ExitStatus::Done;
        }
        printError(Cli::tr("The exports are out of step with the scene. Nothing was written."));
        return ExitStatus::ConditionHolds;
    }
    if (const QStringList foreign = fromHere(plan.paths({PlannedFile::State::Foreign}));
        !foreign.isEmpty() && !arguments.has("force")) {
        throw CommandError(
            Cli::tr("Nothing was written: no export made “%1”, or it was edited since. --force replaces it.")
                .arg(printableName(foreign.join("”, “").toStdString())));
    }
    orFail(writePlan(saver, plan));
    printPlan(arguments, output, plan);
    return ExitStatus::Done;
}

} // namespace

Command exportCommand()
{
    return {.operands = "SCENE",
            .summary = Cli::tr("Make the scene's saved exports again, and rewrite the files that change."),
            .options = {{"force", Cli::tr("Also replace files that no export made.")}},
            .example = "hero.graze --fail-if-stale",
            .run = runSavedExports};
}

} // namespace graze::app
