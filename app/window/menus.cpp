#include "window/menus.h"

#include "dialogs/export_dialog.h"
#include "dialogs/help_dialogs.h"
#include "dialogs/saved_exports_dialog.h"
#include "dialogs/source_dialogs.h"
#include "level/walk.h"
#include "widgets/icons.h"
#include "widgets/localize.h"
#include "widgets/prompts.h"
#include "window/action_finder.h"
#include "window/art_menus.h"
#include "window/character_menus.h"
#include "window/edit_menus.h"
#include "window/jobs.h"
#include "window/lab_menus.h"
#include "window/lesson_menus.h"
#include "window/level_menus.h"
#include "window/present_menus.h"
#include "window/tools_menu.h"
#include "window/view_menu.h"
#include "words/language.h"

#include <graze/experimental/write_back.h>

#include <QDir>
#include <QMenu>
#include <QMenuBar>
#include <QSettings>

namespace graze::app {
namespace {

void addRecentMenu(QMenu* menu, MainWindow& window)
{
    QMenu* recent = window.commands().addMenu(menu, Text::tr("Open &Recent")).menu();
    QObject::connect(menu, &QMenu::aboutToShow, recent, [&window, recent] {
        recent->clear();
        for (const QString& path : SceneFiles::recentFiles()) {
            recent->addAction(QDir::toNativeSeparators(path).replace(u'&', QStringLiteral("&&")), &window,
                              [&window, path] { window.files().leaveFor(path); });
        }
        recent->setEnabled(!recent->isEmpty());
    });
}

void fillFileMenu(QMenu* menu, MainWindow& window)
{
    Actions& actions = window.commands();
    Workspace& workspace = window.workspace();
    SceneFiles& files = window.files();
    const auto hasEditedTiles = [&workspace] {
        return std::ranges::any_of(workspace.document().scene().assets,
                                   [](const Shared<Asset>& asset) { return hasEditedTileShapes(*asset); });
    };

    fillNewMenu(actions.addMenu(menu, Text::tr("&New")).menu(), window);
    actions.add(menu, "open", Text::tr("&Open…"), [&] { files.askAndOpen(); }).keys({QKeySequence::Open}).icon("open");
    addRecentMenu(menu, window);
    menu->addSeparator();
    fillAddMenu(actions.addMenu(menu, Text::tr("A&dd")).menu(), window);
    fillSourcesMenu(actions.addMenu(menu, Text::tr("So&urces")).menu(), window);
    menu->addSeparator();
    actions.add(menu, "save", Text::tr("&Save"), [&] { files.save(); }).keys({QKeySequence::Save}).icon("save");
    actions.add(menu, "saveAs", Text::tr("Save &As…"), [&] { files.saveAs(); })
        .keys({Qt::CTRL | Qt::SHIFT | Qt::Key_S});
    addSaveAnswerAction(menu, window);
    actions.add(menu, "saveShapes", Text::tr("Save Shapes to &Tileset"), [&] { saveTileShapes(&window, workspace); })
        .keys({Qt::CTRL | Qt::Key_T})
        .shownWhen(
            [&workspace, hasEditedTiles] { return workspace.document().scene().settings.map || hasEditedTiles(); })
        .when(hasEditedTiles, Text::tr("No tile's shapes have been changed."));
    menu->addSeparator();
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
        .shownWhen(hasExports, Text::tr("The scene has no saved exports."));
    addFilmAction(menu, window);
    menu->addSeparator();
    actions.add(menu, "quit", Text::tr("&Quit"), [&] { window.close(); }).keys({Qt::CTRL | Qt::Key_Q});
}

void fillPlayMenu(QMenu* menu, MainWindow& window)
{
    Actions& actions = window.commands();
    Player& player = window.workspace().player();
    Workbench& bench = window.workspace().bench();
    const auto playOrPause = [&] {
        window.canvas().setFocus();
        if (bench.isAlone()) {
            bench.setLooping(!bench.isLooping());
        } else {
            player.isRunning() ? player.pause() : player.play();
        }
    };
    actions.add(menu, "play", Text::tr("Play or Pause"), playOrPause)
        .keys({Qt::Key_F5})
        .icon("play")
        .in({Layout::Explore, Layout::Colliders, Layout::Character, Layout::Level, Layout::Lab});
    actions.add(menu, "step", Text::tr("One Tick"), [&] { player.step(); })
        .keys({Qt::Key_F6})
        .icon("step")
        .in(sceneLayouts());
    actions
        .add(menu, "stepBack", Text::tr("One Tick Back"),
             [&] { player.seek(player.timeline()->simulation().tick() - 1); })
        .keys({Qt::SHIFT | Qt::Key_F6})
        .in(sceneLayouts())
        .when([&] { return player.isActive(); }, Text::tr("The scene is not playing."));
    actions.add(menu, "stop", Text::tr("Stop"), [&] { player.stop(); })
        .keys({Qt::SHIFT | Qt::Key_F5})
        .icon("stop")
        .in(sceneLayouts())
        .when([&] { return player.isActive(); }, Text::tr("The scene is not playing."));
    menu->addSeparator();
    auto* walk = new Walk(window.workspace(), window.canvas());
    actions.add(menu, "walkFromAbove", Text::tr("Walk from Above"), [walk] { walk->start(WalkStyle::FromAbove); })
        .keys({Qt::CTRL | Qt::SHIFT | Qt::Key_J})
        .in(sceneLayouts());
    actions
        .add(menu, "walkPlatformer", Text::tr("Walk as a Platformer"), [walk] { walk->start(WalkStyle::Platformer); })
        .keys({Qt::CTRL | Qt::Key_J})
        .in(sceneLayouts());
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
    menu->addSeparator();
    actions.add(menu, "findAction", Text::tr("Find Action…"), [&] { findAndRunAction(window); })
        .keys({Qt::CTRL | Qt::Key_K})
        .icon("search");
    actions.add(menu, "manual", Text::tr("Manual"), [&] { showManual(window); });
    actions.add(menu, "shortcuts", Text::tr("Shortcuts"), [&] { showShortcuts(window); })
        .keys({Qt::SHIFT | Qt::Key_F1});
    actions.add(menu, "about", Text::tr("About Graze"), [&] { showAbout(window); });
}

} // namespace

void buildMenus(MainWindow& window)
{
    const auto add = [&window](const Text& title, const Layouts& layouts = allLayouts()) {
        return window.commands().addMenu(window.menuBar(), title).in(layouts).menu();
    };
    Layouts withSprites = sceneLayouts();
    withSprites.insert(Layout::Asset);

    fillFileMenu(add(Text::tr("&File")), window);
    fillEditMenu(add(Text::tr("&Edit")), window);
    fillViewMenu(add(Text::tr("&View")), window);
    fillSpriteMenu(add(Text::tr("&Sprite"), withSprites), window);
    // These two show some of the actions of Play, and so are filled after it.
    QMenu* character = add(Text::tr("&Character"), {Layout::Character});
    QMenu* level = add(Text::tr("Level", "a menu"), {Layout::Level});
    fillLabMenu(add(Text::tr("L&ab", "a menu"), {Layout::Lab}), window);
    fillPlayMenu(add(Text::tr("&Play"), sceneLayouts()), window);
    fillCharacterMenu(character, window);
    fillLevelMenu(level, window);
    fillToolsMenu(add(Text::tr("&Tools")), window);
    // In two languages always, so that it can be found from either.
    fillLanguageMenu(add(Text::literal(QStringLiteral("&Language / 语言"))), window);
    fillHelpMenu(add(Text::tr("&Help")), window);
}

} // namespace graze::app
