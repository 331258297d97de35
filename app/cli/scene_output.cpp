#include "cli/scene_output.h"

#include "cli/json_output.h"
#include "io/saving.h"

#include <graze/limits.h>

#include <QDir>

#include <algorithm>
#include <map>

namespace graze::app {

QStringList sceneExtensions()
{
    return {".graze", ".tmx", ".tmj", ".tsx", ".tscn", ".json", ".h", ".hpp"};
}

QCommandLineOption godotOption()
{
    return {"godot", Cli::tr("The Godot version of a .tscn file. By default 4."), "3|4"};
}

ExportOptions exportOptionsOf(const Arguments& arguments)
{
    return {.godotVersion = arguments.choice("godot", {"3", "4"}) == 0 ? 3 : 4,
            .convexVertices = static_cast<int>(arguments.integer("convex", 3, limits::polygonPoints).value_or(0))};
}

void editAssets(Scene& scene, const std::function<Asset(const Asset&)>& edit)
{
    // The old asset is kept too, so that no new one can take its address.
    std::map<const Asset*, std::pair<Shared<Asset>, Shared<Asset>>> edited;
    const auto replace = [&](Shared<Asset>& asset) {
        const auto [entry, isNew] = edited.try_emplace(asset.get());
        if (isNew) {
            entry->second = {asset, edit(*asset)};
        }
        asset = entry->second.second;
    };
    std::ranges::for_each(scene.assets, replace);
    std::ranges::for_each(scene.sprites, replace, &Sprite::asset);
}

Saver saverFor(const Arguments& arguments, const LoadedScene& loaded, const QString& target)
{
    WriteGuard guard(arguments.operands().constFirst().toStdString(), loaded);
    if (!target.isEmpty()) {
        orFail(guard.allow(target, WriteGuard::Content::Scene));
    }
    return Saver(std::move(guard));
}

QStringList writeSceneAs(const Saver& saver, const QString& path, const Scene& scene, const ExportOptions& options)
{
    const auto format = exportFormatOf(path.toStdString());
    if (!format) {
        orFail(saver.scene(path, scene));
        return {path};
    }
    const Export exported = orFail(exportScene(scene, path.toStdString(), *format, options));
    orFail(saver.files(exported));
    printWarnings(exported.warnings);
    QStringList written;
    for (const ExportFile& file : exported.files) {
        const QString name = QString::fromStdString(file.path);
        written << (QDir::isRelativePath(path) ? QDir().relativeFilePath(name) : name);
    }
    return written;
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
    JsonOutput json(output);
    json.list("files");
    for (const QString& file : files) {
        json.field({}, file.toStdString());
    }
    json.end().end();
}

} // namespace graze::app
