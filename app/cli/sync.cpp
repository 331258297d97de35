#include "cli/scene_input.h"
#include "cli/scene_output.h"
#include "cli/sync_output.h"
#include "io/image_files.h"
#include "words/review_text.h"

#include <graze/experimental/tile_map.h>
#include <graze/experimental/write_back.h>

#include <QDir>
#include <QRegularExpression>

#include <algorithm>
#include <set>

namespace graze::app {
namespace {

/// The assets that `--asset` names, a sprite's own by its sprite. Without it, there are none.
std::vector<Shared<Asset>> chosenAssets(const Arguments& arguments, const Scene& scene)
{
    std::vector<Shared<Asset>> chosen;
    const QStringList names = arguments.texts("asset");
    for (const QString& name : names) {
        const std::string wanted = name.toStdString();
        const auto named =
            std::ranges::find(scene.assets, wanted, [](const Shared<Asset>& each) { return each->name; });
        if (named != scene.assets.end()) {
            chosen.push_back(*named);
        } else if (const std::optional<SpriteId> sprite = scene.find(wanted)) {
            chosen.push_back(scene.sprites[*sprite].asset);
        } else {
            QStringList known;
            for (const Shared<Asset>& asset : scene.assets) {
                known << QString::fromStdString(asset->name);
            }
            throw CommandError(Cli::tr("The scene has no asset named “%1”.").arg(name) + suggestionFor(name, known));
        }
    }
    return chosen;
}

/// Edits the assets that `--asset` names, or else all, if `option` is given.
template <class Edit>
void editIfAsked(const Arguments& arguments, const QString& option, Scene& scene, const Edit& edit)
{
    if (!arguments.has(option)) {
        return;
    }
    std::set<const Asset*> chosen;
    for (const Shared<Asset>& asset : chosenAssets(arguments, scene)) {
        chosen.insert(asset.get());
    }
    editAssets(scene, [&](const Asset& asset) {
        return chosen.empty() || chosen.contains(&asset) ? std::optional<Asset>(edit(asset)) : std::nullopt;
    });
}

Asset withFrameRestored(const Asset& asset, const QString& frames)
{
    const QRegularExpressionMatch match = QRegularExpression(R"(^(\d{1,7}):(\d{1,7})$)").match(frames);
    if (!match.hasMatch()) {
        throw UsageError(Cli::tr("--restore takes an old frame and a new one, as in 7:5, not “%1”.").arg(frames));
    }
    const std::vector<RemovedFrame>& removed = asset.link->removed;
    const auto old = std::ranges::find(removed, match.captured(1).toInt(), &RemovedFrame::frame);
    if (old == removed.end()) {
        throw CommandError(Cli::tr("The asset keeps no colliders of a removed frame %1.").arg(match.captured(1)));
    }
    if (match.captured(2).toInt() >= asset.frames) {
        throw CommandError(Cli::tr("The asset has no frame %1.").arg(match.captured(2)));
    }
    return withRemovedRestored(asset, old - removed.begin(), match.captured(2).toInt());
}

/// These come before the sync, so that they are about what the user has been shown.
void settleOpenMatters(const Arguments& arguments, Scene& scene)
{
    editIfAsked(arguments, "restore", scene, [&](Asset asset) {
        const QStringList pairs = arguments.texts("restore");
        for (const QString& frames : pairs) {
            asset = withFrameRestored(asset, frames);
        }
        return asset;
    });
    editIfAsked(arguments, "discard", scene, [](Asset asset) {
        while (!asset.link->removed.empty()) {
            asset = withRemovedDiscarded(asset, 0);
        }
        return asset;
    });
    editIfAsked(arguments, "accept", scene, [](const Asset& asset) { return withReviewAccepted(asset); });
    editIfAsked(arguments, "unlink", scene, unlinked);
    if (arguments.has("unlink") && !arguments.has("asset")) {
        unlinkMap(scene.settings);
    }
}

void append(SyncedScene& all, SyncedScene more)
{
    all.scene = std::move(more.scene);
    all.unused = std::move(more.unused);
    all.map = std::move(more.map);
    all.changes.insert(all.changes.end(), more.changes.begin(), more.changes.end());
    all.problems.insert(all.problems.end(), more.problems.begin(), more.problems.end());
}

SyncedScene linkAndSync(const Arguments& arguments, const Scene& opened)
{
    const Files files = withImagesOf(opened, programFiles());
    SyncedScene synced{opened};
    settleOpenMatters(arguments, synced.scene);
    const QStringList sources = arguments.texts("link");
    for (const QString& source : sources) {
        append(synced,
               orFail(linkAssets(synced.scene, chosenAssets(arguments, synced.scene), source.toStdString(), files)));
    }
    editIfAsked(arguments, "link-images", synced.scene,
                [](const Asset& asset) { return asset.link ? asset : linkedToImage(asset); });
    append(synced, orFail(syncScene(synced.scene, files)));
    if (arguments.has("add-new")) {
        synced.scene.assets.insert(synced.scene.assets.end(), synced.unused.begin(), synced.unused.end());
        synced.unused.clear();
    }
    return synced;
}

ExitStatus syncFile(const Arguments& arguments, Output& output)
{
    const QString path = arguments.operands().constFirst();
    if (arguments.has("restore") && arguments.texts("asset").size() != 1) {
        throw UsageError(Cli::tr("%1 needs %2.").arg("--restore", "--asset NAME"));
    }
    const LoadedScene loaded = orFail(openScene(path.toStdString(), programFiles()));
    if (loaded.imported) {
        throw CommandError(
            Cli::tr("“%1” is not a Graze scene. Make one that follows it with “graze convert”, and sync that.")
                .arg(path));
    }
    static_cast<void>(chosenAssets(arguments, loaded.scene));
    SyncedScene synced = linkAndSync(arguments, loaded.scene);

    printWarnings(warningsThatLast(loaded.warnings, synced));
    for (const Problem& problem : synced.problems) {
        printError(problemText(problem));
    }
    std::vector<SourceEdit> edits;
    if (arguments.has("write-back")) {
        WriteBack back = orFail(writeBackShapes(synced.scene, programFiles()));
        printWarnings(back.warnings);
        edits = std::move(back.files);
        synced.scene = std::move(back.scene);
    }
    const bool isChanged = synced.scene != loaded.scene;
    if (!synced.problems.empty() && !isChanged && edits.empty()) {
        return ExitStatus::BadInput;
    }
    warnOfRemovals(synced.changes);

    const bool isTrial = arguments.has("fail-if-stale");
    QStringList written;
    if (!isTrial) {
        orFail(saveSources(edits));
        for (const SourceEdit& edit : edits) {
            written << QDir().relativeFilePath(QString::fromStdString(edit.path));
        }
    }
    if (!isTrial && isChanged) {
        if (loaded.hadComments) {
            warnOfDroppedComments(path);
        }
        orFail(saverFor(arguments, loaded, path).scene(path, synced.scene));
        written << path;
    }
    if (arguments.has("json")) {
        writeSyncJson(output, synced, written);
    } else {
        printSyncTables(output, synced);
        printWritten(arguments, output, written);
    }
    if (isTrial && (isChanged || !edits.empty())) {
        printError(Cli::tr("The scene is out of step with its sources. Nothing was written."));
        return ExitStatus::ConditionHolds;
    }
    return synced.problems.empty() ? ExitStatus::Done : ExitStatus::BadInput;
}

} // namespace

Command syncCommand()
{
    return {
        .operands = "SCENE",
        .summary = Cli::tr("Bring in changed art and maps, and keep colliders with their pictures."),
        .options = {{"write-back", Cli::tr("Also put edited tile shapes into their tilesets.")},
                    {"add-new", Cli::tr("Add the assets that the sources hold and the scene does not.")},
                    {"link", Cli::tr("Link assets to this sheet, atlas, tileset or image. May be repeated."), "FILE"},
                    {"link-images", Cli::tr("Link each asset that has no source to its own image.")},
                    {"unlink", Cli::tr("Stop following the sources.")},
                    {"accept", Cli::tr("Clear the review marks of earlier syncs.")},
                    {"restore", Cli::tr("Put a removed frame's colliders on another frame."), "OLD:NEW"},
                    {"discard", Cli::tr("Drop the colliders of frames that earlier syncs removed.")},
                    {"asset", Cli::tr("Limit the six options above to this asset. May be repeated."), "NAME"}},
        .example = "hero.graze --fail-if-stale",
        .run = syncFile};
}

} // namespace graze::app
