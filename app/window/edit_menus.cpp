#include "window/edit_menus.h"

#include "dialogs/crowd_dialog.h"
#include "dialogs/fit_dialog.h"
#include "dialogs/layers_dialog.h"
#include "dialogs/sheet_dialog.h"
#include "document/clipboard.h"
#include "document/collider_edits.h"
#include "document/sprite_edits.h"
#include "drawing/paths.h"
#include "panels/note_panel.h"
#include "panels/sprites_panel.h"
#include "widgets/localize.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QMenu>

#include <numeric>

namespace graze::app {
namespace {

/// The next sprite, or the next collider while those are edited.
void selectNeighbor(Workspace& workspace, int by)
{
    const auto after = [&](std::int64_t current, std::int64_t count) {
        return current < 0 ? 0 : (current + by + count) % count;
    };
    if (workspace.editsColliders()) {
        if (const auto count = std::ssize(workspace.single()->asset->collidersOrDefault()); count > 0) {
            workspace.focusOn(static_cast<int>(after(workspace.focus().collider, count)));
        }
    } else if (const auto count = std::ssize(workspace.scene().sprites); count > 0) {
        const std::int64_t current = workspace.selection().empty() ? -1 : std::int64_t{workspace.selection().front()};
        workspace.document().select({static_cast<SpriteId>(after(current, count))});
        emit workspace.revealRequested(frameBounds(*workspace.single()));
    }
}

void addHistoryActions(QMenu* menu, MainWindow& window)
{
    Actions& actions = window.commands();
    Document& document = window.workspace().document();
    actions.add(menu, "undo", Text::tr("&Undo"), [&] { document.undo(); })
        .keys({QKeySequence::Undo})
        .icon("undo")
        .keepsGesture()
        .when([&] { return document.history().canUndo() || document.isBusy(); });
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
    const auto spritesSelected = [&] { return !workspace.selection().empty() && !workspace.editsColliders(); };
    const auto paste = [&](std::optional<Vec2> point) {
        if (const QMimeData* mime = QGuiApplication::clipboard()->mimeData()) {
            window.receive(*mime, point);
        }
    };
    const auto cut = [&] {
        copySelection(document);
        deleteSelection(document);
    };
    const auto selectAll = [&] {
        Selection ids(document.scene().sprites.size());
        std::iota(ids.begin(), ids.end(), 0);
        document.select(std::move(ids));
    };

    addHistoryActions(menu, window);
    menu->addSeparator();
    actions.add(menu, "cut", Text::tr("Cu&t"), cut).keys({QKeySequence::Cut}).when(spritesSelected);
    actions.add(menu, "copy", Text::tr("&Copy"), [&] { copySelection(document); })
        .keys({QKeySequence::Copy})
        .when(spritesSelected);
    actions.add(menu, "paste", Text::tr("&Paste"), [&, paste] { paste(window.canvas().dropPoint()); })
        .keys({QKeySequence::Paste});
    actions.add(menu, "pasteInPlace", Text::tr("Paste in Place"), [paste] { paste({}); })
        .keys({Qt::CTRL | Qt::SHIFT | Qt::Key_V});
    actions.add(menu, "duplicate", Text::tr("&Duplicate"), [&] { duplicateSelection(document); })
        .keys({Qt::CTRL | Qt::Key_D})
        .when([&] { return !workspace.selection().empty(); });
    actions.add(menu, "delete", Text::tr("Delete"), [&] { workspace.deleteFocused(); })
        .keys({QKeySequence::Delete, Qt::Key_Backspace})
        .when([&] { return !workspace.selection().empty(); });
    menu->addSeparator();
    actions.add(menu, "selectAll", Text::tr("Select &All"), selectAll).keys({QKeySequence::SelectAll});
    actions.add(menu, "selectNone", Text::tr("Select None"), [&] { document.select({}); })
        .keys({Qt::CTRL | Qt::SHIFT | Qt::Key_A});
    actions.add(menu, "selectNext", Text::tr("Select Next"), [&] { selectNeighbor(workspace, 1); })
        .canvasKey(Qt::Key_BracketRight);
    actions.add(menu, "selectPrevious", Text::tr("Select Previous"), [&] { selectNeighbor(workspace, -1); })
        .canvasKey(Qt::Key_BracketLeft);
    menu->addSeparator();
    actions.add(menu, "layers", Text::tr("Collision Layers…"), [&] { editIgnoredLayers(&window, document); });
    actions.add(menu, "sceneNote", Text::tr("Scene Note…"), [&] {
        editSceneNote(&window, document);
        if (!document.scene().settings.note.empty()) {
            window.docks().open(Dock::Note);
        }
    });
}

void fillSpriteMenu(QMenu* menu, MainWindow& window)
{
    Actions& actions = window.commands();
    Workspace& workspace = window.workspace();
    Document& document = workspace.document();
    const auto any = [&] { return !workspace.selection().empty(); };
    const auto hasFrames = [&] { return workspace.single() != nullptr && workspace.single()->asset->frames > 1; };
    const auto stepFrame = [&](int by) {
        showFrame(document, [&](const Sprite& sprite) {
            return (sprite.frame + by + sprite.asset->frames) % sprite.asset->frames;
        });
    };
    const auto addSwitch = [&](const char* id, const Text& name, bool Sprite::*member, const QKeySequence& key) {
        const auto isOn = [&, member] {
            return !document.selection().empty() && document.sprite(document.selection().front()).*member;
        };
        const auto toggle = [&, name, member, isOn] {
            editSelection(document, Text::tr("Change %1").arg(name),
                          [member, on = !isOn()](Sprite& sprite) { sprite.*member = on; });
        };
        actions.add(menu, id, name, toggle).keys({key}).when(any).checkedWhen(isOn);
    };
    const auto rename = [&] {
        window.docks().open(Dock::Sprites);
        window.docks().sprites().renameSelected();
    };

    actions.add(menu, "flipX", Text::tr("Flip Horizontally"), [&] { flipSelection(document, Qt::Horizontal); })
        .canvasKey(Qt::Key_X)
        .when(any);
    actions.add(menu, "flipY", Text::tr("Flip Vertically"), [&] { flipSelection(document, Qt::Vertical); })
        .canvasKey(Qt::Key_Y)
        .when(any);
    actions.add(menu, "turnRight", Text::tr("Rotate Right"), [&] { turnSelection(document, 90); })
        .canvasKey(Qt::Key_Z)
        .when(any);
    actions.add(menu, "turnLeft", Text::tr("Rotate Left"), [&] { turnSelection(document, -90); })
        .canvasKey(Qt::SHIFT | Qt::Key_Z)
        .when(any);
    menu->addSeparator();
    actions.add(menu, "raise", Text::tr("Raise"), [&] { restackSelection(document, Stacking::Raise); })
        .canvasKey(Qt::Key_PageUp)
        .when(any);
    actions.add(menu, "lower", Text::tr("Lower"), [&] { restackSelection(document, Stacking::Lower); })
        .canvasKey(Qt::Key_PageDown)
        .when(any);
    actions.add(menu, "toFront", Text::tr("Bring to Front"), [&] { restackSelection(document, Stacking::ToFront); })
        .canvasKey(Qt::Key_Home)
        .when(any);
    actions.add(menu, "toBack", Text::tr("Send to Back"), [&] { restackSelection(document, Stacking::ToBack); })
        .canvasKey(Qt::Key_End)
        .when(any);
    menu->addSeparator();
    actions.add(menu, "rename", Text::tr("Rename"), rename).keys({Qt::Key_F2}).when([&] {
        return workspace.single() != nullptr;
    });
    addSwitch("visible", Text::tr("Visible"), &Sprite::visible, Qt::CTRL | Qt::SHIFT | Qt::Key_H);
    addSwitch("locked", Text::tr("Locked"), &Sprite::locked, Qt::CTRL | Qt::SHIFT | Qt::Key_L);
    menu->addSeparator();
    actions.add(menu, "boxBound", Text::tr("Rectangular Bound"), [&] { giveBound(document, false); })
        .icon("rect")
        .when(any);
    actions.add(menu, "circleBound", Text::tr("Circular Bound"), [&] { giveBound(document, true); })
        .icon("circle")
        .when(any);
    menu->addSeparator();
    actions.add(menu, "slice", Text::tr("Slice into Frames…"), [&] { sliceSelected(&window, workspace); }).when([&] {
        return workspace.single() != nullptr && workspace.single()->asset->art->image &&
               workspace.single()->asset->art->atlas.empty();
    });
    actions.add(menu, "previousFrame", Text::tr("Previous Frame"), [=] { stepFrame(-1); })
        .canvasKey(Qt::Key_Comma)
        .when(hasFrames);
    actions.add(menu, "nextFrame", Text::tr("Next Frame"), [=] { stepFrame(1); })
        .canvasKey(Qt::Key_Period)
        .when(hasFrames);
    actions
        .add(menu, "copyPrevious", Text::tr("Copy from Previous Frame"),
             [&] { copyFromPreviousFrame(document, workspace.selection().front()); })
        .when(hasFrames);
}

void fillToolsMenu(QMenu* menu, MainWindow& window)
{
    Actions& actions = window.commands();
    Workspace& workspace = window.workspace();
    const auto addTool = [&](Tool tool, const char* id, const Text& name, const QKeySequence& key) {
        const auto choose = [&, tool] {
            workspace.setTool(tool);
            window.canvas().setFocus();
        };
        actions.add(menu, id, name, choose).canvasKey(key).icon(id).checkedWhen([&, tool] {
            return workspace.tool() == tool;
        });
    };
    const auto makeCrowd = [&] {
        if (std::optional<Scene> scene = askForCrowd(&window); scene && window.files().mayLeave()) {
            window.files().start(std::move(*scene));
        }
    };
    const auto study = [&](Dock dock) {
        window.canvas().keepWorldInView();
        window.docks().open(dock);
    };

    addTool(Tool::Select, "select", Text::tr("Select"), Qt::Key_S);
    addTool(Tool::Rect, "rect", Text::tr("Rectangle"), Qt::Key_R);
    addTool(Tool::Circle, "circle", Text::tr("Circle"), Qt::Key_C);
    addTool(Tool::Capsule, "capsule", Text::tr("Capsule"), Qt::SHIFT | Qt::Key_C);
    addTool(Tool::Polygon, "polygon", Text::tr("Polygon"), Qt::Key_P);
    menu->addSeparator();
    actions
        .add(menu, "editColliders", Text::tr("Edit Colliders"),
             [&] { workspace.setEditsColliders(!workspace.editsColliders()); })
        .canvasKey(Qt::Key_E)
        .icon("colliders")
        .when([&] { return workspace.single() != nullptr; })
        .checkedWhen([&] { return workspace.editsColliders(); });
    actions.add(menu, "fit", Text::tr("Fit Colliders…"), [&] { fitSelected(&window, workspace); })
        .canvasKey(Qt::Key_F)
        .icon("fit")
        .when([&] { return !workspace.selection().empty(); });
    actions.add(menu, "errorMap", Text::tr("Error Map"), [=] { study(Dock::ErrorMap); }).keys({Qt::Key_F7}).icon("map");
    actions.add(menu, "recommend", Text::tr("Recommend"), [=] { study(Dock::Recommend); }).keys({Qt::Key_F8});
    menu->addSeparator();
    actions.add(menu, "crowd", Text::tr("Crowd Scene…"), makeCrowd);
}

} // namespace graze::app
