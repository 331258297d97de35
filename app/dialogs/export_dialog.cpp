#include "dialogs/export_dialog.h"

#include "dialogs/export_form.h"
#include "dialogs/saved_exports_dialog.h"
#include "document/level_settings.h"
#include "document/sprite_edits.h"
#include "exports/saved_exports.h"
#include "widgets/long_job.h"
#include "widgets/prompts.h"

#include <graze/experimental/paths.h>

#include "canvas/canvas_picture.h"
#include "document/stepper.h"
#include <QDir>
#include <QFileInfo>
#include <QRegularExpression>
#include <QSettings>
#include <graze/experimental/guarded.h>

namespace graze::app {
namespace {

constexpr const char* formatKey = "exportTarget";

/// The scene's last export, or else the format that was chosen last for any. A character is exported by itself.
ExportChoice firstChoice(const Workspace& workspace, ExportOptions::Outlines outlines)
{
    const SceneSettings& settings = workspace.document().scene().settings;
    ExportChoice choice{.format = QSettings().value(formatKey).toString()};
    if (!settings.exports.empty()) {
        choice = {QString::fromStdString(settings.exports.back().format), settings.exports.back().options};
    }
    if (const Workbench& bench = workspace.bench();
        bench.isCharacter() && (settings.exports.empty() || !choice.options.asset.empty())) {
        choice.options.asset = bench.asset()->name;
    }
    if (outlines != ExportOptions::Outlines::None) {
        choice.options.asset.clear();
        choice.options.outlines = outlines;
    }
    return choice;
}

/// Without a suffix: where the same went before, or else the asset's or the scene's name.
QString proposedName(const SceneSettings& settings, const ExportChoice& choice, const QString& suggestion)
{
    const ExportOptions& options = choice.options;
    for (const SavedExport& saved : settings.exports) {
        if (saved.format == choice.format.toStdString() && saved.options.asset == options.asset &&
            saved.options.outlines == options.outlines) {
            const QFileInfo file(QString::fromStdString(saved.path));
            return file.dir().filePath(file.completeBaseName());
        }
    }
    if (!options.asset.empty()) {
        const QString name =
            QString::fromStdString(options.asset).replace(QRegularExpression(R"([\\/:*?"<>|[:cntrl:]])"), "_");
        return QFileInfo(suggestion).isAbsolute() ? QFileInfo(suggestion).dir().filePath(name) : name;
    }
    return options.outlines == ExportOptions::Outlines::None ? suggestion : suggestion + "-solid";
}

/// A template named `unity.cs.mustache` makes a `.cs`.
FileKind kindOfExport(const Target& target, const ExportOptions& options)
{
    const std::string own = extensionOf(stemOf(options.templateFile));
    const QString extension = own.empty() ? target.extensions.value(0, ".txt") : QString::fromStdString(own);
    return {Text::literal(target.name), extension.mid(1)};
}

Result<Written> writeAndRecord(const Saver& saver, const Scene& scene, const SavedExport& saved)
{
    return planExports(saver, scene, {&saved, 1}).and_then([&](const ExportPlan& plan) {
        return writePlan(saver, plan).map([&] { return Written{plan.stalePaths(), plan.warnings}; });
    });
}

Result<void> exportPicture(QWidget* parent, const Workspace& workspace, CanvasView& canvas, const ExportChoice& choice,
                           const QString& path)
{
    const WriteGuard guard = workspace.writeGuard();
    const auto save = [&](const Picture& picture, const Job& job) {
        const Saver saver(guard, job);
        return choice.format == "svg" ? saver.bytes(path, svgOf(picture)) : saver.png(path, imageOf(picture));
    };
    if (!choice.wholeScene) {
        return guarded([&] { return save(canvasPicture(workspace, canvas, choice.scale), {}); });
    }
    RenderOptions options = canvasOptions(workspace, canvas);
    options.area.reset();
    options.zoom = 1;
    options.scale = choice.scale;
    const bool isLevel = workspace.showsLevel();
    // On a copy, since a paused run may still be seeking.
    return runWithProgress(parent, Text::tr("Exporting…"), [&, scene = workspace.scene()](const Job& job) {
        if (!isLevel) {
            return save(pictureOf(World(scene), options), job);
        }
        return checkLevel(scene, usableLevelSettings(scene), job).and_then([&](const LevelCheck& check) {
            options.level = &check;
            return save(pictureOf(World(scene), options), job);
        });
    });
}

} // namespace

void askAndExport(QWidget* parent, Workspace& workspace, CanvasView& canvas, const QString& suggestion,
                  ExportOptions::Outlines outlines)
{
    workspace.player().pause();
    workspace.stepper().setPlaying(false);
    Document& document = workspace.document();
    ExportChoice choice = firstChoice(workspace, outlines);
    const std::optional<Target> target = askExportChoice(parent, document.scene(), choice);
    if (!target) {
        return;
    }
    QSettings().setValue(formatKey, target->id);
    WriteGuard guard = workspace.writeGuard();
    if (!choice.options.templateFile.empty()) {
        guard.protect(choice.options.templateFile);
    }
    const QString path =
        askSavePath(parent, Text::tr("Export"), proposedName(document.scene().settings, choice, suggestion),
                    kindOfExport(*target, choice.options), guard);
    if (path.isEmpty()) {
        return;
    }
    const SavedExport saved{
        .format = target->id.toStdString(), .path = absolutePath(path.toStdString()), .options = choice.options};
    const bool remembers = choice.remember && target->format != nullptr;
    const Scene scene = target->format != nullptr ? document.scene() : workspace.scene();
    const auto write = [&](const Job& job) {
        const Saver saver(guard, job);
        return remembers ? writeAndRecord(saver, scene, saved)
                         : writeTarget(saver, *target, path, scene, choice.options);
    };
    const Result<Written> written =
        target->kind == Target::Kind::Picture
            ? exportPicture(parent, workspace, canvas, choice, path).map([&] { return Written{{path}}; })
            : runWithProgress(parent, Text::tr("Exporting…"), write);
    if (!written) {
        showProblem(parent, Text::tr("The export failed."), written.error());
        return;
    }
    const QString name = QFileInfo(path).fileName();
    if (remembers) {
        trustExport(saved);
        editSettings(document, Text::tr("Remember Export"),
                     [&](SceneSettings& settings) { rememberExport(settings, saved); });
    }
    workspace.say(
        (remembers ? Text::tr("Exported “%1”. Ctrl+Shift+E exports it again.") : Text::tr("Exported “%1”.")).arg(name));
    if (!written->warnings.empty()) {
        showExportWarnings(parent, Text::tr("“%1” was exported, but not all of it exactly.").arg(name),
                           written->warnings);
    }
}

} // namespace graze::app
