#include "window/menus.h"

#include "character/timeline_view.h"
#include "dialogs/export_dialog.h"
#include "dialogs/help_dialogs.h"
#include "dialogs/saved_exports_dialog.h"
#include "dialogs/source_dialogs.h"
#include "drawing/paths.h"
#include "level/walk.h"
#include "widgets/icons.h"
#include "widgets/localize.h"
#include "widgets/prompts.h"
#include "window/appearance.h"
#include "window/art_menus.h"
#include "window/character_menus.h"
#include "window/edit_menus.h"
#include "window/judge_menu.h"
#include "window/lab_menus.h"
#include "window/lesson_menus.h"
#include "window/level_menus.h"
#include "window/list_menus.h"
#include "window/present_menus.h"
#include "words/language.h"
#include "words/wording.h"

#include <graze/experimental/write_back.h>

#include <QDir>
#include <QDockWidget>
#include <QLabel>
#include <QMenu>
#include <QMenuBar>
#include <QSettings>
#include <QToolBar>
#include <QToolButton>

namespace graze::app {
namespace {

template <class Parent>
QMenu* addMenu(Parent* parent, const Text& title)
{
    QMenu* menu = parent->addMenu(QString());
    onLanguage(menu, [=] { menu->setTitle(title); });
    return menu;
}

void showWhen(QAction* action, const Workspace& workspace, const Actions::Condition& shown)
{
    action->setVisible(shown());
    QObject::connect(&workspace, &Workspace::changed, action, [=] { action->setVisible(shown()); });
}

/// For a tool that the first screen does without.
void showToolWhen(QToolBar* bar, MainWindow& window, const char* id, const Actions::Condition& shown)
{
    auto* button = new QToolButton;
    button->setDefaultAction(window.commands()[id]);
    button->setAutoRaise(true);
    button->setFocusPolicy(Qt::NoFocus);
    button->setIconSize(bar->iconSize());
    QObject::connect(bar, &QToolBar::iconSizeChanged, button, &QToolButton::setIconSize);
    showWhen(bar->addWidget(button), window.workspace(), shown);
}

void openIfAllowed(MainWindow& window, const QString& path)
{
    if (!path.isEmpty() && window.files().mayLeave()) {
        window.files().open(path);
    }
}

void addRecentMenu(QMenu* menu, MainWindow& window)
{
    QMenu* recent = addMenu(menu, Text::tr("Open &Recent"));
    QObject::connect(menu, &QMenu::aboutToShow, recent, [&window, recent] {
        recent->clear();
        for (const QString& path : SceneFiles::recentFiles()) {
            recent->addAction(QDir::toNativeSeparators(path).replace(u'&', QStringLiteral("&&")), &window,
                              [&window, path] { openIfAllowed(window, path); });
        }
        recent->setEnabled(!recent->isEmpty());
    });
}

void fillFileMenu(QMenu* menu, MainWindow& window)
{
    Actions& actions = window.commands();
    Workspace& workspace = window.workspace();
    SceneFiles& files = window.files();
    const auto startEmpty = [&] {
        if (files.mayLeave()) {
            files.start({});
        }
    };

    actions.add(menu, "new", Text::tr("&New"), startEmpty).keys({QKeySequence::New});
    actions.add(menu, "open", Text::tr("&Open…"), [&] { files.askAndOpen(); }).keys({QKeySequence::Open}).icon("open");
    addRecentMenu(menu, window);
    menu->addSeparator();
    actions.add(menu, "save", Text::tr("&Save"), [&] { files.save(); }).keys({QKeySequence::Save}).icon("save");
    actions.add(menu, "saveAs", Text::tr("Save &As…"), [&] { files.saveAs(); })
        .keys({Qt::CTRL | Qt::SHIFT | Qt::Key_S});
    addSaveAnswerAction(menu, window);
    actions
        .add(menu, "export", Text::tr("&Export…"),
             [&] { askAndExport(&window, workspace, window.canvas(), files.suggestedPath()); })
        .keys({Qt::CTRL | Qt::Key_E});
    const auto hasExports = [&workspace] { return !workspace.document().scene().settings.exports.empty(); };
    actions
        .add(menu, "exportAgain", Text::tr("Export A&gain"),
             [&window, &workspace, &files, hasExports] {
                 hasExports() ? exportAgain(&window, workspace)
                              : askAndExport(&window, workspace, window.canvas(), files.suggestedPath());
             })
        .keys({Qt::CTRL | Qt::SHIFT | Qt::Key_E});
    actions.add(menu, "savedExports", Text::tr("Saved E&xports…"), [&] { editSavedExports(&window, workspace); })
        .when(hasExports);
    addPictureActions(menu, window);
    actions.add(menu, "saveShapes", Text::tr("Save Shapes to &Tileset"), [&] { saveTileShapes(&window, workspace); })
        .keys({Qt::CTRL | Qt::Key_T})
        .when([&] {
            return std::ranges::any_of(workspace.document().scene().assets,
                                       [](const Shared<Asset>& asset) { return hasEditedTileShapes(*asset); });
        });
    menu->addSeparator();
    fillAddMenu(addMenu(menu, Text::tr("A&dd")), window);
    fillSourcesMenu(addMenu(menu, Text::tr("So&urces")), window);
    menu->addSeparator();
    actions.add(menu, "quit", Text::tr("&Quit"), [&] { window.close(); }).keys({Qt::CTRL | Qt::Key_Q});
}

void fillViewMenu(QMenu* menu, MainWindow& window)
{
    Actions& actions = window.commands();
    Workspace& workspace = window.workspace();
    Navigator& navigator = window.canvas().navigator();
    const auto zoomBy = [&](int halfOctaves) {
        navigator.zoomTo(std::exp2((std::round(2 * std::log2(navigator.camera().zoom)) + halfOctaves) / 2));
    };
    const auto addOption = [&](const char* id, const Text& name, bool ViewOptions::*member) -> Actions::Entry& {
        const auto toggle = [&, member] {
            ViewOptions options = workspace.options();
            options.*member = !(options.*member);
            workspace.setOptions(options);
        };
        return actions.add(menu, id, name, toggle).keepsGesture().checkedWhen([&, member] {
            return workspace.options().*member;
        });
    };

    const auto inScene = [&] { return !workspace.bench().isAlone(); };
    const auto showsHits = [&, inScene] { return inScene() && !workspace.showsLevel() && !workspace.showsLab(); };

    actions
        .add(menu, "levelLayout", Text::tr("&Level Layout"), [&] { workspace.setShowsLevel(!workspace.showsLevel()); })
        .keys({Qt::CTRL | Qt::Key_M})
        .shownWhen(inScene)
        .checkedWhen([&] { return workspace.showsLevel(); });
    addLabViewActions(menu, window);
    QMenu* methodMenu = addMenu(menu, Text::tr("&Method"));
    showWhen(methodMenu->menuAction(), workspace, showsHits);
    for (const MethodInfo& info : methods()) {
        const Method method = info.method;
        auto& entry = actions.add(methodMenu, info.id.data(), {}, [&, method] { workspace.setMethod(method); });
        onLanguage(methodMenu, [method, action = actions[info.id.data()]] {
            action->setText(methodName(method));
            action->setIconText(shortMethodName(method));
        });
        entry.keys({Qt::Key_1 + static_cast<int>(method)}).shownWhen(showsHits).checkedWhen([&, method] {
            return workspace.scene().settings.method == method;
        });
    }
    menu->addSeparator();
    addPresentAction(menu, window);
    fillTextSizeMenu(addMenu(menu, Text::tr("&Text Size")), window);
    menu->addSeparator();
    actions.add(menu, "zoomIn", Text::tr("Zoom In"), [=] { zoomBy(1); })
        .keys({QKeySequence::ZoomIn, Qt::CTRL | Qt::Key_Equal})
        .keepsGesture();
    actions.add(menu, "zoomOut", Text::tr("Zoom Out"), [=] { zoomBy(-1); })
        .keys({QKeySequence::ZoomOut})
        .keepsGesture();
    actions.add(menu, "actualSize", Text::tr("Zoom to 100%"), [&] { navigator.zoomTo(1); })
        .keys({Qt::CTRL | Qt::Key_0})
        .keepsGesture();
    actions.add(menu, "fitAll", Text::tr("Fit All"), [&] { window.canvas().fitAll(); })
        .keys({Qt::CTRL | Qt::Key_Slash})
        .keepsGesture();
    actions
        .add(menu, "fitSelection", Text::tr("Fit Selection"),
             [&] { navigator.reveal(frameBounds(workspace.scene(), workspace.selection()), 1e5); })
        .keys({Qt::CTRL | Qt::Key_Period})
        .when([&, inScene] { return inScene() && !workspace.selection().empty(); });
    menu->addSeparator();
    addOption("grid", Text::tr("Grid and Snapping"), &ViewOptions::grid)
        .keys({Qt::CTRL | Qt::Key_G})
        .shownWhen(inScene);
    addOption("evidence", Text::tr("Explain on the Canvas"), &ViewOptions::evidence).shownWhen(showsHits);
    addOption("onionSkin", Text::tr("Onion Skin"), &ViewOptions::onionSkin);
    addOption("index", Text::tr("Spatial Index"), &ViewOptions::index).shownWhen(inScene);
    menu->addSeparator();
    for (int index = 0; index < std::ssize(window.docks().all()); ++index) {
        QDockWidget* dock = window.docks().all()[index];
        auto* action = new QAction(menu);
        action->setCheckable(true);
        if (index < 10) {
            action->setShortcut(QKeyCombination(Qt::AltModifier, static_cast<Qt::Key>(Qt::Key_0 + (index + 1) % 10)));
        }
        showWhen(action, workspace, [&window, index] { return window.docks().suits(static_cast<Dock>(index)); });
        onLanguage(action, [=] { action->setText(dock->windowTitle()); });
        QObject::connect(menu, &QMenu::aboutToShow, action, [=] { action->setChecked(!dock->isHidden()); });
        QObject::connect(action, &QAction::triggered, dock, [&window, dock, index] {
            window.canvas().keepWorldInView();
            dock->isHidden() ? window.docks().open(static_cast<Dock>(index)) : dock->hide();
        });
        menu->addAction(action);
    }
    actions.add(menu, "nextPanel", Text::tr("Go to Next Panel"), [&] { window.docks().focusNext(); })
        .keys({Qt::Key_F4});
    actions.add(menu, "resetLayout", Text::tr("Reset Panels"), [&] { window.docks().resetLayout(); });
    menu->addSeparator();
    QMenu* looks = addMenu(menu, Text::tr("&Appearance"));
    const auto addLook = [&](Appearance look, const char* id, const Text& name) {
        actions.add(looks, id, name, [=] { setAppearance(look); }).checkedWhen([=] { return appearance() == look; });
    };
    addLook(Appearance::System, "systemLook", Text::tr("As the System"));
    addLook(Appearance::Light, "lightLook", Text::tr("Light"));
    addLook(Appearance::Dark, "darkLook", Text::tr("Dark"));
}

void fillPlayMenu(QMenu* menu, MainWindow& window)
{
    Actions& actions = window.commands();
    Player& player = window.workspace().player();
    Workbench& bench = window.workspace().bench();
    const auto inScene = [&] { return !bench.isAlone(); };
    const auto playOrPause = [&] {
        window.canvas().setFocus();
        if (bench.isAlone()) {
            bench.setLooping(!bench.isLooping());
        } else {
            player.isRunning() ? player.pause() : player.play();
        }
    };
    actions.add(menu, "play", Text::tr("Play or Pause"), playOrPause).keys({Qt::Key_F5}).icon("play").shownWhen([&] {
        return !bench.isAlone() || bench.isCharacter();
    });
    actions.add(menu, "step", Text::tr("One Tick"), [&] { player.step(); })
        .keys({Qt::Key_F6})
        .icon("step")
        .shownWhen(inScene);
    actions
        .add(menu, "stepBack", Text::tr("One Tick Back"),
             [&] { player.seek(player.timeline()->simulation().tick() - 1); })
        .keys({Qt::SHIFT | Qt::Key_F6})
        .shownWhen(inScene)
        .when([&] { return player.isActive(); });
    actions.add(menu, "stop", Text::tr("Stop"), [&] { player.stop(); })
        .keys({Qt::SHIFT | Qt::Key_F5})
        .icon("stop")
        .shownWhen(inScene)
        .when([&] { return player.isActive(); });
    menu->addSeparator();
    auto* walk = new Walk(window.workspace(), window.canvas());
    actions.add(menu, "walkFromAbove", Text::tr("Walk from Above"), [walk] { walk->start(WalkStyle::FromAbove); })
        .keys({Qt::CTRL | Qt::Key_K})
        .shownWhen(inScene);
    actions
        .add(menu, "walkPlatformer", Text::tr("Walk as a Platformer"), [walk] { walk->start(WalkStyle::Platformer); })
        .keys({Qt::CTRL | Qt::Key_J})
        .shownWhen(inScene);
    QObject::connect(
        &window.workspace(), &Workspace::changed, menu, [&, play = actions["play"], ran = false]() mutable {
            if (const bool runs = player.isRunning() || bench.isLooping(); std::exchange(ran, runs) != runs) {
                play->setIcon(themedIcon(runs ? "pause" : "play"));
            }
        });
}

void fillLanguageMenu(QMenu* menu, MainWindow& window)
{
    for (const Language& language : languages) {
        const QString code = QString::fromLatin1(language.code);
        const auto choose = [code] {
            QSettings().setValue(languageKey, code);
            switchLanguage(code);
        };
        window.commands()
            .add(menu, language.code, Text::literal(QString::fromUtf8(language.name)), choose)
            .checkedWhen([code] { return currentLanguage() == code; });
    }
}

void fillHelpMenu(QMenu* menu, MainWindow& window)
{
    Actions& actions = window.commands();
    addLessonActions(menu, window);
    fillStepMenu(addMenu(menu, Text::tr("This Lesson")), window);
    menu->addSeparator();
    actions.add(menu, "shortcuts", Text::tr("Shortcuts"), [&] { showShortcuts(window); })
        .keys({Qt::SHIFT | Qt::Key_F1});
    menu->addSeparator();
    actions.add(menu, "about", Text::tr("About Graze"), [&] { showAbout(window); });
}

/// A null id stands for a separator.
void addActions(QWidget* widget, Actions& actions, std::span<const char* const> ids)
{
    for (const char* id : ids) {
        QAction* action = id != nullptr ? actions[id] : new QAction(widget);
        action->setSeparator(id == nullptr);
        widget->addAction(action);
    }
}

} // namespace

void buildMenus(MainWindow& window)
{
    QMenuBar* bar = window.menuBar();
    fillFileMenu(addMenu(bar, Text::tr("&File")), window);
    QMenu* edit = addMenu(bar, Text::tr("&Edit"));
    fillEditMenu(edit, window);
    addFilterAction(edit, window);
    fillViewMenu(addMenu(bar, Text::tr("&View")), window);
    const Workbench& bench = window.workspace().bench();
    QMenu* sprite = addMenu(bar, Text::tr("&Sprite"));
    QMenu* character = addMenu(bar, Text::tr("&Character"));
    QMenu* level = addMenu(bar, Text::tr("Level", "a menu"));
    QMenu* lab = addMenu(bar, Text::tr("Lab", "a menu"));
    fillLabMenu(lab, window);
    showWhen(lab->menuAction(), window.workspace(), [&] { return window.workspace().showsLab(); });
    fillSpriteMenu(sprite, window);
    fillCharacterMenu(character, window);
    showWhen(sprite->menuAction(), window.workspace(), [&] { return !bench.isCharacter(); });
    showWhen(character->menuAction(), window.workspace(), [&] { return bench.isCharacter(); });
    fillPlayMenu(addMenu(bar, Text::tr("&Play")), window);
    fillLevelMenu(level, window);
    showWhen(level->menuAction(), window.workspace(), [&] { return window.workspace().showsLevel(); });
    QMenu* tools = addMenu(bar, Text::tr("&Tools"));
    fillToolsMenu(tools, window);
    addContactSheetAction(tools, window);
    addJudgeAction(tools, window);
    tools->addSeparator();
    fillTeachMenu(addMenu(tools, Text::tr("Teach")), window);
    // In two languages always, so that it can be found from either.
    fillLanguageMenu(bar->addMenu(QStringLiteral("&Language / 语言")), window);
    fillHelpMenu(addMenu(bar, Text::tr("&Help")), window);
}

void buildToolBar(MainWindow& window)
{
    Actions& actions = window.commands();
    QToolBar* bar = window.addToolBar(QString());
    bar->setObjectName(QStringLiteral("toolBar"));
    bar->setMovable(false);
    onLanguage(bar, [bar] { bar->setWindowTitle(Text::tr("Toolbar")); });
    const auto add = [&](QWidget* widget, std::initializer_list<const char*> ids) {
        addActions(widget, actions, {ids.begin(), ids.size()});
    };
    add(bar, {"open", "save", "undo", "redo", nullptr, "select", "rect", "circle", "capsule", "polygon"});
    const Workspace& workspace = window.workspace();
    showToolWhen(bar, window, "polyline", [&] {
        return workspace.editsColliders() || workspace.showsLevel() || workspace.tool() == Tool::Polyline;
    });
    showToolWhen(bar, window, "ray", [&] { return workspace.showsLab(); });
    add(bar, {"point", "addImage", "addSheet", nullptr, "editColliders", "fit", "errorMap"});
    const auto showsHits = [&] {
        return !window.workspace().bench().isAlone() && !window.workspace().showsLevel() &&
               !window.workspace().showsLab();
    };
    showWhen(bar->addSeparator(), window.workspace(), showsHits);
    QLabel* label = makeLabel(Text::tr("Method:"));
    label->setContentsMargins(8, 0, 4, 0);
    showWhen(bar->addWidget(label), window.workspace(), showsHits);
    for (const MethodInfo& info : methods()) {
        addActions(bar, actions, std::array{info.id.data()});
    }
    add(bar, {nullptr, "play", "step", "stop"});
    auto* gap = new QWidget;
    gap->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);
    bar->addWidget(gap);
    add(bar, {"lessons"});
    static_cast<QToolButton*>(bar->widgetForAction(actions["lessons"]))
        ->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    onLanguage(bar, [lessons = actions["lessons"]] { lessons->setIconText(Text::tr("Lessons")); });
}

