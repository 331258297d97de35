#include "cli/output.h"
#include "cli/progress.h"
#include "cli/render_options.h"
#include "cli/scene_input.h"
#include "cli/scene_output.h"
#include "cli/solid_options.h"

namespace graze::app {
namespace {

std::vector<Target> renderTargets()
{
    return targets({Target::Kind::Picture, Target::Kind::Film});
}

void warnIfRunEnds(std::int64_t reached, std::int64_t wanted)
{
    if (reached < wanted) {
        printWarning(Cli::tr("The run ends at tick %1, so that tick is drawn.").arg(reached));
    }
}

WrittenFilm renderFilm(const Saver& saver, const QString& path, const Film& film, const Scene& scene,
                       const Steering& steering, const RenderOptions& options)
{
    Progress progress(Cli::tr("Drawing"));
    const Job job{.progress = [&](std::size_t /*done*/, std::size_t total) { progress.advance(1.0 / double(total)); }};
    return orFail(writeFilm(Saver(saver.guard(), job), path, film, scene, steering, options));
}

ExitStatus renderFile(const Arguments& arguments, Output& output)
{
    const QString path = arguments.operands().at(1);
    const Target target = targetOf(arguments, path, renderTargets());
    checkRenderArguments(arguments, target);
    const std::int64_t tick = arguments.integer("tick", 0, maxTicks).value_or(0);
    const HeldKeys keys(arguments);
    const LoadedScene loaded = openInput(arguments);
    const Saver saver = saverFor(arguments, loaded, path);
    const Steering steering = [&](std::int64_t at) { return Steer{keys.at(at), loaded.scene.settings.method}; };

    const World start(loaded.scene);
    const bool filmsRun = isFilmOfRun(arguments, target, loaded.scene);
    if (tick > 0 || filmsRun) {
        requireImagesForMethod(loaded.scene);
    }
    std::optional<Timeline> run;
    if (tick > 0 && !filmsRun) {
        orFail(playTo(run.emplace(loaded.scene, forwardOnly), tick, steering));
        warnIfRunEnds(run->simulation().tick(), tick);
    }
    const World& world = run ? run->simulation().world() : start;
    RenderOptions options = renderOptionsOf(arguments, start, world);
    options.run = run ? &*run : nullptr;
    if (const auto problem = world.problem()) {
        printWarning(problemText(*problem));
    }
    if (const std::optional<Film> film = filmOf(arguments, target, world, options)) {
        const WrittenFilm written = renderFilm(saver, path, *film, world.scene(), steering, options);
        if (arguments.has("ticks")) {
            warnIfRunEnds(written.last, film->last);
        }
        printWritten(arguments, output, written.files);
    } else {
        orFail(target.writeWorld(saver, path, world, options));
        printWritten(arguments, output, {path});
    }
    return ExitStatus::Done;
}

} // namespace

Command renderCommand()
{
    return {.operands = "FILE OUT",
            .minOperands = 2,
            .maxOperands = 2,
            .summary = Cli::tr("Draw what the editor shows."),
            .options = QList<QCommandLineOption>{formatOption(), methodOption()} + renderOptions() + solidOptions(),
            .example = "two-balls.graze hit.png --tick 120",
            .run = renderFile,
            .writes = renderTargets()};
}

} // namespace graze::app
