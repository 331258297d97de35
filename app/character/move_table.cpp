#include "character/move_table.h"

#include "io/csv.h"
#include "io/saving.h"
#include "panels/panel.h"
#include "widgets/localize.h"
#include "widgets/long_job.h"
#include "widgets/prompts.h"
#include "widgets/rows_model.h"
#include "widgets/sizing.h"
#include "words/move_text.h"

#include <QDialog>
#include <QDialogButtonBox>
#include <QLabel>
#include <QPushButton>
#include <QTableView>
#include <QVBoxLayout>

namespace graze::app {
namespace {

void exportMoves(QWidget* parent, const Workspace& workspace, const std::vector<Move>& moves)
{
    const WriteGuard guard = workspace.writeGuard();
    const QString path = askSavePath(parent, Text::tr("Export Moves"), Text::tr("moves", "a file name"),
                                     {Text::tr("CSV table"), QStringLiteral("csv")}, guard);
    if (const Result<void> done = path.isEmpty() ? Result<void>() : Saver(guard).bytes(path, movesCsv(moves)); !done) {
        showProblem(parent, Text::tr("The export failed."), done.error());
    }
}

QStringList moveRow(const Move& move)
{
    return {moveTitle(move.clip),     phaseText(move.startup),    phaseText(move.active),
            phaseText(move.recovery), frameListText(move.frames), reachText(move)};
}

} // namespace

void showAllMoves(QWidget* parent, Workspace& workspace, const Duel& duel)
{
    Workbench& bench = workspace.bench();
    const std::vector<Clip> named = duel.attacker.asset->art->animations;
    const std::vector<Clip> clips = named.empty() ? std::vector{bench.clip()} : named;
    const Result<std::vector<Move>> moves = runWithProgress(parent, Text::tr("Measuring the moves…"),
                                                            [&](const Job& job) { return movesOf(duel, clips, job); });
    if (!moves) {
        showProblem(parent, Text::tr("The moves could not be measured."), moves.error());
        return;
    }
    RowsModel model({Text::tr("Move", "an attack"), Text::tr("Startup"), Text::tr("Active"), Text::tr("Recovery"),
                     Text::tr("Active frames"), Text::tr("Reach")},
                    [&](int row) { return moveRow(moves->at(row)); });
    model.setRowCount(static_cast<int>(moves->size()));

    QDialog dialog(parent);
    dialog.setWindowTitle(Text::tr("All Moves"));
    auto* table = new QTableView;
    setUpTable(*table, model, Text::tr("All Moves"));
    QLabel* note = makeParagraph();
    note->setText(
        moves->empty()
            ? Text::tr("No animation has a collider on the layer “%1”.").arg(duel.hitLayer)
            : Text::tr(
                  "Times are ms (ticks). Reach is in px, from pivot to pivot, against the dummy at its present height."));
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    QPushButton* save = makeButton(Text::tr("Export CSV…"), [&] { exportMoves(&dialog, workspace, *moves); });
    save->setEnabled(!moves->empty());
    buttons->addButton(save, QDialogButtonBox::ActionRole);
    auto* layout = new QVBoxLayout(&dialog);
    layout->addWidget(table, 1);
    layout->addWidget(note);
    layout->addWidget(buttons);

    QObject::connect(buttons, &QDialogButtonBox::rejected, &dialog, &QDialog::reject);
    QObject::connect(table, &QTableView::doubleClicked, &dialog, &QDialog::accept);
    QObject::connect(
        table->selectionModel(), &QItemSelectionModel::selectionChanged, &dialog, [&](const QItemSelection& rows) {
            if (rows.isEmpty() || !bench.isCharacter()) {
                return;
            }
            const std::vector<Clip>& now = bench.asset()->art->animations;
            if (const auto clip = std::ranges::find(now, moves->at(rows.front().top()).clip); clip != now.end()) {
                bench.showClip(static_cast<int>(clip - now.begin()));
            }
        });
    resizeDialog(dialog, {680, 340});
    dialog.exec();
}

} // namespace graze::app
