#include "window/tools_menu.h"

#include "dialogs/crowd_dialog.h"
#include "dialogs/fit_dialog.h"
#include "document/frame_bound.h"
#include "document/part_edits.h"
#include "document/stepper.h"
#include "panels/contact_sheet.h"
#include "window/judge_menu.h"
#include "window/lesson_menus.h"
#include "window/view_menu.h"

#include <QDockWidget>
#include <QMenu>

namespace graze::app {
namespace {

void fillDrawMenu(QMenu* menu, MainWindow& window)
{
    Workspace& workspace = window.workspace();
    const auto add = [&](Tool tool, const char* id, const Text& name, const QKeySequence& key) -> Actions::Entry& {
        const auto choose = [&, tool] {
            workspace.setTool(tool);
            window.canvas().setFocus();
        };
        return window.commands().add(menu, id, name, choose).canvasKey(key).icon(id).checkedWhen([&, tool] {
            return workspace.tool() == tool;
        });
    };
    add(Tool::Select, "select", Text::tr("Select"), Qt::Key_S);
    add(Tool::Rect, "rect", Text::tr("Rectangle"), Qt::Key_R);
    add(Tool::Circle, "circle", Text::tr("Circle"), Qt::Key_C);
    add(Tool::Capsule, "capsule", Text::tr("Capsule"), Qt::SHIFT | Qt::Key_C);
    add(Tool::Polygon, "polygon", Text::tr("Polygon"), Qt::Key_P);
    add(Tool::Polyline, "polyline", Text::tr("Polyline"), Qt::SHIFT | Qt::Key_P);
    add(Tool::Point, "point", Text::tr("Named Point"), Qt::Key_N)
        .shownWhen([&] { return workspace.editsColliders(); }, Text::tr("Edit a sprite's colliders first."));
    add(Tool::Ray, "ray", Text::tr("Ray or Cast"), Qt::Key_L).in({Layout::Explore, Layout::Lab});
}

void addColliderActions(QMenu* menu, MainWindow& window)
{
    Actions& actions = window.commands();
    Workspace& workspace = window.workspace();
    const Text needsSprite = Text::tr("Select a sprite first.");
    const auto edits = [&] { return workspace.editsColliders(); };
    const auto addBound = [&](const char* id, const Text& name, bool round) {
        actions.add(menu, id, name, [&, round] { giveFrameBound(workspace, round); })
            .icon(round ? "circle" : "rect")
            .in({Layout::Explore, Layout::Level, Layout::Lab})
            .when([&] { return !workspace.selection().empty() && !workspace.editsColliders(); }, needsSprite);
    };
    const auto hasOutline = [&] {
        const std::optional<Shape> shape = workspace.editsColliders() ? workspace.bench().pickedShape() : std::nullopt;
        return shape && std::holds_alternative<Polygon>(*shape);
    };

    actions
        .add(menu, "editColliders", Text::tr("Edit Colliders"),
             [&] { workspace.setEditsColliders(!workspace.editsColliders()); })
        .canvasKey(Qt::Key_E)
        .icon("colliders")
        .when([&] { return workspace.single() != nullptr || workspace.editsColliders(); }, needsSprite)
        .checkedWhen(edits);
    actions.add(menu, "fit", Text::tr("Fit Colliders…"), [&] { fitSelected(&window, workspace); })
        .canvasKey(Qt::Key_F)
        .icon("fit")
        .when([&] { return !workspace.selection().empty() || workspace.editsColliders(); }, needsSprite);
    addBound("boxBound", Text::tr("Rectangular Bound"), false);
    addBound("circleBound", Text::tr("Circular Bound"), true);
    actions
        .add(menu, "openOrClose", Text::tr("Open or Close Outline"),
             [&] { workspace.say(openOrClosePicked(workspace.bench())); })
        .shownWhen(edits)
        .when(hasOutline, Text::tr("Select a polygon or a polyline among a sprite's colliders first."));
}

void addMeasuringPanels(QMenu* menu, MainWindow& window)
{
    addPanelAction(menu, window, "errorMap", Dock::ErrorMap).keys({Qt::Key_F7, Qt::ALT | Qt::Key_8}).icon("map");
    // These two are also a way back: from the Lab to the pair, and from one asset to all.
    addPanelAction(menu, window, "recommend", Dock::Recommend)
        .keys({Qt::Key_F8, Qt::ALT | Qt::Key_9})
        .in(Docks::layoutsOf(Dock::ErrorMap));
    addPanelAction(menu, window, "contactSheet", Dock::Sheet).keys({Qt::Key_F9}).in(allLayouts());
    const auto openSheet = [&window] {
        // A level shows its tiles' shapes itself, and needs the room.
        if (!window.workspace().showsLevel()) {
            window.canvas().keepWorldInView();
            window.docks().open(Dock::Sheet);
        }
    };
    QObject::connect(window.docks()[Dock::Sheet]->findChild<ContactSheet*>(), &ContactSheet::worthALook, &window,
                     openSheet, Qt::QueuedConnection);
}

void startCrowd(MainWindow& window)
{
    const Workspace& workspace = window.workspace();
    std::optional<Scene> scene = askForCrowd(&window, workspace.showsLab() ? 200 : 100'000);
    if (!scene || !window.files().mayLeave()) {
        return;
    }
    if (workspace.showsLab()) {
        const AlgorithmInfo& shown = infoOf(workspace.stepper().algorithm());
        scene->settings.lab.algorithm =
            shown.subject == AlgorithmInfo::Subject::Crowd ? shown.id : infoOf(Algorithm::Grid).id;
    }
    window.files().start(std::move(*scene));
}

} // namespace

void fillToolsMenu(QMenu* menu, MainWindow& window)
{
    Actions& actions = window.commands();
    fillDrawMenu(actions.addMenu(menu, Text::tr("&Draw", "a menu of tools")).menu(), window);
    menu->addSeparator();
    addColliderActions(menu, window);
    menu->addSeparator();
    addMeasuringPanels(menu, window);
    menu->addSeparator();
    actions.add(menu, "crowd", Text::tr("Crowd Scene…"), [&] { startCrowd(window); });
    addJudgeAction(menu, window);
    fillTeachMenu(actions.addMenu(menu, Text::tr("Teach")).in(sceneLayouts()).menu(), window);
}

} // namespace graze::app
