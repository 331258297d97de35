#include "window/art_menus.h"

#include "dialogs/image_dialogs.h"
#include "dialogs/import_dialogs.h"
#include "dialogs/source_dialogs.h"
#include "document/art_files.h"
#include "document/sprite_edits.h"
#include "widgets/prompts.h"
#include "window/view_menu.h"

#include <graze/experimental/tile_map.h>

#include <QMenu>

namespace graze::app {

void fillAddMenu(QMenu* menu, MainWindow& window)
{
    Actions& actions = window.commands();
    const auto add = [&window](const QStringList& paths, bool asSheets) {
        const Vec2 middle = window.canvas().camera().visible().center();
        if (asSheets && !paths.isEmpty()) {
            addImages(&window, window.workspace(), paths, middle, Slice::Always);
            window.docks().openOnFirstUse(Dock::Assets);
        } else if (!paths.value(0).isEmpty()) {
            addFiles(&window, window.workspace(), paths, middle);
        }
        window.canvas().setFocus();
    };
    actions
        .add(menu, "addImage", Text::tr("&Image, Animation or Atlas…"),
             [&window, add] { add(askOpenPaths(&window, Text::tr("Add Art"), readableKinds(), true), false); })
        .keys({Qt::CTRL | Qt::Key_I})
        .icon("image");
    actions
        .add(menu, "addSheet", Text::tr("Sprite S&heet on a Grid…"),
             [&window, add] { add(askOpenPaths(&window, Text::tr("Add Sprite Sheet"), {imageKind()}, true), true); })
        .keys({Qt::CTRL | Qt::SHIFT | Qt::Key_I})
        .icon("sheet");
    actions.add(menu, "addFolder", Text::tr("&Folder of Frames…"),
                [&window, add] { add({askFolder(&window, Text::tr("Add Folder of Frames"))}, false); });
}

void fillSourcesMenu(QMenu* menu, MainWindow& window)
{
    Actions& actions = window.commands();
    Workspace& workspace = window.workspace();
    const auto locate = [&] {
        if (const std::set<std::string> missing = missingImageFiles(workspace.document().scene()); !missing.empty()) {
            askWhereImageIs(&window, workspace, *missing.begin());
        } else {
            emit workspace.message(Text::tr("No image is missing."));
        }
    };
    actions
        .add(menu, "sync", Text::tr("&Update from Sources"), [&] { followSources(&window, workspace, Follow::Asked); })
        .keys({Qt::CTRL | Qt::Key_R});
    addPanelAction(menu, window, "reviewChanges", Dock::Review).keys({Qt::ALT | Qt::Key_0}).in(allLayouts());
    menu->addSeparator();
    actions.add(menu, "link", Text::tr("Lin&k to Source…"), [&] { askAndLink(&window, workspace); });
    actions.add(menu, "unlink", Text::tr("U&nlink"), [&] { unlinkSelected(workspace.document()); })
        .when(
            [&] {
                return std::ranges::any_of(workspace.selection(), [&](SpriteId id) {
                    return bool(workspace.document().sprite(id).asset->link);
                });
            },
            Text::tr("Select a sprite whose art is linked first."));
    actions
        .add(menu, "unlinkMap", Text::tr("Unlink the &Map"),
             [&] { editSettings(workspace.document(), Text::tr("Unlink"), unlinkMap); })
        .shownWhen([&] { return !workspace.document().scene().settings.map->file.empty(); },
                   Text::tr("Open a map first."));
    actions.add(menu, "locate", Text::tr("&Locate Missing Images…"), locate);
}

} // namespace graze::app
