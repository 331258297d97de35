#include "cli/level_output.h"
#include "cli/scene_input.h"
#include "cli/scene_output.h"
#include "cli/solid_options.h"

#include <graze/experimental/layer_list.h>
#include <graze/experimental/tile_map.h>
#include <graze/limits.h>

#include <algorithm>

namespace graze::app {
namespace {

/// Those that say how `-o` writes.
QList<QCommandLineOption> outlineOptions()
{
    const QCommandLineOption outlines(
        "outlines", Cli::tr("Save the solid as loops, the default, or as few rectangles."), "loops|rectangles");
    return QList{outlines, formatOption(), godotOption(), rememberOption(), forceOption()} + engineOptions();
}

void requireOutputForItsOptions(const Arguments& arguments)
{
    const QList<QCommandLineOption> options = outlineOptions();
    for (const QCommandLineOption& option : options) {
        if (const QString name = option.names().constLast(); arguments.has(name) && !arguments.has("output")) {
            throw UsageError(Cli::tr("%1 needs %2.").arg("--" + name, "-o OUT"));
        }
    }
}

/// What the scene was last checked with, unless the command says otherwise.
LevelSettings levelSettingsOf(const Arguments& arguments, const Scene& scene)
{
    LevelSettings settings = scene.settings.level;
    if (arguments.has("layer")) {
        settings.layer = arguments.text("layer").toStdString();
    }
    if (const std::optional<int> edge = arguments.choice("edge", {"open", "wall", "open-below"})) {
        settings.edge = static_cast<LevelSettings::Edge>(*edge);
    }
    if (arguments.has("body")) {
        const QString name = arguments.text("body");
        settings.body = name.isEmpty() ? std::string() : scene.sprites[spriteNamed(scene, name)].name;
    }
    return settings;
}

/// The first of the list's layers that gives nothing to the solid. A name may itself hold a plus sign.
std::optional<QString> firstEmptyLayer(const std::vector<LevelLayer>& layers, const std::string& list)
{
    const QStringList names = QString::fromStdString(list).split(u'+');
    for (const QString& name : names) {
        if (std::ranges::none_of(layers, [&](const LevelLayer& layer) {
                return listsLayer(list, layer.name) && listsLayer(layer.name, name.toStdString());
            })) {
            return name;
        }
    }
    return std::nullopt;
}

/// A level without a solid has no faults, which is more often a wrong layer than the truth. So a build script that
/// names such a layer must not pass.
void reportEmptyLayers(const Arguments& arguments, const Scene& scene, const std::string& list, bool isSolidEmpty)
{
    if (!isSolidEmpty && !(arguments.has("layer") && list.find('+') != std::string::npos)) {
        return;
    }
    constexpr qsizetype mostNames = 12;
    const std::vector<LevelLayer> layers = levelLayers(scene);
    const std::optional<QString> empty = isSolidEmpty ? QString::fromStdString(list) : firstEmptyLayer(layers, list);
    if (!empty) {
        return;
    }
    QStringList names;
    for (const LevelLayer& other : layers) {
        if (!listsLayer(list, other.name) && names.size() < mostNames) {
            names << printableName(other.name);
        }
    }
    QStringList sentences{Cli::tr("Nothing that stands still has a collider on the layer “%1”.")
                              .arg(printableName(empty->toStdString()))};
    if (!names.isEmpty()) {
        sentences << Cli::tr("--layer can name another: %1.").arg(names.join(", "));
    }
    if (scene.settings.map) {
        sentences << Cli::tr("--solid-layer takes a layer of the map, and --solid-property a property of its tiles.");
    }
    if (arguments.has("fail-on-finding") && arguments.has("layer")) {
        throw CommandError(sentences.join(' '));
    }
    printWarning(sentences.join(' '));
}

ExitStatus checkLevelFile(const Arguments& arguments, Output& output)
{
    requireOutputForItsOptions(arguments);
    const std::optional<double> tolerance = arguments.number("tolerance", 0, limits::coordinate);
    const QString path = arguments.text("output");
    const auto target =
        arguments.has("output") ? std::optional(targetOf(arguments, path, sceneTargets())) : std::nullopt;
    ExportOptions options = exportOptionsOf(arguments);
    options.outlines = arguments.choice("outlines", {"loops", "rectangles"}) == 1 ? ExportOptions::Outlines::Rectangles
                                                                                  : ExportOptions::Outlines::Loops;
    LoadedScene loaded = openInput(arguments);
    const Scene& scene = loaded.scene;
    LevelSettings settings = levelSettingsOf(arguments, scene);
    settings.tolerance = tolerance.value_or(settings.tolerance);
    if (hasSolidOptions(arguments) && settings.layer != scene.settings.level.layer) {
        loaded.scene.settings.level.layer = settings.layer; // The filled cells move to it.
        settleTiles(loaded.scene);
    }
    orFail(requireImages(scene, ImageNeed::Size));
    const LevelCheck check = orFail(checkLevel(scene, settings));
    reportEmptyLayers(arguments, scene, settings.layer, check.solid.colliders == 0);

    QStringList files;
    if (target) {
        options.solidLayer = settings.layer;
        options.body = settings.body;
        files = writeOrRemember(arguments, loaded, *target, path, options);
    }
    if (arguments.has("json")) {
        writeLevelJson(output, scene, settings, check, files);
    } else {
        printLevel(output, scene, settings, check);
        printWritten(arguments, output, files);
    }
    return arguments.has("fail-on-finding") && !check.findings.empty() ? ExitStatus::ConditionHolds : ExitStatus::Done;
}

} // namespace

Command levelCommand()
{
    return {.operands = "FILE",
            .summary = Cli::tr("Merge a level's solids, and find its cracks, ledges and leaks."),
            .options =
                QList<QCommandLineOption>{
                    {"layer", Cli::tr("The collision layer that is solid. By default the scene's, or “default”."), "L"},
                    {"tolerance", Cli::tr("The largest crack or ledge. By default the scene's, or 2."), "PX"},
                    {"body", Cli::tr("Also find where this sprite can get to. That ignores gravity."), "SPRITE"},
                    {"edge", Cli::tr("Whether the world's edge stops the body: open, wall or open-below."), "E"},
                    {"fail-on-finding", Cli::tr("Exit with status 1 if there is a finding.")}} +
                solidOptions() +
                QList<QCommandLineOption>{
                    {QStringList{"o", "output"}, Cli::tr("Save the merged solid as a scene or an export."), "OUT"}} +
                outlineOptions(),
            .example = "level.tmx --body hero -o walls.tscn",
            .run = checkLevelFile,
            .writes = sceneTargets()};
}

} // namespace graze::app
