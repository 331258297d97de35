#pragma once

#include "document/transaction.h"
#include "document/workspace.h"

#include <QTableView>

#include <optional>

namespace graze::app {

class FrameModel;

/// A column for each frame of the edited sprite, under its thumbnail, and a row for each collider. A mark says that
/// the collider exists on that frame; a click or Space toggles one, and a drag a range.
class FrameTable final : public QTableView {
public:
    explicit FrameTable(Workspace& workspace);

    void refresh();

protected:
    void mousePressEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override { mousePressEvent(event); }
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* /*event*/) override { endStroke(); }
    void keyPressEvent(QKeyEvent* event) override;

private:
    struct Stroke {
        Transaction edit;
        Shared<Asset> asset;
        int collider;
        int frame;

        Stroke(Workspace& workspace, const QModelIndex& cell)
            : edit(workspace.document()), asset(workspace.single()->asset), collider(cell.row()), frame(cell.column())
        {
        }
    };

    void beginStroke(const QModelIndex& cell);
    void strokeTo(int frame);
    void endStroke();

    Workspace& m_workspace;
    FrameModel* m_model;
    std::optional<Stroke> m_stroke;
    int m_shownFrame = -1;
};

} // namespace graze::app
