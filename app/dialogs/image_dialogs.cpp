#include "dialogs/image_dialogs.h"

#include "dialogs/sheet_dialog.h"
#include "dialogs/sheet_guess.h"
#include "dialogs/source_dialogs.h"
#include "document/art_files.h"
#include "document/sprite_edits.h"
#include "document/sprite_grid.h"
#include "drawing/paths.h"
#include "widgets/long_job.h"
#include "widgets/prompts.h"

#include <graze/experimental/sync.h>

#include <QFileInfo>

namespace graze::app {

void addAndReveal(Workspace& workspace, std::vector<Sprite> sprites, std::optional<Vec2> gridAt)
{
    Document& document = workspace.document();
    if (!sprites.empty()) {
        Transaction edit(document);
        SceneSettings settings = document.scene().settings;
        if (gridAt && sprites.size() > 1) {
            const Vec2 needed = arrangeInGrid(sprites, document.world(), *gridAt);
            settings.world.width = needed.x;
            settings.world.height = needed.y;
        } else {
            stepAside(sprites, document.world());
        }
        if (settings != document.scene().settings && edit.setSettings(settings)) {
            emit workspace.message(Text::tr("The world has grown to hold them."));
        }
        const Text name = sprites.size() == 1 ? Text::tr("Add %1").arg(sprites.front().name)
                                              : Text::tr("Add %n sprite(s)", nullptr, std::ssize(sprites));
        if (addSprites(edit, document, std::move(sprites))) {
            edit.commit(name);
            emit workspace.revealRequested(frameBounds(document.scene(), document.selection()));
        }
    }
}

void addImages(QWidget* parent, Workspace& workspace, const QStringList& paths, Vec2 point, Slice slice)
{
    std::vector<Result<Asset>> loaded;
    const Result<void> read = runWithProgress(parent, Text::tr("Reading images…"), [&](const Job& job) {
        for (const QString& path : paths) {
            job.report(loaded.size(), paths.size());
            loaded.push_back(assetFromImage(path));
            stopIfCancelled(job);
        }
        return Result<void>();
    });
    if (!read) {
        showProblem(parent, Text::tr("The image could not be read."), read.error());
        return;
    }
    Document& document = workspace.document();
    const std::vector<Shared<Asset>>& listed = document.scene().assets;
    std::vector<Sprite> sprites;
    std::vector<Problem> problems;
    for (const Result<Asset>& image : loaded) {
        if (!image) {
            problems.push_back(image.error());
            continue;
        }
        std::optional<Asset> asset = *image;
        const auto known = std::ranges::find_if(listed, [&](const Shared<Asset>& other) {
            return other->art->file == image->art->file && other->art->atlas.empty() && !other->art->sequence;
        });
        if (known != listed.end() && slice != Slice::Always) {
            asset = **known;
        } else if (slice == Slice::Always ||
                   (paths.size() == 1 && guessSheet(*image->art->image, QString::fromStdString(image->name)).sure)) {
            asset = askSheetGrid(parent, *image);
        }
        if (asset) {
            sprites.push_back(
                spriteOf(known != listed.end() && slice != Slice::Always ? *asset : linkedToImage(*asset), point));
        }
    }
    addAndReveal(workspace, std::move(sprites), point);
    if (!problems.empty()) {
        showProblems(parent, Text::tr("%n image(s) could not be added.", nullptr, std::ssize(problems)), problems);
    }
}

void askWhereImageIs(QWidget* parent, Workspace& workspace, const std::string& missing)
{
    const Text title = Text::tr("Where Is %1?").arg(QFileInfo(QString::fromStdString(missing)).fileName());
    const QStringList paths = askOpenPaths(parent, title, {imageKind()}, false);
    if (paths.isEmpty()) {
        return;
    }
    const Result<int> found = locateImages(workspace.document(), missing, paths.front());
    if (!found) {
        showProblem(parent, Text::tr("The image could not be read."), found.error());
    } else if (*found > 0) {
        followSources(parent, workspace, Follow::Opened);
        emit workspace.message(Text::tr("Found %n image(s).", nullptr, *found));
    }
}

} // namespace graze::app
