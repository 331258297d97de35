#include "window/lab_menus.h"

#include "document/sprite_edits.h"
#include "document/stepper.h"
#include "lab/lab_panel.h"
#include "widgets/localize.h"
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
    const auto inLab = [&] { return workspace.showsLab(); };
    const auto add = [&](const char* id, const Text& name, const std::function<void()>& run) -> Actions::Entry& {
        return actions.add(menu, id, name, run).shownWhen(inLab).keepsGesture();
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
            family = menu->addMenu(QString());
            onLanguage(family, [family, &info] { family->setTitle(familyName(info.family)); });
        }
        const QByteArray id = "algorithm:" + QByteArray(info.id.data(), std::ssize(info.id));
        actions.add(family, id, {}, [&] { stepper.setAlgorithm(info.algorithm); }).checkedWhen([&] {
            return stepper.algorithm() == info.algorithm;
        });
        onLanguage(family, [&info, action = actions[id]] { action->setText(algorithmName(info.algorithm)); });
    }
    QObject::connect(static_cast<LabPanel*>(window.docks()[Dock::Lab]->widget())->errorMapButton(),
                     &QPushButton::clicked, &window, [&] {
                         window.canvas().keepWorldInView();
                         window.docks().open(Dock::ErrorMap);
                     });
}

void addLabViewActions(QMenu* menu, MainWindow& window)
{
    Actions& actions = window.commands();
    Workspace& workspace = window.workspace();
    const auto inScene = [&] { return !workspace.bench().isAlone(); };
    const auto hasPairs = [&, inScene] { return inScene() && !workspace.showsLevel(); };
    actions
        .add(menu, "labLayout", Text::tr("La&b Layout"),
             [&] { workspace.showsLab() ? workspace.setShowsLab(false) : workspace.stepThroughPair(); })
        .keys({Qt::CTRL | Qt::Key_L})
        .shownWhen(inScene)
        .checkedWhen([&] { return workspace.showsLab(); });
    actions
        .add(menu, "pin", Text::tr("Pin the Pair"),
             [&] { workspace.pin(workspace.pinned() ? std::nullopt : workspace.pair()); })
        .keys({Qt::CTRL | Qt::Key_P})
        .shownWhen(hasPairs)
        .when([&] { return workspace.pinned() || !workspace.selection().empty() || workspace.stepper().pair(); })
        .checkedWhen([&] { return workspace.pinned().has_value(); });
    actions.add(menu, "keepView", Text::tr("Keep This View in the Scene"), [&] { keepViewInScene(workspace); })
        .shownWhen(hasPairs);
}

} // namespace graze::app
