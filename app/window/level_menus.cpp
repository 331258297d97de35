#include "window/level_menus.h"

#include "dialogs/export_dialog.h"
#include "document/level_settings.h"
#include "level/level_edits.h"
#include "level/level_panel.h"
#include "level/tiles_panel.h"

#include <QMenu>

namespace graze::app {
namespace {

void addTileActions(QMenu* menu, MainWindow& window)
{
    Actions& actions = window.commands();
    TilesPanel& tiles = window.docks().tiles();
    const auto onMap = [&workspace = window.workspace()] {
        return workspace.showsLevel() && workspace.document().scene().settings.map;
    };
    const auto hasTile = [&] { return bool(tiles.currentTile()); };
    menu->addSeparator();
    actions.add(menu, "copyTileShapes", Text::tr("Copy Tile Shapes"), [&] { tiles.copyShapes(); })
        .keys({Qt::CTRL | Qt::ALT | Qt::Key_C})
        .shownWhen(onMap)
        .when(hasTile, Text::tr("Select a tile of a map first."));
    actions.add(menu, "pasteTileShapes", Text::tr("Paste Tile Shapes"), [&] { tiles.pasteShapes(); })
        .keys({Qt::CTRL | Qt::ALT | Qt::Key_V})
        .shownWhen(onMap)
        .when([&] { return tiles.canPaste(); });
    actions.add(menu, "copyShapesToTiles", Text::tr("Copy Shapes to Tiles…"), [&] { tiles.askAndCopyShapes(); })
        .shownWhen(onMap)
        .when(hasTile, Text::tr("Select a tile of a map first."));
}

} // namespace

void fillLevelMenu(QMenu* menu, MainWindow& window)
{
    Actions& actions = window.commands();
    Workspace& workspace = window.workspace();
    Document& document = workspace.document();
    LevelPanel& panel = window.docks().level();
    LevelStudy& study = panel.study();
    const Text needsMarks = Text::tr("The level has no findings.");
    const auto hasMarks = [&] { return !study.marks().empty(); };
    const auto step = [&](bool forward) { panel.overlay().goTo(study.neighbor(forward)); };

    actions.add(menu, "nextFinding", Text::tr("Next Finding"), [=] { step(true); })
        .keys({Qt::Key_F3})
        .in({Layout::Level})
        .when(hasMarks, needsMarks);
    actions.add(menu, "previousFinding", Text::tr("Previous Finding"), [=] { step(false); })
        .keys({Qt::SHIFT | Qt::Key_F3})
        .in({Layout::Level})
        .when(hasMarks, needsMarks);
    actions.add(menu, "snap", Text::tr("Snap", "a shape to its neighbors"), [&] { snap(workspace, *study.mend()); })
        .canvasKey(Qt::Key_M)
        .in({Layout::Level})
        .when([&] { return study.mend() != nullptr; }, Text::tr("Go to a crack or a ledge first."));
    actions.add(menu, "snapAll", Text::tr("Snap All"), [&] { snapAll(&window, workspace); })
        .canvasKey(Qt::SHIFT | Qt::Key_M)
        .in({Layout::Level})
        .when([&] { return study.faults() > 0; }, Text::tr("The solid has no cracks or ledges."));
    menu->addSeparator();
    actions.add(menu, "dropBox", Text::tr("Drop a Box"), [&] { dropBodyBox(document, window.canvas().dropPoint()); })
        .canvasKey(Qt::Key_B)
        .in({Layout::Level});
    actions
        .add(menu, "useAsBody", Text::tr("Use as the Body"),
             [&] { setBody(document, std::string(workspace.single()->name)); })
        .canvasKey(Qt::SHIFT | Qt::Key_B)
        .in({Layout::Level})
        .when([&] { return workspace.single() != nullptr && canBeBody(workspace.scene(), *workspace.single()); },
              Text::tr("Select a sprite first."));
    const QList<QAction*> walks{actions["walkFromAbove"], actions["walkPlatformer"]};
    panel.addButtonFor(walks, Text::tr("Walk"));
    addTileActions(menu, window);
    menu->addSeparator();
    const auto exportOutlines = [&] {
        askAndExport(&window, workspace, window.canvas(), window.files().suggestedPath(),
                     ExportOptions::Outlines::Loops);
    };
    actions.add(menu, "exportOutlines", Text::tr("Export Outlines…"), exportOutlines).in({Layout::Level}).when([&] {
        return study.solid() != nullptr && study.solid()->colliders > 0;
    });
    panel.addButtonFor(actions["exportOutlines"], Text::tr("Export Outlines…"));
    QObject::connect(&study, &LevelStudy::changed, &actions, &Actions::update);
}

} // namespace graze::app
