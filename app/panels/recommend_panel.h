#pragma once

#include "panels/pair_panel.h"
#include "widgets/rows_model.h"

#include <graze/analysis.h>

class QLabel;
class QPushButton;
class QTableView;

namespace graze::app {

/// The tests that could serve the selected pair, and the cheapest that is good enough.
class RecommendPanel final : public PairPanel {
public:
    explicit RecommendPanel(Workspace& workspace);

private:
    void refresh() override;
    void study(const Scene& scene, LatestTask& task) override;
    void clear() override { m_result.reset(); }
    void showResult();
    [[nodiscard]] const Candidate* candidate(int row) const;
    [[nodiscard]] QStringList rowText(int row) const;
    void apply();

    RowsModel m_model;
    QTableView* m_table;
    QLabel* m_advice;
    QLabel* m_costNote;
    QPushButton* m_apply;
    double m_tolerance = 2;
    std::optional<Result<Recommendation>> m_result;
};

} // namespace graze::app
