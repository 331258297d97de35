#include "cli/output.h"
#include "cli/scene_input.h"
#include "cli/scene_output.h"
#include "cli/solid_options.h"

namespace graze::app {
namespace {

std::vector<Target> convertTargets()
{
    return targets({Target::Kind::Scene, Target::Kind::Export, Target::Kind::Table});
}

ExitStatus convertFile(const Arguments& arguments, Output& output)
{
    const QString path = arguments.operands().at(1);
    const Target target = targetOf(arguments, path, convertTargets());
    ExportOptions options = exportOptionsOf(arguments);
    options.asset = arguments.text("asset").toStdString();
    const LoadedScene loaded = openInput(arguments);
    if (!options.asset.empty() && target.format == nullptr) {
        throw UsageError(Cli::tr("A table of contacts is of the whole scene, so it takes no --asset."));
    }
    printWritten(arguments, output, writeOrRemember(arguments, loaded, target, path, options));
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
                    rememberOption(),
                    forceOption(),
                    methodOption()} +
                engineOptions() + solidOptions(),
            .example = "level.tmx level.tscn --godot 3",
            .run = convertFile,
            .writes = convertTargets()};
}

} // namespace graze::app
