#include "dialogs/export_dialog.h"

#include "drawing/render.h"
#include "io/csv.h"
#include "io/saving.h"
#include "widgets/form.h"
#include "widgets/prompts.h"

#include <QDialog>
#include <QFileInfo>
#include <QSettings>

namespace graze::app {
namespace {

struct ExportChoice {
    FileKind kind;
    Text note;
    std::optional<ExportFormat> format; ///< None for what is taken from the world as shown.
    int godotVersion = 4;

    [[nodiscard]] bool takesConvexPieces() const
    {
        return format == ExportFormat::ColliderJson || format == ExportFormat::ColliderHeader;
    }
};

std::vector<ExportChoice> exportChoices()
{
    const Text godot =
        Text::tr("A node for each sprite, with an Area2D for each layer. Save it inside your Godot project.");
    const Text map = Text::tr("The sprites as objects, and their colliders in the tileset.");
    const Text colliders = Text::tr("For any engine: each frame's colliders, measured from the pivot.");
    const Text picture = Text::tr("The scene and its hits, as the canvas shows them.");
    return {
        {{Text::tr("Godot 4 scene"), QStringLiteral("tscn")}, godot, ExportFormat::Godot},
        {{Text::tr("Godot 3 scene"), QStringLiteral("tscn")}, godot, ExportFormat::Godot, 3},
        {{Text::tr("Tiled map"), QStringLiteral("tmx")}, map, ExportFormat::TiledMap},
        {{Text::tr("Tiled map in JSON"), QStringLiteral("tmj")}, map, ExportFormat::TiledJsonMap},
        {{Text::tr("Tiled tileset"), QStringLiteral("tsx")},
         Text::tr("The assets as tiles, with their colliders."),
         ExportFormat::TiledTileset},
        {{Text::tr("Colliders as JSON"), QStringLiteral("json")}, colliders, ExportFormat::ColliderJson},
        {{Text::tr("Colliders as a C++ header"), QStringLiteral("h")}, colliders, ExportFormat::ColliderHeader},
        {{Text::tr("Contacts as a table"), QStringLiteral("csv")}, Text::tr("A row for each hit, for a spreadsheet.")},
        {{Text::tr("PNG picture"), QStringLiteral("png")}, picture},
        {{Text::tr("SVG picture"), QStringLiteral("svg")}, picture}};
}

/// Gives the warnings.
Result<std::vector<Problem>> writeExport(const Saver& saver, const Scene& scene, const QString& path,
                                         const ExportChoice& choice, int convexVertices)
{
    if (choice.format) {
        const ExportOptions options{choice.godotVersion, choice.takesConvexPieces() ? convexVertices : 0};
        return exportScene(scene, path.toStdString(), *choice.format, options).and_then([&](const Export& files) {
            return saver.files(files).map([&] { return files.warnings; });
        });
    }
    const World world(scene);
    Result<void> done;
    if (choice.kind.suffixes == u"csv") {
        done = saveContactsCsv(saver, path, world);
    } else {
        done =
            choice.kind.suffixes == u"png" ? saver.png(path, renderImage(world)) : saver.bytes(path, renderSvg(world));
    }
    return done.map([] { return std::vector<Problem>(); });
}

} // namespace

void askAndExport(QWidget* parent, Workspace& workspace, const QString& suggestion)
{
    constexpr const char* formatKey = "exportFormat";
    const std::vector<ExportChoice> choices = exportChoices();
    QStringList names;
    for (const ExportChoice& choice : choices) {
        names << QStringLiteral("%1 (.%2)").arg(choice.kind.name.now(), choice.kind.suffixes);
    }
    int chosen = std::clamp(QSettings().value(formatKey).toInt(), 0, static_cast<int>(choices.size()) - 1);
    int convexVertices = 0;
    workspace.player().pause();

    auto* form = new Form;
    form->row(Text::tr("Format"));
    form->choice(
        Text::tr("Format"), [&] { return names; }, [&] { return chosen; }, [&](int index) { chosen = index; });
    form->row();
    form->note([&] { return choices[chosen].note; });
    form->section({}, [&] { return choices[chosen].takesConvexPieces(); });
    form->row();
    form->check(
        Text::tr("Cut into convex pieces"), [&] { return convexVertices > 0; },
        [&](bool on) { convexVertices = on ? 8 : 0; });
    form->row(Text::tr("Most vertices"), [&] { return convexVertices > 0; });
    form->integer(
        Text::tr("Most vertices in a piece. Box2D takes 8."), [&] { return convexVertices; },
        [&](int most) { convexVertices = std::max(most, 3); });
    form->refresh();
    QDialog dialog(parent);
    dialog.resize(420, 200);
    frameDialog(dialog, Text::tr("Export"), form);
    if (dialog.exec() != QDialog::Accepted) {
        return;
    }
    QSettings().setValue(formatKey, chosen);
    const ExportChoice& choice = choices[chosen];
    const Saver saver(workspace.writeGuard());
    const QString path = askSavePath(parent, Text::tr("Export"), suggestion, choice.kind, saver.guard());
    if (path.isEmpty()) {
        return;
    }
    const Scene& scene = choice.format ? workspace.document().scene() : workspace.scene();
    Result<std::vector<Problem>> warnings;
    runWithProgress(parent, Text::tr("Exporting…"),
                    [&] { warnings = writeExport(saver, scene, path, choice, convexVertices); });
    if (!warnings) {
        showProblem(parent, Text::tr("The export failed."), warnings.error());
        return;
    }
    const QString name = QFileInfo(path).fileName();
    emit workspace.message(Text::tr("Exported “%1”.").arg(name));
    if (!warnings->empty()) {
        showProblems(parent, Text::tr("“%1” was exported, but not all of it exactly.").arg(name), *warnings);
    }
}

} // namespace graze::app
