#pragma once

#include "document/latest_task.h"
#include "drawing/art_cache.h"
#include "panels/panel.h"

#include <graze/experimental/tile_map.h>

#include <vector>

class QComboBox;
class QLabel;
class QPushButton;

namespace graze::app {

class TileListModel;

/// The selected tile and how much of the map it is, the ways to copy its shapes, and a list of the tiles that have
/// none.
class TilesPanel final : public Panel {
public:
    explicit TilesPanel(Workspace& workspace);

    /// The tile that the first selected sprite shows, if it is one.
    [[nodiscard]] Shared<Asset> currentTile() const;
    [[nodiscard]] bool canPaste() const { return m_copied && currentTile(); }

    void copyShapes();
    /// To every tile among the selected sprites.
    void pasteShapes();
    /// To tiles that are picked in a sheet.
    void askAndCopyShapes();

private:
    enum class Listed { Bare, Passable, All };

    QWidget* makeCurrentTile();
    void refresh() override;
    void readTilesetsIfChanged();
    void showList();
    void showCurrentTile();
    void showWhere(int row);
    void edit(int row);
    void give(const Asset& source, const std::vector<Shared<Asset>>& tiles);

    QLabel* m_picture;
    QLabel* m_name;
    QLabel* m_uses;
    QPushButton* m_copy;
    QPushButton* m_paste;
    QPushButton* m_copyTo;
    QPushButton* m_save;
    QComboBox* m_listed;
    QTableView* m_table;
    TileListModel* m_model;

    std::vector<TileUsage> m_usages;
    bool m_isStale = true;
    Shared<Asset> m_copied;
    std::vector<Shared<Asset>> m_tilesets;
    QString m_stamps; ///< Of the files that those were read from.
    ArtCache m_cache;
    LatestTask m_task;
};

} // namespace graze::app
