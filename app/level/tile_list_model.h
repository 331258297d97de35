#pragma once

#include "document/document.h"
#include "drawing/art_cache.h"

#include <graze/experimental/tile_map.h>

#include <QAbstractTableModel>
#include <QPixmap>

#include <vector>

namespace graze::app {

/// A tile with its shapes, `side` wide and high on any screen.
[[nodiscard]] QPixmap tilePixmap(const Shared<Asset>& tile, int side, const SceneSettings& settings, ArtCache& cache);

/// Tiles with how often the map uses each, the most used first.
class TileListModel final : public QAbstractTableModel {
public:
    enum Column { Name, Uses, ColumnCount };
    static constexpr int pictureSide = 26;

    TileListModel(const Document& document, QObject* parent) : QAbstractTableModel(parent), m_document(document) {}

    void setTiles(std::vector<TileUsage> tiles);
    [[nodiscard]] const TileUsage& at(int row) const { return m_tiles[row]; }

    [[nodiscard]] int rowCount(const QModelIndex& parent = {}) const override;
    [[nodiscard]] int columnCount(const QModelIndex& parent = {}) const override;
    [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override;

private:
    const Document& m_document;
    std::vector<TileUsage> m_tiles;
    mutable ArtCache m_cache;
};

} // namespace graze::app
