#include "cli/scene_input.h"
#include "cli/scene_output.h"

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
    const ExportOptions options = exportOptionsOf(arguments);
    const LoadedScene loaded = openInput(arguments);
    const Saver saver = saverFor(arguments, loaded, path);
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
            .options = {formatOption(),
                        godotOption(),
                        {"convex", Cli::tr("Cut polygons into convex pieces of at most N vertices."), "N"},
                        methodOption()},
            .example = "level.tmx level.tscn --godot 3",
            .run = convertFile,
            .writes = convertTargets()};
}

} // namespace graze::app
