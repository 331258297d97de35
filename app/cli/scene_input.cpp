#include "cli/scene_input.h"

#include "cli/output.h"
#include "cli/solid_options.h"
#include "io/image_files.h"

#include <graze/experimental/sync.h>
#include <graze/methods.h>
#include <graze/scene.h>

#include <QRegularExpression>

#include <algorithm>

namespace graze::app {

QStringList methodIds(bool (MethodInfo::*wanted)() const)
{
    QStringList ids;
    for (const MethodInfo& method : methods()) {
        if (wanted == nullptr || (method.*wanted)()) {
            ids << QString::fromUtf8(method.id);
        }
    }
    return ids;
}

QCommandLineOption methodOption()
{
    return {"method", Cli::tr("One of %1. By default the scene's.").arg(methodIds().join(", ")), "M"};
}

QCommandLineOption holdOption()
{
    return {"hold", Cli::tr("Hold W, A, S or D over these ticks, as in W:1-60. May be repeated."), "KEY:FROM-TO"};
}

ImportOptions importOptionsOf(const Arguments& arguments)
{
    return {.keepHitLayers = arguments.has("keep-hit-layers")};
}

std::vector<Problem> staleSourcesOf(const LoadedScene& loaded)
{
    if (loaded.imported) {
        return {};
    }
    const Result<std::vector<Problem>> stale = staleSources(loaded.scene, withImagesOf(loaded.scene, programFiles()));
    return stale ? *stale : std::vector{stale.error()};
}

void reportStale(const Arguments& arguments, const std::vector<Problem>& stale, const std::vector<Problem>& warned)
{
    for (const Problem& problem : stale) {
        const auto isSame = [&problem](const Problem& warning) {
            return warning.arguments == problem.arguments && std::string_view(warning.cause.code) == problem.cause.code;
        };
        if (std::ranges::none_of(warned, isSame)) {
            printWarning(problemText(problem));
        }
    }
    if (!stale.empty() && arguments.has("fail-if-stale")) {
        throw ConditionError(Cli::tr("The scene is out of step with its sources. Nothing was written."));
    }
}

LoadedScene openInput(const Arguments& arguments)
{
    const auto method = arguments.choice("method", methodIds());
    const std::string path = arguments.operands().constFirst().toStdString();
    LoadedScene loaded = orFail(openScene(path, programFiles(), {}, importOptionsOf(arguments)));
    applySolidOptions(arguments, loaded);
    printWarnings(loaded.warnings);
    reportStale(arguments, staleSourcesOf(loaded), loaded.warnings);
    if (method) {
        loaded.scene.settings.method = methods()[*method].method;
    }
    return loaded;
}

void requireImagesForMethod(const Scene& scene)
{
    orFail(requireImages(scene, infoOf(scene.settings.method).need()));
}

SpriteId spriteNamed(const Scene& scene, const QString& name)
{
    if (const auto found = scene.find(name.toStdString())) {
        return *found;
    }
    constexpr std::size_t maxCompared = 1000;
    QStringList names;
    for (std::size_t i = 0; i < std::min(scene.sprites.size(), maxCompared); ++i) {
        names << QString::fromStdString(scene.sprites[i].name);
    }
    QString hint = suggestionFor(name, names);
    const auto usesIt = [wanted = name.toStdString()](const Sprite& sprite) { return sprite.asset->name == wanted; };
    if (const auto user = std::ranges::find_if(scene.sprites, usesIt); !name.isEmpty() && user != scene.sprites.end()) {
        hint = ' ' + Cli::tr("That is an asset, and “%1” is a sprite of it.").arg(printableName(user->name));
    }
    throw CommandError(Cli::tr("The scene has no sprite named “%1”.").arg(name) + hint);
}

HeldKeys::HeldKeys(const Arguments& arguments)
{
    const QRegularExpression pattern(R"(^([WASD]+):(\d{1,18})(?:-(\d{1,18}))?$)");
    const QStringList texts = arguments.texts("hold");
    for (const QString& text : texts) {
        const QRegularExpressionMatch match = pattern.match(text.toUpper());
        const Hold hold{match.captured(1), match.captured(2).toLongLong(),
                        match.captured(match.lastCapturedIndex()).toLongLong()};
        if (!match.hasMatch() || hold.last < hold.first) {
            throw UsageError(
                Cli::tr("--hold takes W, A, S or D and a range of ticks, as in W:1-60, not “%1”.").arg(text));
        }
        m_holds.push_back(hold);
    }
}

Keys HeldKeys::at(std::int64_t tick) const
{
    QString held;
    for (const Hold& hold : m_holds) {
        if (tick >= hold.first && tick <= hold.last) {
            held += hold.letters;
        }
    }
    return {
        .left = held.contains('A'), .right = held.contains('D'), .up = held.contains('W'), .down = held.contains('S')};
}

} // namespace graze::app
