#pragma once

#include "document/workspace.h"

#include <QTimer>
#include <QWidget>

class QAbstractItemModel;
class QTableView;

namespace graze::app {

/// A widget that shows part of the workspace. It catches up shortly after a change, and only while it can be seen,
/// so that a drag spends its time on the canvas.
class Panel : public QWidget {
protected:
    explicit Panel(Workspace& workspace);

    virtual void refresh() = 0;
    void refreshSoon();
    /// Makes it the whole panel, which scrolls where a low screen has no room for it.
    void fillWithScroller(QWidget* content);
    void showEvent(QShowEvent* event) override;
    void changeEvent(QEvent* event) override;

    [[nodiscard]] Workspace& workspace() const { return m_workspace; }
    [[nodiscard]] Document& document() const { return m_workspace.document(); }

private:
    Workspace& m_workspace;
    QTimer m_timer;
};

/// A quiet table of whole rows, which stays quick with millions of them.
void setUpTable(QTableView& table, QAbstractItemModel& model, const Text& name);

/// The sprite's name, with the collider's layer where that is not the default: "knight (hurt)".
[[nodiscard]] QString colliderName(const Scene& scene, SpriteId id, int collider);

/// "ship × rock".
[[nodiscard]] QString pairName(const Scene& scene, Pair pair);

} // namespace graze::app
