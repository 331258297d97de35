#include "window/lab_menus.h"

#include "document/sprite_edits.h"
#include "document/stepper.h"
#include "lab/lab_panel.h"
#include "words/trace_text.h"

#include <QDockWidget>
#include <QMenu>
#include <QPushButton>

namespace graze::app {
namespace {

void keepViewInScene(Workspace& workspace)
{
    LabSettings lab{.kept = workspace.document().scene().settings.lab.kept};
    const std::optional<TraceInput> input = workspace.stepper().input();
    std::optional<Pair> pair = workspace.pinned() ? workspace.pinned() : workspace.pair();
    if (workspace.showsLab()) {
        workspace.stepper().store(lab);
    }
    // The first of the pair is what a ray or a cast is aimed at.
    if (input && workspace.stepper().shot() && pair) {
        pair = input->pair.a != input->pair.b ? input->pair : Pair{pair->b, pair->a};
    }
    if (pair && !(input && infoOf(input->algorithm).subject == AlgorithmInfo::Subject::Crowd)) {
        lab.pair = {workspace.scene().sprites[pair->a].name, workspace.scene().sprites[pair->b].name};
    }
    editSettings(workspace.document(), Text::tr("Keep This View in the Scene"),
                 [&](SceneSettings& settings) { settings.lab = lab; });
    workspace.say(Text::tr("Once it is saved, the scene opens like this."));
}

} // namespace

void fillLabMenu(QMenu* menu, MainWindow& window)
{
    Actions& actions = window.commands();
    Workspace& workspace = window.workspace();
    Stepper& stepper = workspace.stepper();
    const auto add = [&](const char* id, const Text& name, const std::function<void()>& run) -> Actions::Entry& {
        return actions.add(menu, id, name, run).in({Layout::Lab}).keepsGesture();
    };
    add("nextStep", Text::tr("Next Step"), [&] { stepper.stepBy(1); }).canvasKey(Qt::Key_N);
    add("previousStep", Text::tr("Previous Step"), [&] { stepper.stepBy(-1); }).canvasKey(Qt::Key_B);
    add("lastStep", Text::tr("Last Step"), [&] { stepper.goTo(lastStep); }).canvasKey(Qt::SHIFT | Qt::Key_N);
    add("firstStep", Text::tr("First Step"), [&] { stepper.goTo(0); }).canvasKey(Qt::SHIFT | Qt::Key_B);
    add("playSteps", Text::tr("Play the Steps"), [&] { stepper.setPlaying(!stepper.isPlaying()); })
        .keys({Qt::Key_F10})
        .checkedWhen([&] { return stepper.isPlaying(); });
    menu->addSeparator();

    QMenu* family = nullptr;
    for (const AlgorithmInfo& info : algorithms()) {
        if (family == nullptr || info.family != (&info - 1)->family) {
            family = actions.addMenu(menu, [&info] { return familyName(info.family); }).menu();
        }
        const QByteArray id = "algorithm:" + QByteArray(info.id.data(), std::ssize(info.id));
        actions
            .add(
                family, id, [&info] { return algorithmName(info.algorithm); },
                [&] { stepper.setAlgorithm(info.algorithm); })
            .checkedWhen([&] { return stepper.algorithm() == info.algorithm; });
    }
    QObject::connect(static_cast<LabPanel*>(window.docks()[Dock::Lab]->widget())->errorMapButton(),
                     &QPushButton::clicked, &window, [&] {
                         window.canvas().keepWorldInView();
                         window.docks().open(Dock::ErrorMap);
                     });
}

void addLabLayoutAction(QMenu* menu, MainWindow& window)
{
    Workspace& workspace = window.workspace();
    window.commands()
        .add(menu, "labLayout", Text::tr("La&b Layout"),
             [&] { workspace.showsLab() ? workspace.setShowsLab(false) : workspace.stepThroughPair(); })
        .keys({Qt::CTRL | Qt::Key_L})
        .in(sceneLayouts())
        .checkedWhen([&] { return workspace.showsLab(); });
}

void addPinAction(QMenu* menu, MainWindow& window)
{
    Workspace& workspace = window.workspace();
    window.commands()
        .add(menu, "pin", Text::tr("Pin the Pair"),
             [&] { workspace.pin(workspace.pinned() ? std::nullopt : workspace.pair()); })
        .keys({Qt::CTRL | Qt::Key_P})
        .in({Layout::Explore, Layout::Lab})
        .when([&] { return workspace.pinned() || !workspace.selection().empty() || workspace.stepper().pair(); },
              Text::tr("Select a sprite first."))
        .checkedWhen([&] { return workspace.pinned().has_value(); });
}

void addKeepViewAction(QMenu* menu, MainWindow& window)
{
    window.commands()
        .add(menu, "keepView", Text::tr("Keep This View in the Scene"), [&] { keepViewInScene(window.workspace()); })
        .in({Layout::Explore, Layout::Lab});
}

} // namespace graze::app
