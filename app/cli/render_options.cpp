#include "cli/render_options.h"

#include "cli/scene_input.h"
#include "drawing/explained_pair.h"

#include <QRegularExpression>

#include <algorithm>

namespace graze::app {
namespace {

struct FrameRange {
    std::int64_t first = 0;
    std::int64_t last = 0;
};

/// `FIRST-LAST`, or `LAST` alone to start at `least`.
std::optional<FrameRange> rangeGiven(const Arguments& arguments, const QString& option, std::int64_t least)
{
    if (!arguments.has(option)) {
        return std::nullopt;
    }
    const QRegularExpressionMatch match =
        QRegularExpression(R"(^(?:([0-9]{1,12})-)?([0-9]{1,12})$)").match(arguments.text(option));
    const FrameRange range{match.hasCaptured(1) ? match.captured(1).toLongLong() : least,
                           match.captured(2).toLongLong()};
    if (!match.hasMatch() || range.first < least || range.last < range.first) {
        throw UsageError(Cli::tr("%1 takes a range such as %2, not “%3”.")
                             .arg("--" + option, QString::number(least) + "-30", arguments.text(option)));
    }
    return range;
}

/// A name may hold a comma, so each one is tried as the divide.
std::vector<SpriteId> pairGiven(const Arguments& arguments, const Scene& scene)
{
    const QString text = arguments.text("pair");
    qsizetype divide = text.indexOf(',');
    if (divide < 0) {
        throw UsageError(Cli::tr("--pair takes the names of two sprites, as in ship,rock, not “%1”.").arg(text));
    }
    for (qsizetype comma = divide; comma >= 0; comma = text.indexOf(',', comma + 1)) {
        if (scene.find(text.first(comma).toStdString()) && scene.find(text.sliced(comma + 1).toStdString())) {
            divide = comma;
        }
    }
    const std::vector<SpriteId> pair{spriteNamed(scene, text.first(divide)),
                                     spriteNamed(scene, text.sliced(divide + 1))};
    if (pair.front() == pair.back()) {
        throw UsageError(Cli::tr("--pair takes the names of two sprites, as in ship,rock, not “%1”.").arg(text));
    }
    return pair;
}

std::vector<SpriteId> spritesToExplain(const Arguments& arguments, const World& world)
{
    const Scene& scene = world.scene();
    if (arguments.has("pair")) {
        return pairGiven(arguments, scene);
    }
    if (const auto& names = scene.settings.lab.pair;
        names.size() == 2 && names[0] != names[1] && scene.find(names[0]) && scene.find(names[1])) {
        return {*scene.find(names[0]), *scene.find(names[1])};
    }
    return opensAsLevel(scene.settings) ? std::vector<SpriteId>() : firstSelection(world);
}

/// The scene's own, as far as the options do not replace them.
LabSettings labGiven(const Arguments& arguments, const Scene& scene)
{
    LabSettings lab = scene.settings.lab;
    const QStringList ids = idsOf(algorithms()) << "none";
    if (const std::optional<int> chosen = arguments.choice("algorithm", ids)) {
        lab.algorithm = ids[*chosen].toStdString();
    }
    if (arguments.has("pair")) {
        lab.pair.clear();
    }
    return lab;
}

std::int64_t stepCountOf(const World& world, const TraceInput& input)
{
    return static_cast<std::int64_t>(orFail(trace(world, input)).stepCount);
}

void requireStep(std::int64_t step, std::int64_t count)
{
    if (step > count) {
        throw UsageError(
            Cli::tr("There is no step %1: the algorithm's steps here go from 1 to %2.").arg(step).arg(count));
    }
}

} // namespace

QList<QCommandLineOption> renderOptions()
{
    return {{"tick", Cli::tr("Play N ticks first."), "N"},
            holdOption(),
            {"pair", Cli::tr("Explain these two sprites. By default the pair that the editor opens with."), "A,B"},
            {"algorithm", Cli::tr("Show this algorithm as the Lab does, or none. By default the scene's."), "ID"},
            {"step", Cli::tr("Show this step of it. By default the last."), "N"},
            {"steps", Cli::tr("Draw these steps, as a GIF or as numbered frames."), "FIRST-LAST|all"},
            {"ticks", Cli::tr("Draw these ticks of the run, as a GIF or as numbered frames."), "FIRST-LAST"},
            {"speed", Cli::tr("Play the animation so many times as fast."), "X"},
            {"zoom", Cli::tr("Scale the picture by this factor."), "Z"},
            {"hits-only", Cli::tr("Leave out the explanation.")},
            {"art-only", Cli::tr("Draw only the sprites, on a transparent background.")}};
}

void checkRenderArguments(const Arguments& arguments, const Target& target)
{
    const bool isGif = target.kind == Target::Kind::Film;
    const auto exclude = [&](const QString& option, const QStringList& others) {
        for (const QString& other : others) {
            if (arguments.has(option) && arguments.has(other)) {
                throw UsageError(Cli::tr("%1 and %2 do not go together.").arg("--" + option, "--" + other));
            }
        }
    };
    exclude("ticks", {"tick", "steps"});
    exclude("steps", {"step"});
    exclude("hits-only", {"pair", "algorithm", "step", "steps", "art-only"});
    exclude("art-only", {"pair", "algorithm", "step", "steps"});
    if (arguments.has("hold") && !arguments.has("tick") && !arguments.has("ticks") && !isGif) {
        throw UsageError(Cli::tr("%1 needs %2.").arg("--hold", "--tick N"));
    }
    if (arguments.has("speed") && !arguments.has("ticks") && !isGif) {
        throw UsageError(Cli::tr("%1 needs a GIF or %2.").arg("--speed", "--ticks"));
    }
    if (arguments.has("art-only") && isGif) {
        throw UsageError(Cli::tr("A GIF has a background. For --art-only, write numbered PNG frames."));
    }
}

bool isFilmOfRun(const Arguments& arguments, const Target& target, const Scene& scene)
{
    const bool showsSteps =
        algorithmFromId(labGiven(arguments, scene).algorithm) && !arguments.has("hits-only") && !arguments.has("step");
    return arguments.has("ticks") || (target.kind == Target::Kind::Film && !showsSteps);
}

RenderOptions renderOptionsOf(const Arguments& arguments, const World& start, const World& shown)
{
    RenderOptions options{.scale = arguments.number("zoom", 0.001, 1000).value_or(1),
                          .artOnly = arguments.has("art-only")};
    if (options.artOnly || arguments.has("hits-only")) {
        return options;
    }
    options.explained = spritesToExplain(arguments, start);
    const LabSettings lab = labGiven(arguments, start.scene());
    if (!algorithmFromId(lab.algorithm)) {
        if (arguments.has("step") || arguments.has("steps")) {
            throw UsageError(
                Cli::tr("%1 needs %2.").arg(arguments.has("step") ? "--step" : "--steps", "--algorithm ID"));
        }
        return options;
    }
    const std::vector<SpriteId>& ids = options.explained;
    options.lab = traceInputOf(start, lab, ids.size() == 2 ? Pair{ids[0], ids[1]} : pairToExplain(start, ids));
    if (!options.lab) {
        throw UsageError(Cli::tr("%1 needs %2.").arg(QString::fromStdString(lab.algorithm), "--pair A,B"));
    }
    const std::int64_t count = stepCountOf(shown, *options.lab);
    if (const std::optional<std::int64_t> step = arguments.integer("step", 1, maxTicks)) {
        requireStep(*step, count);
        options.step = *step - 1;
    }
    return options;
}

std::optional<Film> filmOf(const Arguments& arguments, const Target& target, const World& shown,
                           const RenderOptions& options)
{
    Film film{.speed = arguments.number("speed", Film::leastSpeed, Film::mostSpeed).value_or(1)};
    if (target.kind != Target::Kind::Film) {
        film.format = target.id == "svg" ? Film::Format::Svg : Film::Format::Png;
    }
    if (isFilmOfRun(arguments, target, shown.scene())) {
        const std::int64_t tick = arguments.integer("tick", 0, maxTicks).value_or(0);
        const FrameRange ticks = rangeGiven(arguments, "ticks", 0).value_or(FrameRange{tick, tick + Film::usualTicks});
        film.first = ticks.first;
        film.last = ticks.last;
        return film;
    }
    if (!options.lab || (film.format != Film::Format::Gif && !arguments.has("steps"))) {
        return std::nullopt;
    }
    const std::int64_t count = stepCountOf(shown, *options.lab);
    const FrameRange all{1, count};
    const FrameRange steps = arguments.text("steps") == "all" ? all : rangeGiven(arguments, "steps", 1).value_or(all);
    requireStep(steps.last, count);
    film.subject = Film::Subject::Steps;
    film.first = steps.first - 1;
    film.last = steps.last - 1;
    return film;
}

} // namespace graze::app
