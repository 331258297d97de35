#include "window/jobs.h"

#include "canvas/tools/shape_maker.h"
#include "dialogs/import_dialogs.h"
#include "document/sprite_edits.h"
#include "io/locations.h"
#include "widgets/prompts.h"
#include "window/lesson_menus.h"
#include "window/main_window.h"

#include <QMenu>

namespace graze::app {
namespace {

bool startTwoShapes(MainWindow& window)
{
    if (!window.files().mayLeave()) {
        return false;
    }
    Scene scene;
    scene.settings.world.width = 800;
    scene.settings.world.height = 560;
    scene.sprites = {plainSprite(shapeInBox(Tool::Rect, {200, 150, 430, 300}), 0),
                     plainSprite(shapeInBox(Tool::Circle, {380, 240, 540, 400}), 1)};
    window.files().start(std::move(scene));
    return true;
}

/// The sprites of a built-in lesson, as a new scene of the user's own.
bool startFromLesson(MainWindow& window, const char* file, const LabSettings& lab)
{
    Result<LoadedScene> loaded = readFiles(&window, {examplesFolder() + u'/' + QLatin1String(file)});
    if (!loaded) {
        showProblem(&window, Text::tr("“%1” could not be opened.").arg(QString::fromLatin1(file)), loaded.error());
    }
    if (!loaded || !window.files().mayLeave()) {
        return false;
    }
    SceneSettings& settings = loaded->scene.settings;
    settings.title.clear();
    settings.note.clear();
    settings.lesson = {};
    settings.lab = lab;
    window.files().start(std::move(loaded->scene));
    return true;
}

/// The file that the user wants to leave the scene for, or none. The dialog shows those suffixes first.
QString askForJobFile(MainWindow& window, const Text& title, const FileKind& kind)
{
    const QString path =
        askWhichToOpen(&window, askOpenPaths(&window, title, {kind, readableKinds().front()}, false).value(0));
    return !path.isEmpty() && window.files().mayLeave() ? path : QString();
}

/// Of the sprite with the most frames.
void editLikeliestCharacter(Workspace& workspace)
{
    const std::vector<Sprite>& sprites = workspace.document().scene().sprites;
    const auto most = std::ranges::max_element(sprites, {}, [](const Sprite& sprite) { return sprite.asset->frames; });
    if (most != sprites.end() && !workspace.editsColliders()) {
        workspace.document().select({static_cast<SpriteId>(most - sprites.begin())});
        workspace.setEditsColliders(true);
    }
}

void startCharacter(MainWindow& window)
{
    const QString path = askForJobFile(
        window, Text::tr("Open a Character's Art"),
        {Text::tr("Animations, sheets and atlases"), "aseprite ase json xml plist atlas " + imageKind().suffixes});
    if (path.isEmpty()) {
        return;
    }
    if (isStillImage(path)) {
        window.files().start({});
        addFiles(&window, window.workspace(), {path}, window.canvas().camera().visible().center());
    } else if (!window.files().open(path)) {
        return;
    }
    editLikeliestCharacter(window.workspace());
}

void startExampleCharacter(MainWindow& window)
{
    if (startFromLesson(window, "hit-and-hurt.graze", {})) {
        editLikeliestCharacter(window.workspace());
    }
}

void startLevel(MainWindow& window)
{
    const QString path =
        askForJobFile(window, Text::tr("Open a Level"), {Text::tr("Tiled and LDtk maps"), "tmx tmj ldtk ldtkl"});
    if (!path.isEmpty() && window.files().open(path)) {
        enterLayout(window.workspace(), Layout::Level);
    }
}

void startExampleLevel(MainWindow& window)
{
    window.files().leaveFor(examplesFolder() + QStringLiteral("/level-check.graze"));
}

void startAlgorithm(MainWindow& window)
{
    startFromLesson(window, "gjk.graze", {.algorithm = "sat"});
}

void startCodeTest(MainWindow& window)
{
    if (startTwoShapes(window)) {
        window.docks().open(Dock::Judge);
    }
}

} // namespace

const std::vector<UserJob>& userJobs()
{
    static const std::vector<UserJob> jobs{
        {"job-shapes", Text::tr("Try Two Shapes"), Text::tr("Drag a circle across a rectangle, and see why they hit."),
         [](MainWindow& window) { startTwoShapes(window); }},
        {"job-lesson", Text::tr("Learn Collision…"),
         Text::tr("Short lessons, from boxes to GJK, that check your work."),
         [](MainWindow& window) { openGallery(window); }},
        {"job-algorithm", Text::tr("Step Through an Algorithm"),
         Text::tr("Separating axes, GJK, rays and more, line by line."), startAlgorithm},
        {"job-code", Text::tr("Debug My Collision Code"), Text::tr("Find the case that your own function gets wrong."),
         startCodeTest},
        {"job-character", Text::tr("Give a Character Hitboxes…"),
         Text::tr("From Aseprite or a sprite sheet to your game engine."), startCharacter, startExampleCharacter},
        {"job-level", Text::tr("Check a Level…"), Text::tr("Find the cracks, ledges and leaks of a Tiled or LDtk map."),
         startLevel, startExampleLevel}};
    return jobs;
}

void fillNewMenu(QMenu* menu, MainWindow& window)
{
    Actions& actions = window.commands();
    const auto startEmpty = [&files = window.files()] {
        if (files.mayLeave()) {
            files.start({});
        }
    };
    actions.add(menu, "new", Text::tr("&Empty Scene"), startEmpty).keys({QKeySequence::New});
    menu->addSeparator();
    for (const UserJob& job : userJobs()) {
        actions.add(menu, job.id, job.name, [&] { job.start(window); }).icon(job.id);
    }
}

} // namespace graze::app
