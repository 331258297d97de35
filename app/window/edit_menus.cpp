#include "window/edit_menus.h"

#include "dialogs/crowd_dialog.h"
#include "dialogs/fit_dialog.h"
#include "dialogs/layers_dialog.h"
#include "dialogs/note_dialog.h"
#include "dialogs/sheet_dialog.h"
#include "document/clipboard.h"
#include "document/frame_bound.h"
#include "document/part_clipboard.h"
#include "document/part_edits.h"
#include "document/sprite_edits.h"
#include "document/stepper.h"
#include "drawing/paths.h"
#include "panels/properties_panel.h"
#include "panels/sprites_panel.h"
#include "widgets/localize.h"
#include "window/character_menus.h"

#include <QClipboard>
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
    } else if (const auto count = std::ssize(workspace.scene().sprites); count > 0) {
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

void addHistoryActions(QMenu* menu, MainWindow& window)
{
    Actions& actions = window.commands();
    Document& document = window.workspace().document();
    const auto undo = [&] {
        window.workspace().say({}); // What was said of that step no longer holds.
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
    actions.add(menu, "cut", Text::tr("Cu&t"), cut).keys({QKeySequence::Cut}).when(any);
    actions.add(menu, "copy", Text::tr("&Copy"), copy).keys({QKeySequence::Copy}).when(any);
    actions.add(menu, "paste", Text::tr("&Paste"), [paste] { paste(false); }).keys({QKeySequence::Paste});
    actions.add(menu, "pasteInPlace", Text::tr("Paste in Place"), [paste] { paste(true); })
        .keys({Qt::CTRL | Qt::SHIFT | Qt::Key_V});
    actions.add(menu, "duplicate", Text::tr("&Duplicate"), duplicate).keys({Qt::CTRL | Qt::Key_D}).when(any);
    actions.add(menu, "delete", Text::tr("Delete"), [&] { workspace.deleteFocused(); })
        .keys({QKeySequence::Delete, Qt::Key_Backspace})
        .when(any);
    menu->addSeparator();
    actions.add(menu, "selectAll", Text::tr("Select &All"), selectAll).keys({QKeySequence::SelectAll});
    actions.add(menu, "selectNone", Text::tr("Select None"), selectNone).keys({Qt::CTRL | Qt::SHIFT | Qt::Key_A});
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
    const auto any = [&] { return !workspace.selection().empty() && !workspace.editsColliders(); };
    const auto anySeen = [&] { return hasSelection(workspace); };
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
        actions.add(menu, id, name, toggle).keys({key}).when(any).checkedWhen(isOn);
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
        .when(anySeen);
    actions.add(menu, "flipY", Text::tr("Flip Vertically"), [=] { flip(Qt::Vertical); })
        .canvasKey(Qt::Key_Y)
        .when(anySeen);
    actions.add(menu, "turnRight", Text::tr("Rotate Right"), [=] { turn(90); }).canvasKey(Qt::Key_Z).when(anySeen);
    actions.add(menu, "turnLeft", Text::tr("Rotate Left"), [=] { turn(-90); })
        .canvasKey(Qt::SHIFT | Qt::Key_Z)
        .when(anySeen);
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
        return workspace.editsColliders() ? workspace.bench().track().has_value() : workspace.single() != nullptr;
    });
    addSwitch("visible", Text::tr("Visible"), &Sprite::visible, Qt::CTRL | Qt::SHIFT | Qt::Key_H);
    addSwitch("locked", Text::tr("Locked"), &Sprite::locked, Qt::CTRL | Qt::SHIFT | Qt::Key_L);
    menu->addSeparator();
    actions.add(menu, "boxBound", Text::tr("Rectangular Bound"), [&] { giveFrameBound(workspace, false); })
        .icon("rect")
        .when(any);
    actions.add(menu, "circleBound", Text::tr("Circular Bound"), [&] { giveFrameBound(workspace, true); })
        .icon("circle")
        .when(any);
    menu->addSeparator();
    actions.add(menu, "slice", Text::tr("Slice into Frames…"), [&] { sliceSelected(&window, workspace); }).when([&] {
        return workspace.single() != nullptr && workspace.single()->asset->art->image &&
               workspace.single()->asset->art->atlas.empty();
    });
    actions.add(menu, "previousFrame", Text::tr("Previous Frame"), [&] { stepFrames(workspace, -1); })
        .canvasKey(Qt::Key_Comma)
        .when(hasFrames);
    actions.add(menu, "nextFrame", Text::tr("Next Frame"), [&] { stepFrames(workspace, 1); })
        .canvasKey(Qt::Key_Period)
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
        actions.add(menu, id, name, choose)
            .canvasKey(key)
            .icon(id)
            .shownWhen([&, tool] {
                if (tool == Tool::Ray) {
                    return !workspace.editsColliders() && !workspace.showsLevel();
                }
                return tool != Tool::Point || workspace.editsColliders();
            })
            .checkedWhen([&, tool] { return workspace.tool() == tool; });
    };
    const auto makeCrowd = [&] {
        if (std::optional<Scene> scene = askForCrowd(&window, workspace.showsLab() ? 200 : 100'000);
            scene && window.files().mayLeave()) {
            if (workspace.showsLab()) {
                const AlgorithmInfo& shown = infoOf(workspace.stepper().algorithm());
                scene->settings.lab.algorithm =
                    shown.subject == AlgorithmInfo::Subject::Crowd ? shown.id : infoOf(Algorithm::Grid).id;
            }
            window.files().start(std::move(*scene));
        }
    };
    const auto showsHits = [&] { return !workspace.bench().isAlone() && !workspace.showsLevel(); };
    const auto study = [&](Dock dock) {
        window.canvas().keepWorldInView();
        window.docks().open(dock);
    };

    addTool(Tool::Select, "select", Text::tr("Select"), Qt::Key_S);
    addTool(Tool::Rect, "rect", Text::tr("Rectangle"), Qt::Key_R);
    addTool(Tool::Circle, "circle", Text::tr("Circle"), Qt::Key_C);
    addTool(Tool::Capsule, "capsule", Text::tr("Capsule"), Qt::SHIFT | Qt::Key_C);
    addTool(Tool::Polygon, "polygon", Text::tr("Polygon"), Qt::Key_P);
    addTool(Tool::Polyline, "polyline", Text::tr("Polyline"), Qt::SHIFT | Qt::Key_P);
    addTool(Tool::Point, "point", Text::tr("Named Point"), Qt::Key_N);
    addTool(Tool::Ray, "ray", Text::tr("Ray or Cast"), Qt::Key_L);
    menu->addSeparator();
    actions
        .add(menu, "editColliders", Text::tr("Edit Colliders"),
             [&] { workspace.setEditsColliders(!workspace.editsColliders()); })
        .canvasKey(Qt::Key_E)
        .icon("colliders")
        .when([&] { return workspace.single() != nullptr || workspace.editsColliders(); })
        .checkedWhen([&] { return workspace.editsColliders(); });
    actions
        .add(menu, "openOrClose", Text::tr("Open or Close Outline"),
             [&] { workspace.say(openOrClosePicked(workspace.bench())); })
        .shownWhen([&] { return workspace.editsColliders(); })
        .when([&] {
            const std::optional<Shape> shape =
                workspace.editsColliders() ? workspace.bench().pickedShape() : std::nullopt;
            return shape && std::holds_alternative<Polygon>(*shape);
        });
    actions.add(menu, "fit", Text::tr("Fit Colliders…"), [&] { fitSelected(&window, workspace); })
        .canvasKey(Qt::Key_F)
        .icon("fit")
        .when([&] { return !workspace.selection().empty() || workspace.editsColliders(); });
    actions.add(menu, "errorMap", Text::tr("Error Map"), [=] { study(Dock::ErrorMap); })
        .keys({Qt::Key_F7})
        .icon("map")
        .shownWhen(showsHits);
    actions.add(menu, "recommend", Text::tr("Recommend"), [=] { study(Dock::Recommend); })
        .keys({Qt::Key_F8})
        .shownWhen(showsHits);
    menu->addSeparator();
    actions.add(menu, "crowd", Text::tr("Crowd Scene…"), makeCrowd);
}

} // namespace graze::app
