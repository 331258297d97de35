#include "cli/scene_output.h"

#include "cli/output.h"

#include <graze/experimental/paths.h>
#include <graze/limits.h>

#include <QDir>

#include <algorithm>

namespace graze::app {
namespace {

/// Exports as `graze export` would, and saves the scene with that export among its own.
QStringList exportAndRemember(const Arguments& arguments, const Saver& saver, const LoadedScene& loaded,
                              const SavedExport& saved)
{
    const QString input = arguments.operands().constFirst();
    const ExportPlan plan = orFail(planExports(saver, loaded.scene, {&saved, 1}));
    printWarnings(plan.warnings);
    requireOnlyOwnFiles(arguments, plan);
    orFail(writePlan(saver, plan));
    QStringList written = plan.stalePaths();
    Scene scene = loaded.scene;
    rememberExport(scene.settings, saved);
    if (scene.settings != loaded.scene.settings) {
        if (loaded.hadComments) {
            warnOfDroppedComments(input);
        }
        orFail(saver.scene(input, scene));
        written << input;
    }
    return fromHere(written);
}

} // namespace

std::vector<Target> sceneTargets()
{
    return targets({Target::Kind::Scene, Target::Kind::Export});
}

QCommandLineOption formatOption()
{
    return {"format", Cli::tr("The format to write, from the list below. By default the name's extension tells."),
            "ID"};
}

QCommandLineOption godotOption()
{
    return {"godot", Cli::tr("The Godot version of a .tscn file. By default 4."), "3|4"};
}

QCommandLineOption rememberOption()
{
    return {"remember", Cli::tr("Save this export in the scene that it is made of, for “graze export”.")};
}

QCommandLineOption forceOption()
{
    return {"force", Cli::tr("Let a saved export also replace files that no export made.")};
}

void requireOnlyOwnFiles(const Arguments& arguments, const ExportPlan& plan)
{
    if (const QStringList foreign = fromHere(plan.paths({PlannedFile::State::Foreign}));
        !foreign.isEmpty() && !arguments.has("force")) {
        throw CommandError(
            Cli::tr("Nothing was written: no export made “%1”, or it was edited since. --force replaces it.")
                .arg(printableName(foreign.join("”, “").toStdString())));
    }
}

Target targetOf(const Arguments& arguments, const QString& path, const std::vector<Target>& offered)
{
    QStringList ids;
    for (const Target& target : offered) {
        ids << target.id;
    }
    std::optional<int> index = arguments.choice("format", ids);
    if (!index && arguments.takes("template") && arguments.has("template")) {
        index = ids.indexOf("template");
    }
    if (!index) {
        requireExtension(path, extensionsOf(offered));
        const QString extension = QString::fromStdString(extensionOf(path.toStdString()));
        index = std::ranges::find_if(offered, [&](const Target& each) { return each.extensions.contains(extension); }) -
                offered.begin();
    }
    const bool wantsThree = arguments.choice("godot", {"3", "4"}) == 0;
    return offered[wantsThree && ids[*index] == "godot" ? ids.indexOf("godot3") : *index];
}

QList<QCommandLineOption> engineOptions()
{
    return {{"convex", Cli::tr("Cut polygons into convex pieces of at most N vertices."), "N"},
            {"pixels-per-meter", Cli::tr("Cut polygons into pieces that Box2D 3 keeps at this scale."), "PX"},
            {"template", Cli::tr("Write OUT by filling in this Mustache template."), "FILE"},
            {"y-up", Cli::tr("In a template, y grows upward.")},
            {"pixels-per-unit", Cli::tr("In a template, lengths are in units of so many pixels."), "PX"}};
}

ExportOptions exportOptionsOf(const Arguments& arguments)
{
    constexpr double leastScale = 0.001;
    ExportOptions options{.convexVertices =
                              static_cast<int>(arguments.integer("convex", 3, limits::polygonPoints).value_or(0))};
    if (!arguments.takes("template")) {
        return options;
    }
    options.pixelsPerMeter = arguments.number("pixels-per-meter", leastScale, limits::coordinate).value_or(0);
    options.pixelsPerUnit = arguments.number("pixels-per-unit", leastScale, limits::coordinate).value_or(1);
    options.yUp = arguments.has("y-up");
    if (arguments.has("template")) {
        if (arguments.has("format") && arguments.text("format").compare("template", Qt::CaseInsensitive) != 0) {
            throw UsageError(Cli::tr("%1 needs %2.").arg("--template", "--format template"));
        }
        options.templateFile = absolutePath(arguments.text("template").toStdString());
    } else if (options.yUp || arguments.has("pixels-per-unit")) {
        throw UsageError(Cli::tr("%1 needs %2.").arg(options.yUp ? "--y-up" : "--pixels-per-unit", "--template FILE"));
    }
    return options;
}

Saver saverFor(const Arguments& arguments, const LoadedScene& loaded, const QString& target)
{
    WriteGuard guard(arguments.operands().constFirst().toStdString(), loaded);
    if (arguments.takes("template") && arguments.has("template")) {
        guard.protect(absolutePath(arguments.text("template").toStdString()));
    }
    if (!target.isEmpty()) {
        orFail(guard.allow(target, WriteGuard::Content::Scene));
    }
    return Saver(std::move(guard));
}

QStringList writeSceneAs(const Saver& saver, const Target& target, const QString& path, const Scene& scene,
                         const ExportOptions& options)
{
    Written written = orFail(writeTarget(saver, target, path, scene, options));
    printWarnings(written.warnings);
    for (QString& name : written.files) {
        name = QDir::isRelativePath(path) && name != path ? QDir().relativeFilePath(name) : name;
    }
    return written.files;
}

QStringList writeOrRemember(const Arguments& arguments, const LoadedScene& loaded, const Target& target,
                            const QString& path, const ExportOptions& options)
{
    const QString input = arguments.operands().constFirst();
    const Saver saver = saverFor(arguments, loaded, path);
    if (arguments.has("remember")) {
        if (loaded.imported || target.kind != Target::Kind::Export) {
            throw UsageError(Cli::tr("--remember needs a Graze scene to read, and an export for a game as OUT."));
        }
        if (arguments.takes("method") && arguments.has("method")) {
            throw UsageError(Cli::tr("A saved export takes no --method."));
        }
        const SavedExport saved{
            .format = target.id.toStdString(), .path = absolutePath(path.toStdString()), .options = options};
        return exportAndRemember(arguments, saver, loaded, saved);
    }
    if (!options.asset.empty() || options.outlines != ExportOptions::Outlines::None) {
        orFail(saver.guard().allow(path)); // A part must not take the place of its scene.
    }
    if (target.kind == Target::Kind::Scene && loaded.hadComments) {
        warnOfDroppedComments(input);
    }
    return writeSceneAs(saver, target, path, loaded.scene, options);
}

QStringList fromHere(QStringList paths)
{
    for (QString& path : paths) {
        path = QDir().relativeFilePath(path);
    }
    return paths;
}

void warnOfDroppedComments(const QString& input)
{
    printWarning(Cli::tr("The comments in “%1” are not carried over.").arg(input));
}

void printWritten(const Arguments& arguments, Output& output, const QStringList& files)
{
    if (!arguments.has("json")) {
        for (const QString& file : files) {
            output.line(Cli::tr("Wrote %1").arg(printableName(QDir::toNativeSeparators(file).toStdString())));
        }
        return;
    }
    JsonWriter json = jsonAnswer(output);
    json.list("files", JsonWriter::Layout::Lines);
    for (const QString& file : files) {
        json.field({}, file.toStdString());
    }
    json.end().end();
}

} // namespace graze::app
