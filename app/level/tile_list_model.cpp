#include "level/tile_list_model.h"

#include "drawing/text_size.h"
#include "level/tile_picture.h"

#include <QGuiApplication>
#include <QPainter>
#include <QPalette>

#include <algorithm>
#include <functional>
#include <utility>

namespace graze::app {

QPixmap tilePixmap(const Shared<Asset>& tile, int side, const SceneSettings& settings, ArtCache& cache)
{
    const double ratio = qGuiApp->devicePixelRatio();
    QPixmap picture(QSize(side, side) * ratio);
    picture.setDevicePixelRatio(ratio);
    picture.fill(Qt::transparent);
    QPainter painter(&picture);
    paintTile(painter, {0, 0, side, side}, tile, settings, QGuiApplication::palette(), cache);
    painter.end();
    return picture;
}

void TileListModel::setTiles(std::vector<TileUsage> tiles)
{
    std::ranges::stable_sort(tiles, std::greater(), &TileUsage::uses);
    // A reset loses the place that the user has scrolled to.
    if (tiles.size() == m_tiles.size()) {
        m_tiles = std::move(tiles);
    } else {
        beginResetModel();
        m_tiles = std::move(tiles);
        endResetModel();
    }
}

int TileListModel::rowCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(m_tiles.size());
}

int TileListModel::columnCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : ColumnCount;
}

QVariant TileListModel::data(const QModelIndex& index, int role) const
{
    const TileUsage& usage = at(index.row());
    const bool isName = index.column() == Name;
    switch (role) {
    case Qt::DisplayRole:
        if (isName) {
            return QString::fromStdString(usage.tile->name);
        }
        return usage.uses > 0 ? QString::number(usage.uses) : Text::tr("unused").now();
    case Qt::DecorationRole:
        return isName ? tilePixmap(usage.tile, scaled(pictureSide), m_document.scene().settings, m_cache) : QVariant();
    case Qt::TextAlignmentRole:
        return QVariant::fromValue(Qt::AlignVCenter | (isName ? Qt::AlignLeft : Qt::AlignRight));
    case Qt::ForegroundRole: return usage.uses > 0 ? QVariant() : QGuiApplication::palette().placeholderText();
    case Qt::ToolTipRole: return Text::tr("Click: show where it is. Double-click: edit its shapes.").now();
    default: return {};
    }
}

} // namespace graze::app
