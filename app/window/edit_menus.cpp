#include "window/edit_menus.h"

#include "canvas/canvas_picture.h"
#include "dialogs/layers_dialog.h"
#include "dialogs/note_dialog.h"
#include "dialogs/sheet_dialog.h"
#include "document/clipboard.h"
#include "document/part_clipboard.h"
#include "document/part_edits.h"
#include "document/sprite_edits.h"
#include "drawing/paths.h"
#include "panels/properties_panel.h"
#include "panels/sprites_panel.h"
#include "widgets/filter_field.h"
#include "widgets/localize.h"
#include "window/character_menus.h"

#include <QClipboard>
#include <QDockWidget>
#include <QGuiApplication>
#include <QMenu>

#include <numeric>

namespace graze::app {
namespace {

/// The next sprite, or the next collider while those are edited.
void selectNeighbor(Workspace& workspace, int by)
{
    if (workspace.editsColliders()) {
        pickNeighbor(workspace.bench(), by);
    } else if (const auto count = std::ssize(workspace.document().scene().sprites); count > 0) {
        const std::int64_t next =
            workspace.selection().empty() ? 0 : (workspace.selection().front() + count + by) % count;
        workspace.document().select({static_cast<SpriteId>(next)});
        emit workspace.revealRequested(frameBounds(*workspace.single()));
    }
}

/// Of what can be seen: colliders while those are edited, otherwise sprites.
bool hasSelection(const Workspace& workspace)
{
    return workspace.editsColliders() ? !workspace.bench().picks().parts.empty() : !workspace.selection().empty();
}

void startFilter(MainWindow& window)
{
    FilterField* filter = nearestFilter(window);
    if (filter == nullptr) {
        const Dock list = window.workspace().editsColliders() ? Dock::Sheet : Dock::Sprites;
        window.docks().open(list);
        filter = window.docks()[list]->findChild<FilterField*>();
    }
    filter->start();
}

void addHistoryActions(QMenu* menu, MainWindow& window)
{
    Actions& actions = window.commands();
    Document& document = window.workspace().document();
    const auto undo = [&] {
        emit window.workspace().message({}); // What was said of that step no longer holds.
        document.undo();
    };
    actions.add(menu, "undo", Text::tr("&Undo"), undo).keys({QKeySequence::Undo}).icon("undo").keepsGesture().when([&] {
        return document.history().canUndo() || document.isBusy();
    });
    actions.add(menu, "redo", Text::tr("&Redo"), [&] { document.redo(); })
        .keys({QKeySequence::Redo, Qt::CTRL | Qt::SHIFT | Qt::Key_Z, Qt::CTRL | Qt::Key_Y})
        .icon("redo")
        .keepsGesture()
        .when([&] { return document.history().canRedo(); });
    const auto rename = [&] {
        const auto name = [&](const char* id, const Text& plain, const Text& named, QString step) {
            actions[id]->setText(step.isEmpty() ? plain : named.arg(step.replace(u'&', QStringLiteral("&&"))));
        };
        name("undo", Text::tr("&Undo"), Text::tr("&Undo %1"), document.undoName());
        name("redo", Text::tr("&Redo"), Text::tr("&Redo %1"), document.redoName());
    };
    onLanguage(menu, rename);
    QObject::connect(&document, &Document::historyChanged, menu, rename);
}

} // namespace

void fillEditMenu(QMenu* menu, MainWindow& window)
{
    Actions& actions = window.commands();
    Workspace& workspace = window.workspace();
    Document& document = workspace.document();
    Workbench& bench = workspace.bench();
    const auto any = [&] { return hasSelection(workspace); };
    const Text need = Text::tr("Select something first.");
    const auto paste = [&](bool inPlace) {
        const QMimeData* mime = QGuiApplication::clipboard()->mimeData();
        const CanvasView& canvas = window.canvas();
        if (mime != nullptr && !workspace.editsColliders()) {
            window.receive(*mime, inPlace ? std::nullopt : std::optional(canvas.dropPoint()));
        } else if (mime != nullptr && !pasteParts(bench, *mime, inPlace ? std::nullopt : canvas.cursorCoordinates())) {
            workspace.say(Text::tr("There are no colliders to paste."));
        }
    };
    const auto copy = [&] { workspace.editsColliders() ? copyPicked(bench) : copySelection(document); };
    const auto cut = [&, copy] {
        copy();
        if (workspace.editsColliders()) {
            bench.pick({bench.picks().parts});
        }
        workspace.deleteFocused();
    };
    const auto duplicate = [&] {
        workspace.editsColliders() ? workspace.say(duplicatePicked(bench)) : duplicateSelection(document);
    };
    const auto selectAll = [&] {
        if (workspace.editsColliders()) {
            bench.pick({bench.shownParts()});
            return;
        }
        Selection ids(document.scene().sprites.size());
        std::iota(ids.begin(), ids.end(), 0);
        document.select(std::move(ids));
    };
    const auto selectNone = [&] { workspace.editsColliders() ? bench.pick({}) : document.select({}); };

    addHistoryActions(menu, window);
    menu->addSeparator();
    actions.add(menu, "cut", Text::tr("Cu&t"), cut).keys({QKeySequence::Cut}).when(any, need);
    actions.add(menu, "copy", Text::tr("&Copy"), copy).keys({QKeySequence::Copy}).when(any, need);
    actions.add(menu, "copyPicture", Text::tr("Copy P&icture"), [&] { copyPicture(workspace, window.canvas()); })
        .keys({Qt::CTRL | Qt::SHIFT | Qt::Key_P});
    actions.add(menu, "paste", Text::tr("&Paste"), [paste] { paste(false); }).keys({QKeySequence::Paste});
    actions.add(menu, "pasteInPlace", Text::tr("Paste in Place"), [paste] { paste(true); })
        .keys({Qt::CTRL | Qt::SHIFT | Qt::Key_V});
    actions.add(menu, "duplicate", Text::tr("&Duplicate"), duplicate).keys({Qt::CTRL | Qt::Key_D}).when(any, need);
    actions.add(menu, "delete", Text::tr("Delete"), [&] { workspace.deleteFocused(); })
        .keys({QKeySequence::Delete, Qt::Key_Backspace})
        .when(any, need);
    menu->addSeparator();
    actions.add(menu, "selectAll", Text::tr("Select &All"), selectAll).keys({QKeySequence::SelectAll});
    actions.add(menu, "selectNone", Text::tr("Select None"), selectNone).keys({Qt::CTRL | Qt::SHIFT | Qt::Key_A});
    actions.add(menu, "selectNext", Text::tr("Select Next"), [&] { selectNeighbor(workspace, 1); })
        .canvasKey(Qt::Key_BracketRight);
    actions.add(menu, "selectPrevious", Text::tr("Select Previous"), [&] { selectNeighbor(workspace, -1); })
        .canvasKey(Qt::Key_BracketLeft);
    actions.add(menu, "filter", Text::tr("Filter the List"), [&] { startFilter(window); }).keys({Qt::CTRL | Qt::Key_F});
    menu->addSeparator();
    actions.add(menu, "layers", Text::tr("Collision Layers…"), [&] { editCollisionLayers(&window, document); });
    actions
        .add(menu, "sceneNote", Text::tr("Scene Note…"),
             [&] {
                 editSceneNote(&window, document);
                 if (!document.scene().settings.note.empty()) {
                     window.docks().open(Dock::Note);
                 }
             })
        .in(sceneLayouts());
}

void fillSpriteMenu(QMenu* menu, MainWindow& window)
{
    Actions& actions = window.commands();
    Workspace& workspace = window.workspace();
    Document& document = workspace.document();
    const auto any = [&] { return !workspace.selection().empty() && !workspace.editsColliders(); };
    const auto anySeen = [&] { return hasSelection(workspace); };
    const Text need = Text::tr("Select something first.");
    const Layouts ofSprites{Layout::Explore, Layout::Level, Layout::Lab};
    const auto hasFrames = [&] {
        return workspace.bench().isCharacter() ||
               (workspace.single() != nullptr && workspace.single()->asset->frames > 1);
    };
    const auto flip = [&](Qt::Orientation way) {
        workspace.editsColliders() ? mirrorPicked(workspace.bench(), way) : flipSelection(document, way);
    };
    const auto turn = [&](double degrees) {
        workspace.editsColliders() ? turnPicked(workspace.bench(), degrees) : turnSelection(document, degrees);
    };
    const auto addSwitch = [&](const char* id, const Text& name, bool Sprite::*member, const QKeySequence& key) {
        const auto isOn = [&, member] {
            return !document.selection().empty() && document.sprite(document.selection().front()).*member;
        };
        const auto toggle = [&, name, member, isOn] {
            editSelection(document, Text::tr("Change %1").arg(name),
                          [member, on = !isOn()](Sprite& sprite) { sprite.*member = on; });
        };
        actions.add(menu, id, name, toggle).keys({key}).in(ofSprites).when(any, need).checkedWhen(isOn);
    };
    const auto rename = [&] {
        if (workspace.editsColliders()) {
            window.docks().open(Dock::Properties);
            window.docks().properties().editRowName();
        } else {
            window.docks().open(Dock::Sprites);
            window.docks().sprites().renameSelected();
        }
    };

    actions.add(menu, "flipX", Text::tr("Flip Horizontally"), [=] { flip(Qt::Horizontal); })
        .canvasKey(Qt::Key_X)
        .when(anySeen, need);
    actions.add(menu, "flipY", Text::tr("Flip Vertically"), [=] { flip(Qt::Vertical); })
        .canvasKey(Qt::Key_Y)
        .when(anySeen, need);
    actions.add(menu, "turnRight", Text::tr("Rotate Right"), [=] { turn(90); })
        .canvasKey(Qt::Key_Z)
        .when(anySeen, need);
    actions.add(menu, "turnLeft", Text::tr("Rotate Left"), [=] { turn(-90); })
        .canvasKey(Qt::SHIFT | Qt::Key_Z)
        .when(anySeen, need);
    QMenu* order = actions.addMenu(menu, Text::tr("&Order", "of drawing")).in(ofSprites).menu();
    const auto addStacking = [&](const char* id, const Text& name, Stacking how, Qt::Key key) {
        actions.add(order, id, name, [&, how] { restackSelection(document, how); }).canvasKey(key).when(any, need);
    };
    addStacking("raise", Text::tr("Raise"), Stacking::Raise, Qt::Key_PageUp);
    addStacking("lower", Text::tr("Lower"), Stacking::Lower, Qt::Key_PageDown);
    addStacking("toFront", Text::tr("Bring to Front"), Stacking::ToFront, Qt::Key_Home);
    addStacking("toBack", Text::tr("Send to Back"), Stacking::ToBack, Qt::Key_End);
    menu->addSeparator();
    actions.add(menu, "rename", Text::tr("Rename"), rename)
        .keys({Qt::Key_F2})
        .when(
            [&] {
                return workspace.editsColliders() ? workspace.bench().track().has_value()
                                                  : workspace.single() != nullptr;
            },
            need);
    addSwitch("visible", Text::tr("Visible"), &Sprite::visible, Qt::CTRL | Qt::SHIFT | Qt::Key_H);
    addSwitch("locked", Text::tr("Locked"), &Sprite::locked, Qt::CTRL | Qt::SHIFT | Qt::Key_L);
    menu->addSeparator();
    actions.add(menu, "slice", Text::tr("Slice into Frames…"), [&] { sliceSelected(&window, workspace); })
        .when(
            [&] {
                return workspace.single() != nullptr && workspace.single()->asset->art->image &&
                       workspace.single()->asset->art->atlas.empty();
            },
            Text::tr("Select a sprite with an image first."));
    actions.add(menu, "previousFrame", Text::tr("Previous Frame"), [&] { stepFrames(workspace, -1); })
        .canvasKey(Qt::Key_Comma)
        .when(hasFrames, Text::tr("Select a sprite with several frames first."));
    actions.add(menu, "nextFrame", Text::tr("Next Frame"), [&] { stepFrames(workspace, 1); })
        .canvasKey(Qt::Key_Period)
        .when(hasFrames, Text::tr("Select a sprite with several frames first."));
}

} // namespace graze::app
