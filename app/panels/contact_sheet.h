#pragma once

#include "panels/panel.h"

class QLabel;
class QListView;

namespace graze::app {

class FilterField;
class SheetModel;

/// Every asset with its colliders drawn on it, and their error and vertices. A click edits one.
class ContactSheet final : public Panel {
    Q_OBJECT

public:
    explicit ContactSheet(Workspace& workspace);

signals:
    /// One step has changed the colliders of many assets, as a fit of them does.
    void worthALook();

private:
    void refresh() override;
    void hideEvent(QHideEvent* event) override;
    void showRows();
    void edit(int row);
    void noticeManyChanged();

    FilterField* m_filter;
    SheetModel* m_model;
    QListView* m_grid;
    QLabel* m_count;
    std::string m_marked; ///< It stays marked as its figures move it about.
    std::vector<Shared<Asset>> m_beforeEdit;
    int m_stepsBeforeEdit = 0;
    const QUndoCommand* m_stepToRedo = nullptr; ///< Only compared, to tell a new step from a redone one.
};

} // namespace graze::app
