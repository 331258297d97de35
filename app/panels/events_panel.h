#pragma once

#include "panels/panel.h"
#include "widgets/rows_model.h"

class QLabel;
class QPushButton;
class QTableView;

namespace graze::app {

/// The begins and ends of the run. Choosing one goes to its tick.
class EventsPanel final : public Panel {
public:
    explicit EventsPanel(Workspace& workspace);

private:
    void refresh() override;
    [[nodiscard]] const Event* eventAt(int row) const;
    [[nodiscard]] QStringList rowText(int row) const;
    void choose(int row);
    void exportCsv();

    RowsModel m_model;
    QTableView* m_table;
    QLabel* m_notice;
    QPushButton* m_export;
};

} // namespace graze::app
