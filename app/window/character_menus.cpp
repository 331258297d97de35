#include "window/character_menus.h"

#include "character/move_panel.h"
#include "document/clip_edits.h"
#include "document/collider_edits.h"
#include "document/track_edits.h"

#include <QDockWidget>
#include <QMenu>

namespace graze::app {

void stepFrames(Workspace& workspace, int by)
{
    if (Workbench& bench = workspace.bench(); bench.isCharacter()) {
        const std::vector<int> order = bench.frames();
        bench.setLooping(false);
        bench.showFrame(order[(bench.placeOf(bench.frame()) + by + std::ssize(order)) % std::ssize(order)]);
        return;
    }
    showFrame(
        workspace.document(),
        [&](const Sprite& sprite) { return (sprite.frame + by + sprite.asset->frames) % sprite.asset->frames; },
        Run::Leaf);
}

void fillCharacterMenu(QMenu* menu, MainWindow& window)
{
    Actions& actions = window.commands();
    Workspace& workspace = window.workspace();
    Workbench& bench = workspace.bench();
    const auto isCharacter = [&] { return bench.isCharacter(); };
    const auto hasRow = [&] { return bench.isCharacter() && bench.track(); };
    const auto hasPose = [&, hasRow] { return hasRow() && !bench.picks().parts.empty(); };
    const Text needsBox = Text::tr("Select a box or a point first.");
    const auto stepClips = [&](int by) {
        const int count = static_cast<int>(bench.asset()->art->animations.size()) + 1;
        bench.showClip((bench.clipIndex() + 1 + by + count) % count - 1);
    };

    menu->addActions({actions["play"], actions["previousFrame"], actions["nextFrame"]});
    actions.add(menu, "previousClip", Text::tr("Previous Animation"), [=] { stepClips(-1); })
        .canvasKey(Qt::Key_Less)
        .when(isCharacter);
    actions.add(menu, "nextClip", Text::tr("Next Animation"), [=] { stepClips(1); })
        .canvasKey(Qt::Key_Greater)
        .when(isCharacter);
    actions.add(menu, "newClip", Text::tr("New Animation"), [&] { addClip(bench); }).when(isCharacter);
    menu->addSeparator();
    actions.add(menu, "addKey", Text::tr("Add Key"), [&] { workspace.say(addKey(bench)); })
        .canvasKey(Qt::Key_K)
        .when(hasRow, needsBox);
    actions.add(menu, "removeKey", Text::tr("Remove Key"), [&] { workspace.say(removeKeyHere(bench)); })
        .canvasKey(Qt::SHIFT | Qt::Key_K)
        .when(hasPose, needsBox);
    actions.add(menu, "switchRow", Text::tr("Switch On or Off"), [&] { switchHere(bench); })
        .canvasKey(Qt::Key_O)
        .when(hasRow, needsBox);
    actions.add(menu, "tween", Text::tr("Tween"), [&] { workspace.say(tweenHere(bench)); })
        .canvasKey(Qt::Key_T)
        .when(hasRow, needsBox);
    actions.add(menu, "copyPrevious", Text::tr("Copy from Previous Frame"), [&] { copyFromPreviousFrame(bench); })
        .when(isCharacter);
    actions
        .add(menu, "spreadClip", Text::tr("Use on the Whole Animation"),
             [&] { spreadPicked(bench, Spread::Animation); })
        .canvasKey(Qt::Key_U)
        .when(hasPose, needsBox);
    actions.add(menu, "spreadAll", Text::tr("Use on All Frames"), [&] { spreadPicked(bench, Spread::AllFrames); })
        .canvasKey(Qt::SHIFT | Qt::Key_U)
        .when(hasPose, needsBox);
    menu->addSeparator();
    menu->addActions(
        {actions["flipX"], actions["flipY"], actions["turnRight"], actions["turnLeft"], actions["rename"]});
    actions.add(menu, "deleteRow", Text::tr("Delete Row"), [&] { deleteTrack(bench); })
        .keys({Qt::CTRL | Qt::Key_Delete})
        .when(hasRow, needsBox);
    menu->addSeparator();
    auto* moves = static_cast<MovePanel*>(window.docks()[Dock::Move]->widget());
    actions.add(menu, "allMoves", Text::tr("All Moves…"), [moves] { moves->showAll(); }).when(isCharacter);
}

} // namespace graze::app
