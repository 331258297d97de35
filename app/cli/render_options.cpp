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

} // namespace

QList<QCommandLineOption> renderOptions()
{
    return {{"tick", Cli::tr("Play N ticks first."), "N"},
            holdOption(),
            {"pair", Cli::tr("Explain these two sprites. By default the pair that the editor opens with."), "A,B"},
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
    exclude("ticks", {"tick"});
    exclude("hits-only", {"pair", "art-only"});
    exclude("art-only", {"pair"});
    if (arguments.has("hold") && !arguments.has("tick") && !arguments.has("ticks") && !isGif) {
        throw UsageError(Cli::tr("%1 needs %2.").arg("--hold", "--tick N"));
    }
    if (arguments.has("speed") && !arguments.has("ticks") && !isGif) {
        throw UsageError(Cli::tr("%1 needs %2.").arg("--speed", "--ticks"));
    }
    if (arguments.has("art-only") && isGif) {
        throw UsageError(Cli::tr("A GIF has a background. For --art-only, write numbered PNG frames."));
    }
}

RenderOptions renderOptionsOf(const Arguments& arguments, const World& start)
{
    RenderOptions options{.scale = arguments.number("zoom", 0.001, 1000).value_or(1),
                          .artOnly = arguments.has("art-only")};
    if (!options.artOnly && !arguments.has("hits-only")) {
        options.explained = spritesToExplain(arguments, start);
    }
    return options;
}

bool isFilmOfRun(const Arguments& arguments, const Target& target, const RenderOptions& /*options*/)
{
    return arguments.has("ticks") || target.kind == Target::Kind::Film;
}

std::optional<Film> filmOf(const Arguments& arguments, const Target& target, const World& /*world*/,
                           const RenderOptions& options)
{
    Film film{.speed = arguments.number("speed", Film::leastSpeed, Film::mostSpeed).value_or(1)};
    if (target.kind != Target::Kind::Film) {
        film.format = target.id == "svg" ? Film::Format::Svg : Film::Format::Png;
    }
    if (!isFilmOfRun(arguments, target, options)) {
        return std::nullopt;
    }
    const std::int64_t tick = arguments.integer("tick", 0, maxTicks).value_or(0);
    const FrameRange range = rangeGiven(arguments, "ticks", 0).value_or(FrameRange{tick, tick + Film::usualTicks});
    film.first = range.first;
    film.last = range.last;
    return film;
}

} // namespace graze::app
