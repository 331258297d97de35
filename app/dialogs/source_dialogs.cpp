#include "dialogs/source_dialogs.h"

#include "document/art_files.h"
#include "document/map_edits.h"
#include "document/transaction.h"
#include "io/image_files.h"
#include "io/saving.h"
#include "widgets/long_job.h"
#include "widgets/prompts.h"
#include "words/map_text.h"
#include "words/wording.h"

#include <graze/experimental/paths.h>
#include <graze/experimental/tile_map.h>

#include <unordered_set>

namespace graze::app {
namespace {

QString syncSummary(const SyncedScene& synced)
{
    qsizetype added = 0;
    qsizetype removed = 0;
    qsizetype toReview = 0;
    qsizetype lostAnimations = 0;
    for (const AssetChange& change : synced.changes) {
        const qsizetype gone = std::ranges::count(change.frames, std::optional<int>());
        removed += gone;
        added += std::max<qsizetype>(change.after->frames - (std::ssize(change.frames) - gone), 0);
        toReview += std::ssize(change.review) + std::ssize(change.removed);
        lostAnimations += std::ssize(change.removedAnimations);
    }
    Text summary = synced.changes.size() == 1
                       ? Text::tr("“%1” was updated from its source.").arg(synced.changes.front().name)
                       : Text::tr("%n asset(s) were updated from their sources.", nullptr, std::ssize(synced.changes));
    const auto tell = [&summary](qsizetype count, const Text& sentence) {
        if (count > 0) {
            summary = Text::tr("%1 %2", "two sentences").arg(summary).arg(sentence);
        }
    };
    tell(added, Text::tr("%n frame(s) are new.", nullptr, added));
    tell(removed, Text::tr("%n frame(s) are gone.", nullptr, removed));
    tell(lostAnimations, Text::tr("%n animation(s) are gone.", nullptr, lostAnimations));
    tell(toReview, Text::tr("%n frame(s) need a look.", nullptr, toReview));
    tell(std::ssize(synced.unused),
         Text::tr("File > Add brings in %n more asset(s) from there.", nullptr, std::ssize(synced.unused)));
    return summary;
}

void takeSynced(Workspace& workspace, const SyncedScene& synced, const Text& step)
{
    Document& document = workspace.document();
    workspace.addSources(synced.sources);
    if (!synced.changes.empty() || synced.map) {
        Transaction edit(document);
        if (becomeWithMap(edit, document, synced.scene)) {
            edit.commit(step);
            emit workspace.message(synced.map ? mapChangeText(*synced.scene.settings.map, *synced.map).now()
                                              : syncSummary(synced));
        }
    }
    // An image that was missing and is back as it was makes no edit, but its pixels are wanted.
    const std::set<std::string> missing = missingImageFiles(document.scene());
    for (const Shared<Asset>& asset : imageAssets(synced.scene)) {
        if (asset->art->image && missing.contains(asset->art->file)) {
            document.refreshPixels(*asset->art);
        }
    }
    if (std::ranges::any_of(synced.changes, [](const AssetChange& change) {
            return !change.review.empty() || !change.removed.empty();
        })) {
        emit workspace.reviewRequested();
    }
}

/// The selected sprites' assets that have an image, or with no selection all that are not linked. A solid cell stands
/// for its tile.
std::vector<Shared<Asset>> assetsToLink(const Document& document)
{
    std::unordered_set<const Asset*> selected;
    for (const SpriteId id : document.selection()) {
        selected.insert(originalOf(document.scene(), document.sprite(id).asset).get());
    }
    std::vector<Shared<Asset>> assets = imageAssets(document.scene());
    std::erase_if(assets, [&](const Shared<Asset>& asset) {
        return selected.empty() ? asset->link || !asset->solidCopyOf.empty() : !selected.contains(asset.get());
    });
    return assets;
}

} // namespace

std::optional<SyncedScene> followSources(QWidget* parent, Workspace& workspace, Follow why)
{
    const Scene& scene = workspace.document().scene();
    if (scene.settings.map->file.empty() &&
        std::ranges::none_of(imageAssets(scene), [](const Shared<Asset>& asset) { return bool(asset->link); })) {
        if (why == Follow::Asked) {
            emit workspace.message(Text::tr("No asset is linked to a source."));
        }
        return SyncedScene();
    }
    Result<SyncedScene> synced = runWithProgress(parent, Text::tr("Reading the sources…"), [&](const Job& job) {
        return syncScene(scene, why == Follow::Opened ? withImagesOf(scene, programFiles()) : programFiles(), job);
    });
    if (!synced) {
        showProblem(parent, Text::tr("The scene was not updated from its sources."), synced.error());
        return std::nullopt;
    }
    takeSynced(workspace, *synced, Text::tr("Update from Sources"));
    if (!synced->problems.empty() && why == Follow::Asked) {
        showProblems(parent, Text::tr("Some sources could not be read. Their assets stay as they were."),
                     synced->problems);
    } else if (!synced->problems.empty()) {
        emit workspace.message(problemText(synced->problems.front()));
    } else if (synced->changes.empty() && !synced->map && why == Follow::Asked) {
        emit workspace.message(Text::tr("The scene is up to date with its sources."));
    }
    return std::move(*synced);
}

void askAndLink(QWidget* parent, Workspace& workspace)
{
    const std::vector<Shared<Asset>> assets = assetsToLink(workspace.document());
    if (assets.empty()) {
        emit workspace.message(Text::tr("Select a sprite that has an image, to link its asset."));
        return;
    }
    const QString path =
        askOpenPaths(parent, Text::tr("Link to Source"), readableKinds(), false, folderOf(assets.front()->art->file))
            .value(0);
    if (path.isEmpty()) {
        return;
    }
    const Scene& scene = workspace.document().scene();
    const Result<SyncedScene> linked = runWithProgress(parent, Text::tr("Reading the sources…"), [&](const Job& job) {
        return linkAssets(scene, assets, path.toStdString(), programFiles(), job);
    });
    if (!linked) {
        showProblem(parent, Text::tr("Nothing was linked."), linked.error());
        return;
    }
    takeSynced(workspace, *linked, Text::tr("Link to Source"));
    if (linked->problems.empty()) {
        emit workspace.message(
            Text::tr("Linked %n asset(s) to “%1”.", nullptr, std::ssize(assets)).arg(fileNameOf(path.toStdString())));
    } else {
        showProblems(
            parent, linked->changes.empty() ? Text::tr("Nothing was linked.") : Text::tr("Not every asset was linked."),
            linked->problems);
    }
}

void unlinkSelected(Document& document)
{
    Transaction edit(document);
    edit.editAssets(document.selection(),
                    [](const Shared<Asset>& asset) { return asset->link ? Shared(unlinked(*asset)) : asset; });
    edit.commit(Text::tr("Unlink"));
}

void saveTileShapes(QWidget* parent, Workspace& workspace)
{
    if (!followSources(parent, workspace, Follow::Changed)) {
        return;
    }
    Document& document = workspace.document();
    const Result<WriteBack> saved = runWithProgress(parent, Text::tr("Saving…"), [&](const Job& job) {
        return writeBackShapes(document.scene(), programFiles(), job).and_then([](const WriteBack& edits) {
            return saveSources(edits.files).map([&] { return edits; });
        });
    });
    if (!saved) {
        showProblem(parent, Text::tr("The shapes were not saved."), saved.error());
        return;
    }
    QStringList names;
    qsizetype tiles = 0;
    for (const SourceEdit& file : saved->files) {
        names << QString::fromStdString(fileNameOf(file.path));
        tiles += std::ssize(file.tiles);
    }
    Transaction edit(document);
    edit.become(saved->scene);
    edit.commit(Text::tr("Save Shapes to Tileset"));
    emit workspace.sourcesSaved();
    emit workspace.message(
        tiles == 0 ? Text::tr("The tilesets have these shapes already.")
                   : Text::tr("Saved the shapes of %n tile(s) to %1.", nullptr, tiles).arg(names.join(u", ")));
    if (!saved->warnings.empty()) {
        showProblems(parent, Text::tr("Not all shapes went into the tileset exactly as they are here."),
                     saved->warnings);
    }
}

} // namespace graze::app
