#include "dialogs/import_dialogs.h"

#include "dialogs/image_dialogs.h"
#include "document/sprite_edits.h"
#include "drawing/paths.h"
#include "io/image_files.h"
#include "widgets/long_job.h"
#include "widgets/prompts.h"

#include <graze/art.h>
#include <graze/experimental/sync.h>
#include <graze/formats.h>

#include <QDir>
#include <QFileInfo>

#include <algorithm>
#include <unordered_set>

namespace graze::app {
namespace {

/// One for each asset. A sheet that was picked along with its data does not count as an image of its own.
std::vector<Sprite> firstSpritesOf(const Scene& scene)
{
    std::set<std::string> sheets;
    for (const Shared<Asset>& asset : scene.assets) {
        if (!asset->link->file.empty() && asset->link->file != asset->art->file) {
            sheets.insert(asset->art->file);
        }
    }
    std::vector<Sprite> sprites;
    std::unordered_set<const Asset*> seen;
    for (const Sprite& sprite : scene.sprites) {
        const Asset& asset = *sprite.asset;
        const bool isBareSheet =
            (asset.link->file.empty() || asset.link->file == asset.art->file) && sheets.contains(asset.art->file);
        if (!isBareSheet && seen.insert(&asset).second) {
            sprites.push_back(sprite);
            sprites.back().name = asset.name.empty() ? sprite.name : asset.name;
        }
    }
    return sprites;
}

/// Gives sprites the scene's own asset, with the user's colliders, where it is linked to the same part of the same
/// file. With `onlyNew`, it drops those sprites if others are left.
void useKnownAssets(std::vector<Sprite>& sprites, const Scene& scene, bool onlyNew)
{
    const auto keyOf = [](const Asset& asset) {
        return std::tuple(asset.link->file.empty() ? asset.art->file : asset.link->file, asset.link->part, asset.frames,
                          asset.art->stretch.x, asset.art->stretch.y);
    };
    std::map<decltype(keyOf(Asset())), Shared<Asset>> known;
    for (const Shared<Asset>& asset : scene.assets) {
        if (asset->link) {
            known.try_emplace(keyOf(*asset), asset);
        }
    }
    const auto isKnown = [&](const Sprite& sprite) {
        return sprite.asset->link && known.contains(keyOf(*sprite.asset));
    };
    if (onlyNew && !std::ranges::all_of(sprites, isKnown)) {
        std::erase_if(sprites, isKnown);
    }
    for (Sprite& sprite : sprites) {
        sprite.asset = isKnown(sprite) ? known.at(keyOf(*sprite.asset)) : sprite.asset;
    }
}

} // namespace

Result<LoadedScene> readFiles(QWidget* parent, const QStringList& paths)
{
    std::vector<std::string> files;
    for (const QString& path : paths) {
        files.push_back(path.toStdString());
    }
    const auto read = [&](const ImportOptions& options) {
        return runWithProgress(parent, Text::tr("Opening…"), [&](const Job& job) {
            return files.size() == 1 ? openScene(files.front(), programFiles(), job, options)
                                     : openPictures(files, programFiles(), job, options);
        });
    };
    Result<LoadedScene> loaded = read({});
    if (!loaded) {
        return loaded;
    }
    QStringList layers;
    std::erase_if(loaded->warnings, [&layers](const Problem& warning) {
        const bool isOffer = std::string_view(warning.cause.code) == "hit-layers";
        if (isOffer) {
            layers << QString::fromStdString(warning.arguments.back());
        }
        return isOffer;
    });
    if (layers.isEmpty()) {
        return loaded;
    }
    const std::size_t answer =
        ask(parent, Text::tr("Use these layers as colliders? %1").arg(layers.join(u", ")),
            Text::tr("They are then left out of the art, and follow what is painted on them in Aseprite."),
            {Text::tr("&Use as Colliders"), Text::tr("&Keep as Art"), Text::tr("Cancel")});
    if (answer == 2) {
        return cancellation();
    }
    return answer == 0 ? std::move(loaded) : read({.keepHitLayers = true});
}

QString askWhichToOpen(QWidget* parent, const QString& path)
{
    const QFileInfo file(path);
    const QFileInfo scene(file.dir().filePath(file.completeBaseName() + ".graze"));
    if (!file.isFile() || !scene.isFile() || scene == file) {
        return path;
    }
    const Result<LoadedScene> loaded = readFiles(parent, {scene.filePath()});
    const auto isIt = [&](const std::string& linked) { return QFileInfo(QString::fromStdString(linked)) == file; };
    if (!loaded || std::ranges::none_of(linkedFiles(loaded->scene), isIt)) {
        return path;
    }
    const std::size_t answer =
        ask(parent, Text::tr("Go on with the scene “%1”?").arg(scene.fileName()),
            Text::tr("It holds the earlier work on “%1”, and follows that file's changes.").arg(file.fileName()),
            {Text::tr("&Open the Scene"), Text::tr("&Start Anew"), Text::tr("Cancel")});
    return QStringList{scene.filePath(), path}.value(static_cast<qsizetype>(answer));
}

bool isLevelFile(const QString& path)
{
    const Format* format = formatOfFile(path.toStdString(), programFiles());
    return format == nullptr || format->kind == Format::Kind::Scene || format->kind == Format::Kind::Map;
}

bool isStillImage(const QString& path)
{
    return looksLikeImage(path) ? !isAnimatedImage(path.toStdString())
                                : imageKind().suffixes.split(u' ').contains(QFileInfo(path).suffix().toLower());
}

void addFiles(QWidget* parent, Workspace& workspace, const QStringList& paths, Vec2 point)
{
    if (paths.isEmpty() || (paths.size() == 1 && isStillImage(paths.front()))) {
        addImages(parent, workspace, paths, point, Slice::IfItLooksLikeASheet);
        return;
    }
    const Result<LoadedScene> loaded = readFiles(parent, paths);
    if (!loaded) {
        showProblem(parent, Text::tr("Nothing was added."), loaded.error());
        return;
    }
    const bool isLevel = paths.size() == 1 && isLevelFile(paths.front());
    std::vector<Sprite> sprites = isLevel ? loaded->scene.sprites : firstSpritesOf(loaded->scene);
    useKnownAssets(sprites, workspace.document().scene(), !isLevel);
    centerOn(sprites, point);
    workspace.addSources(loaded->sources);
    addAndReveal(workspace, std::move(sprites), isLevel ? std::nullopt : std::optional(point));
    if (!loaded->warnings.empty()) {
        showProblems(parent, Text::tr("It was added, with some remarks."), loaded->warnings);
    }
}

} // namespace graze::app
