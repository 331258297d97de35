#pragma once

#include "canvas/navigator.h"
#include "panels/panel.h"
#include "widgets/rows_model.h"

class QLabel;
class QTableView;

namespace graze::app {

class FilterField;

/// The pairs that hit. Choosing one selects it and brings it into view.
class ContactsPanel final : public Panel {
public:
    ContactsPanel(Workspace& workspace, const Navigator& navigator);

private:
    void refresh() override;
    [[nodiscard]] QStringList rowText(int row) const;
    void choose(int row);

    const Navigator& m_navigator;
    std::vector<Pair> m_pairs;
    RowsModel m_model;
    FilterField* m_filter;
    QTableView* m_table;
    QLabel* m_notice;
    bool m_refreshing = false;
};

} // namespace graze::app
