#include "dialogs/export_dialog.h"

#include "exports/targets.h"
#include "widgets/form.h"
#include "widgets/long_job.h"
#include "widgets/prompts.h"

#include <QDialog>
#include <QFileInfo>
#include <QSettings>

namespace graze::app {

void askAndExport(QWidget* parent, Workspace& workspace, const QString& suggestion)
{
    constexpr const char* formatKey = "exportTarget";
    const std::vector<Target> choices = targets({Target::Kind::Export, Target::Kind::Table, Target::Kind::Picture});
    QStringList names;
    int chosen = 0;
    for (const Target& choice : choices) {
        chosen = choice.id == QSettings().value(formatKey) ? static_cast<int>(names.size()) : chosen;
        names << QStringLiteral("%1 (%2)").arg(choice.name, choice.extensions.front());
    }
    int convexVertices = 0;
    workspace.player().pause();

    auto* form = new Form;
    form->row(Text::tr("Format"));
    form->choice(
        Text::tr("Format"), [&] { return names; }, [&] { return chosen; }, [&](int index) { chosen = index; });
    form->row();
    form->note([&] { return Text::literal(choices[chosen].note); });
    form->section({}, [&] { return choices[chosen].heeds(ExportOption::ConvexVertices); });
    form->row();
    form->check(
        Text::tr("Cut into convex pieces"), [&] { return convexVertices > 0; },
        [&](bool on) { convexVertices = on ? 8 : 0; });
    form->row(Text::tr("Most vertices"), [&] { return convexVertices > 0; });
    form->integer(
        Text::tr("Most vertices in a piece. Box2D takes 8."), [&] { return convexVertices; },
        [&](int most) { convexVertices = std::max(most, 3); });
    form->refresh();
    QDialog dialog(parent);
    dialog.resize(420, 200);
    frameDialog(dialog, Text::tr("Export"), form);
    if (dialog.exec() != QDialog::Accepted) {
        return;
    }
    const Target& target = choices[chosen];
    QSettings().setValue(formatKey, target.id);
    const WriteGuard guard = workspace.writeGuard();
    const FileKind kind{Text::literal(target.name), target.extensions.front().mid(1)};
    const QString path = askSavePath(parent, Text::tr("Export"), suggestion, kind, guard);
    if (path.isEmpty()) {
        return;
    }
    const Scene& scene = target.format != nullptr ? workspace.document().scene() : workspace.scene();
    const Result<Written> written = runWithProgress(parent, Text::tr("Exporting…"), [&](const Job& job) {
        return writeTarget(Saver(guard, job), target, path, scene, {convexVertices});
    });
    if (!written) {
        showProblem(parent, Text::tr("The export failed."), written.error());
        return;
    }
    const QString name = QFileInfo(path).fileName();
    emit workspace.message(Text::tr("Exported “%1”.").arg(name));
    if (!written->warnings.empty()) {
        showProblems(parent, Text::tr("“%1” was exported, but not all of it exactly.").arg(name), written->warnings);
    }
}

} // namespace graze::app
