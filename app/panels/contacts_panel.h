#pragma once

#include "canvas/navigator.h"
#include "document/excerpt.h"
#include "document/last_answer.h"
#include "panels/panel.h"
#include "widgets/rows_model.h"

#include <map>

class QLabel;
class QTableView;

namespace graze::app {

class FilterField;

/// The pairs that hit. Choosing one selects it and brings it into view.
class ContactsPanel final : public Panel {
public:
    ContactsPanel(Workspace& workspace, const Navigator& navigator);

private:
    struct Question {
        Excerpt excerpt;
        std::vector<Pair> pairs;
        bool operator==(const Question&) const = default;
    };
    using Deepest = std::map<Pair, std::optional<SpriteContact>>;

    void refresh() override;
    /// Leaves the rows in view to another thread, if they are dear.
    void askAboutRowsInView();
    [[nodiscard]] std::optional<SpriteContact> contactOf(Pair pair) const;
    [[nodiscard]] QStringList rowText(int row) const;
    void choose(int row);

    const Navigator& m_navigator;
    std::vector<Pair> m_pairs;
    RowsModel m_model;
    FilterField* m_filter;
    QTableView* m_table;
    QLabel* m_notice;
    bool m_refreshing = false;
    bool m_isDear = false;
    LastAnswer<Question, Deepest> m_dear;
};

} // namespace graze::app