void buildContextMenus(MainWindow& window)
{
    Actions& actions = window.commands();
    const auto make = [&](std::initializer_list<const char*> ids) {
        auto* menu = new QMenu(&window);
        addActions(menu, actions, {ids.begin(), ids.size()});
        return menu;
    };
    QMenu* sprites = make({"editColliders", "fit", "boxBound", "circleBound", "useAsBody", nullptr, "cut", "copy",
                           "paste", "duplicate", "delete", nullptr, "flipX", "flipY", "toFront", "toBack", "rename"});
    QMenu* parts = make({"cut", "copy", "paste", "duplicate", "delete", nullptr, "flipX", "flipY", "openOrClose",
                         "rename", nullptr, "fit"});
    QMenu* rows = make({"addKey", "removeKey", "switchRow", "tween", nullptr, "copyPrevious", "spreadClip", "spreadAll",
                        nullptr, "copy", "paste", "rename", "deleteRow", nullptr, "newClip"});
    QObject::connect(&window.canvas(), &CanvasView::menuRequested, &window,
                     [=, &window](QPoint at) { (window.workspace().editsColliders() ? parts : sprites)->popup(at); });
    QObject::connect(&window.timeline(), &TimelineView::menuRequested, rows, [rows](QPoint at) { rows->popup(at); });
    QObject::connect(&window.timeline(), &TimelineView::renameRequested, actions["rename"], &QAction::trigger);
}

} // namespace graze::app
