#pragma once

#include "panels/panel.h"

#include <QModelIndex>

#include <map>

class QLabel;
class QTreeView;

namespace graze::app {

class FilterField;
class MapTreeModel;

/// A map's layers and the properties of its tiles, to hide, lock and declare solid.
class MapLayersPanel final : public Panel {
public:
    explicit MapLayersPanel(Workspace& workspace);

private:
    void refresh() override;
    void reload();
    void unfold(const QModelIndex& parent);
    void noteFolding(const QModelIndex& index, bool isOpen);
    void showSprites(const QModelIndex& index);

    FilterField* m_filter;
    MapTreeModel* m_model;
    QTreeView* m_tree;
    QLabel* m_nothing;
    bool m_isStale = true;
    bool m_isUnfolding = false;
    std::map<QString, bool> m_folding; ///< The rows that the user has opened or closed, by their path.
};

} // namespace graze::app
