#pragma once

#include "panels/panel.h"

class QTableView;

namespace graze::app {

class FilterField;
class Navigator;
class SpritesModel;

/// All sprites, topmost first, with switches to hide and lock them.
class SpritesPanel final : public Panel {
public:
    SpritesPanel(Workspace& workspace, Navigator& navigator);

    /// Starts editing the name of the first selected sprite.
    void renameSelected();

private:
    void refresh() override;
    void reload();
    void showSelection();
    void takeSelection();

    FilterField* m_filter;
    SpritesModel* m_model;
    QTableView* m_table;
    bool m_syncing = false;
    bool m_selectionStale = true;
    bool m_namesStale = false;
};

} // namespace graze::app
