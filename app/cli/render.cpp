#include "drawing/render.h"

#include "cli/output.h"
#include "cli/scene_input.h"
#include "cli/scene_output.h"
#include "cli/solid_options.h"
#include "io/saving.h"

namespace graze::app {
namespace {

void savePicture(const Saver& saver, const Target& target, const QString& path, const World& world,
                 const RenderOptions& options)
{
    if (const auto problem = world.problem()) {
        printWarning(problemText(*problem));
    }
    orFail(target.writeWorld(saver, path, world, options));
}

ExitStatus renderFile(const Arguments& arguments, Output& output)
{
    const QString path = arguments.operands().at(1);
    const Target target = targetOf(arguments, path, targets({Target::Kind::Picture}));
    const RenderOptions options{.zoom = arguments.number("zoom", 0.001, 1000).value_or(1),
                                .artOnly = arguments.has("art-only")};
    const auto tick = arguments.integer("tick", 0, maxTicks);
    const HeldKeys keys(arguments);
    if (arguments.has("hold") && !tick) {
        throw UsageError(Cli::tr("%1 needs %2.").arg("--hold", "--tick N"));
    }
    LoadedScene loaded = openInput(arguments);
    const Saver saver = saverFor(arguments, loaded, path);
    Scene& scene = loaded.scene;

    if (tick.value_or(0) == 0) {
        savePicture(saver, target, path, World(scene), options);
    } else {
        requireImagesForMethod(scene);
        Simulation simulation(std::move(scene));
        while (simulation.tick() < *tick && !simulation.ended()) {
            orFail(simulation.step(keys.at(simulation.tick() + 1)));
        }
        if (simulation.tick() < *tick) {
            printWarning(Cli::tr("The run ends at tick %1, so that tick is drawn.").arg(simulation.tick()));
        }
        savePicture(saver, target, path, simulation.world(), options);
    }
    printWritten(arguments, output, {path});
    return ExitStatus::Done;
}

} // namespace

Command renderCommand()
{
    return {.operands = "FILE OUT",
            .minOperands = 2,
            .maxOperands = 2,
            .summary = Cli::tr("Draw what the editor shows."),
            .options = QList<QCommandLineOption>{formatOption(),
                                                 methodOption(),
                                                 {"tick", Cli::tr("Play N ticks first."), "N"},
                                                 holdOption(),
                                                 {"zoom", Cli::tr("Scale the picture by this factor."), "Z"},
                                                 {"art-only",
                                                  Cli::tr("Draw only the sprites, on a transparent background.")}} +
                       solidOptions(),
            .example = "two-balls.graze hit.png --tick 120",
            .run = renderFile,
            .writes = targets({Target::Kind::Picture})};
}

} // namespace graze::app
