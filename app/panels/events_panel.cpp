#include "panels/events_panel.h"

#include "io/csv.h"
#include "io/saving.h"
#include "widgets/localize.h"
#include "widgets/long_job.h"
#include "widgets/prompts.h"
#include "words/event_text.h"
#include "words/wording.h"

#include <graze/experimental/hitboxes.h>

#include "widgets/sizing.h"
#include <QLabel>
#include <QPushButton>
#include <QTableView>
#include <QVBoxLayout>

namespace graze::app {
namespace {

constexpr int framesColumn = 6; ///< The layers follow it.

Text pixelsVerdict(const Scene& scene, const Event& begin)
{
    if (!begin.pixelsHit) {
        return Text::tr("Unknown");
    }
    if (*begin.pixelsHit) {
        return Text::tr("Yes");
    }
    // A hitbox reaches past the art on purpose.
    const auto hasHitbox = [](const auto& layers) {
        return isHitboxLayer(layers.first) || isHitboxLayer(layers.second);
    };
    return std::ranges::any_of(layersThatMet(scene, begin), hasHitbox) ? Text::tr("No") : Text::tr("No: a false hit");
}

} // namespace

EventsPanel::EventsPanel(Workspace& workspace)
    : Panel(workspace),
      m_model({Text::tr("Tick"), Text::tr("Event"), Text::tr("Pair"), Text::tr("Center distance"), Text::tr("Angle"),
               Text::tr("Pixels hit"), Text::tr("Frames"), Text::tr("Layers", "collision layers")},
              [this](int row) { return rowText(row); }),
      m_table(new QTableView), m_notice(makeParagraph()),
      m_export(makeButton(Text::tr("Export CSV…"), [this] { exportCsv(); }))
{
    setUpTable(*m_table, m_model, Text::tr("Events"));
    auto* side = new QVBoxLayout;
    side->setContentsMargins(8, 4, 8, 4);
    side->setSpacing(6);
    side->addWidget(m_export);
    side->addWidget(m_notice, 1);
    keepScaled(m_notice, &QWidget::setFixedWidth, 130);
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(m_table, 1);
    layout->addLayout(side);

    connect(m_table, &QTableView::clicked, this, [this](const QModelIndex& index) { choose(index.row()); });
    connect(m_table->selectionModel(), &QItemSelectionModel::selectionChanged, this,
            [this](const QItemSelection& rows) {
                if (!rows.isEmpty() && m_table->hasFocus()) {
                    choose(rows.front().top());
                }
            });
}

const Event* EventsPanel::eventAt(int row) const
{
    const Timeline* timeline = workspace().player().timeline();
    return timeline != nullptr && row < std::ssize(timeline->events()) ? &timeline->events()[row] : nullptr;
}

void EventsPanel::choose(int row)
{
    if (const Event* chosen = eventAt(row)) {
        const Pair pair = chosen->pair;
        workspace().player().seek(chosen->tick);
        workspace().showPair(pair);
    }
}

QStringList EventsPanel::rowText(int row) const
{
    const Event* shown = eventAt(row);
    if (shown == nullptr) {
        return {};
    }
    const bool begins = shown->kind == Event::Kind::Begin;
    QStringList cells{QString::number(shown->tick), begins ? Text::tr("Begin") : Text::tr("End"),
                      pairName(workspace().scene(), shown->pair)};
    if (begins) {
        cells << fixed(shown->centerDistance) << fixed(shown->angle) + u'°';
        cells << pixelsVerdict(workspace().scene(), *shown);
        cells << QString::fromStdString(framesText(*shown))
              << QString::fromStdString(layersText(workspace().scene(), *shown));
    }
    return cells;
}

void EventsPanel::refresh()
{
    const Timeline* timeline = workspace().player().timeline();
    const int count = timeline != nullptr ? static_cast<int>(timeline->events().size()) : 0;
    const bool grew = count > m_model.rowCount({});
    if (workspace().player().isRunning() || timeline == nullptr) {
        m_table->selectionModel()->reset();
    }
    if (m_model.rowCount({}) == 0) { // A run changes no asset, so this is asked only until it has events.
        const bool isTold = count > 0 && hasFramesOrLayers(workspace().scene());
        m_table->setColumnHidden(framesColumn, !isTold);
        m_table->setColumnHidden(framesColumn + 1, !isTold);
    }
    m_model.setRowCount(count);
    if (grew) {
        m_table->scrollToBottom();
    }
    m_export->setEnabled(count > 0);
    Text notice = count > 0 ? Text::tr("Click an event to go to its tick.")
                            : Text::tr("Play the scene (F5), and each hit is listed here.");
    if (timeline != nullptr && timeline->droppedEvents() > 0) {
        notice =
            Text::tr("The oldest %1 events are no longer kept.").arg(static_cast<qint64>(timeline->droppedEvents()));
    }
    m_notice->setText(notice);
}

void EventsPanel::exportCsv()
{
    workspace().player().pause();
    const WriteGuard guard = workspace().writeGuard();
    const QString path = askSavePath(this, Text::tr("Export Events"), Text::tr("events"),
                                     {Text::tr("CSV table"), QStringLiteral("csv")}, guard);
    if (const Timeline* timeline = workspace().player().timeline(); timeline != nullptr && !path.isEmpty()) {
        // Copies, since a paused run may still be seeking.
        const Scene scene = workspace().scene();
        const std::deque<Event> events = timeline->events();
        const Result<void> done = runWithProgress(this, Text::tr("Exporting…"), [&](const Job& job) {
            return Saver(guard, job).bytes(path, eventsCsv(scene, events));
        });
        if (!done) {
            showProblem(this, Text::tr("The export failed."), done.error());
        }
    }
}

} // namespace graze::app
