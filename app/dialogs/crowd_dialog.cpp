#include "dialogs/crowd_dialog.h"

#include "widgets/form.h"
#include "widgets/long_job.h"
#include "widgets/prompts.h"

#include <graze/experimental/crowd.h>

#include "widgets/sizing.h"
#include <QDialog>

namespace graze::app {

std::optional<Scene> askForCrowd(QWidget* parent, int count)
{
    CrowdLayout layout = CrowdLayout::Uniform;
    auto* form = new Form;
    form->row();
    form->note([] {
        return Text::tr(
            "A new scene of moving shapes, to try how Graze keeps up. View > Spatial Index shows the work it does.");
    });
    form->row(Text::tr("Layout"));
    const auto layouts = [] {
        return QStringList{Text::tr("Uniform"), Text::tr("Clustered"), Text::tr("One tall column"),
                           Text::tr("Mixed sizes"), Text::tr("A pile: all overlap")};
    };
    form->choice(
        Text::tr("Layout"), layouts, [&] { return static_cast<int>(layout); },
        [&](int index) {
            layout = static_cast<CrowdLayout>(index);
            count = layout == CrowdLayout::Pile ? std::min(count, 2000) : count;
        });
    form->row(Text::tr("Sprites"));
    form->integer(
        Text::tr("Sprites"), [&] { return count; }, [&](int wanted) { count = std::clamp(wanted, 2, 1'000'000); });
    form->refresh();
    QDialog dialog(parent);
    resizeDialog(dialog, {380, 180});
    frameDialog(dialog, Text::tr("Crowd Scene"), form);
    if (dialog.exec() != QDialog::Accepted) {
        return std::nullopt;
    }
    Result<Scene> scene = runWithProgress(parent, Text::tr("Working…"), [&](const Job& job) {
        Result<Scene> crowd = makeCrowd(layout, count);
        stopIfCancelled(job);
        return crowd;
    });
    if (!scene) {
        showProblem(parent, Text::tr("The scene could not be made."), scene.error());
        return std::nullopt;
    }
    return std::move(*scene);
}

} // namespace graze::app
