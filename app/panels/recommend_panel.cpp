#include "panels/recommend_panel.h"

#include "document/transaction.h"
#include "widgets/localize.h"
#include "widgets/number_field.h"
#include "words/audit_report.h"
#include "words/wording.h"

#include <QHeaderView>
#include <QLabel>
#include <QPushButton>
#include <QTableView>
#include <QVBoxLayout>

namespace graze::app {

RecommendPanel::RecommendPanel(Workspace& workspace)
    : PairPanel(workspace),
      m_model({Text::tr("Test"), Text::tr("False hits"), Text::tr("Misses"), Text::tr("Worst error"), Text::tr("Cost")},
              [this](int row) { return rowText(row); }),
      m_table(new QTableView), m_advice(makeParagraph()), m_costNote(makeParagraph()),
      m_apply(makeButton(Text::tr("Apply"), [this] { apply(); }))
{
    setUpTable(*m_table, m_model, Text::tr("Recommend"));
    // Where the room is short, names give way and figures do not.
    m_table->horizontalHeader()->setSectionResizeMode(QHeaderView::ResizeToContents);
    m_table->horizontalHeader()->setSectionResizeMode(0, QHeaderView::Stretch);
    connect(m_table, &QTableView::activated, this, &RecommendPanel::apply);
    auto* tolerance = new NumberField(0.5);
    tolerance->setValue(m_tolerance);
    nameWidget(tolerance, Text::tr("Tolerance (px)"));
    connect(tolerance, &NumberField::entered, this, [this, tolerance](double value) {
        tolerance->setValue(m_tolerance = std::clamp(value, 0.0, 1000.0));
        studyAgain();
    });
    QFont bold;
    bold.setBold(true);
    m_advice->setFont(bold);
    m_costNote->setForegroundRole(QPalette::PlaceholderText);
    m_costNote->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Ignored);

    auto* controls = new QHBoxLayout;
    controls->addWidget(makeLabel(Text::tr("Tolerance (px)")));
    controls->addWidget(tolerance);
    controls->addWidget(m_apply);
    controls->addWidget(cancelButton());
    auto* side = new QVBoxLayout;
    side->setContentsMargins(10, 4, 8, 4);
    side->setSpacing(8);
    side->addLayout(controls);
    side->addWidget(m_advice);
    side->addWidget(m_costNote, 1);
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(m_table, 3);
    layout->addLayout(side, 2);
}

void RecommendPanel::refresh()
{
    PairPanel::refresh();
    showResult();
}

void RecommendPanel::study(const Scene& scene, LatestTask& task)
{
    m_result.reset();
    task.start(
        [scene, tolerance = m_tolerance](const Job& job) {
            return recommend(scene, {0, 1}, tolerance, job);
        },
        [this](Result<Recommendation> result) {
            m_result = std::move(result);
            showResult();
            if (*m_result) {
                const std::vector<const Candidate*> listed = listedCandidates(**m_result);
                const auto best = std::ranges::find(listed, &(*m_result)->candidates[(*m_result)->best]);
                m_table->selectRow(static_cast<int>(best - listed.begin()));
            }
        });
}

const Candidate* RecommendPanel::candidate(int row) const
{
    const auto listed = m_result && *m_result ? listedCandidates(**m_result) : std::vector<const Candidate*>();
    return row >= 0 && row < std::ssize(listed) ? listed[row] : nullptr;
}

QStringList RecommendPanel::rowText(int row) const
{
    const Candidate* shown = candidate(row);
    if (shown == nullptr) {
        return {};
    }
    const QString worst = shown->worst ? Text::tr("%1 px").arg(fixed(*shown->worst)).now() : QStringLiteral("—");
    return {candidateName(*shown), QString::number(shown->falseHits), QString::number(shown->misses),
            shown->withinTolerance ? worst + QStringLiteral("  ✓") : worst, fixed(shown->cost) + u'×'};
}

void RecommendPanel::showResult()
{
    const std::optional<Pair> ids = pair();
    const bool ready = ids && candidate(0) != nullptr;
    m_model.setRowCount(ready ? static_cast<int>(listedCandidates(**m_result).size()) : 0);
    m_apply->setEnabled(ready);
    m_costNote->setText(costExplanation());
    m_costNote->setToolTip(costExplanation());
    if (ready) {
        const Candidate& best = (*m_result)->candidates[(*m_result)->best];
        m_advice->setText(Text::tr("For %1, the cheapest test within %2 px is: %3.")
                              .arg(pairName(workspace().scene(), *ids))
                              .arg(QString::number(m_tolerance))
                              .arg(candidateName(best)));
    } else if (m_result && !*m_result) {
        m_advice->setText(problemText(m_result->error()));
    } else {
        m_advice->setText(ids ? Text::tr("Working…")
                              : Text::tr("Select a sprite, or two, to find the cheapest test that is good enough."));
    }
}

void RecommendPanel::apply()
{
    Transaction edit(document());
    // Drops a result that a change of the last moment made stale.
    PairPanel::refresh();
    const Candidate* chosen = candidate(m_table->currentIndex().row());
    const std::optional<Pair> ids = pair();
    if (chosen == nullptr || !ids) {
        return;
    }
    const Candidate applied = *chosen;
    if (applied.assetA) {
        edit.setAsset(ids->a, applied.assetA);
    }
    if (applied.assetB) {
        edit.setAsset(ids->b, applied.assetB);
    }
    SceneSettings settings = document().scene().settings;
    settings.method = applied.method;
    edit.setSettings(std::move(settings));
    edit.commit(Text::tr("Apply Recommendation"));
    emit workspace().message(Text::tr("Now using: %1.").arg(candidateName(applied)));
}

} // namespace graze::app
