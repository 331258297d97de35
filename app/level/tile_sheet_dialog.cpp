#include "level/tile_sheet_dialog.h"

#include "drawing/theme.h"
#include "level/tile_picture.h"
#include "widgets/localize.h"
#include "widgets/prompts.h"
#include "widgets/sizing.h"

#include <graze/experimental/paths.h>

#include <QAbstractTableModel>
#include <QDialog>
#include <QDialogButtonBox>
#include <QHeaderView>
#include <QLabel>
#include <QPainter>
#include <QPushButton>
#include <QStyledItemDelegate>
#include <QTabWidget>
#include <QTableView>
#include <QVBoxLayout>

#include <algorithm>
#include <cmath>
#include <map>
#include <string>
#include <utility>

namespace graze::app {
namespace {

using TileRows = std::vector<std::vector<const TileUsage*>>;

/// As in their picture where they share one and each has a place of its own there. Otherwise in a square.
TileRows sheetRowsOf(const std::vector<const TileUsage*>& tiles)
{
    std::map<int, std::size_t> columns;
    std::map<int, std::size_t> lines;
    for (const TileUsage* usage : tiles) {
        columns[usage->tile->source(0).x];
        lines[usage->tile->source(0).y];
    }
    for (std::map<int, std::size_t>* places : {&columns, &lines}) {
        std::size_t next = 0;
        for (auto& place : *places) {
            place.second = next++;
        }
    }
    const bool isSheet = std::ranges::all_of(
        tiles, [&](const TileUsage* usage) { return usage->tile->art->file == tiles.front()->tile->art->file; });
    TileRows rows(isSheet ? lines.size() : 0, std::vector<const TileUsage*>(columns.size()));
    std::vector<const TileUsage*> rest;
    for (const TileUsage* usage : tiles) {
        const FrameSource place = usage->tile->source(0);
        if (isSheet && rows[lines[place.y]][columns[place.x]] == nullptr) {
            rows[lines[place.y]][columns[place.x]] = usage;
        } else {
            rest.push_back(usage);
        }
    }
    const std::size_t width = isSheet ? columns.size() : static_cast<std::size_t>(std::ceil(std::sqrt(rest.size())));
    for (std::size_t i = 0; i < rest.size(); ++i) {
        (i % width == 0 ? rows.emplace_back(width) : rows.back())[i % width] = rest[i];
    }
    return rows;
}

class TileSheetModel final : public QAbstractTableModel {
public:
    TileSheetModel(TileRows rows, QObject* parent) : QAbstractTableModel(parent), m_rows(std::move(rows)) {}

    /// Null where the sheet has a gap.
    [[nodiscard]] const TileUsage* at(const QModelIndex& index) const { return m_rows[index.row()][index.column()]; }

    [[nodiscard]] int rowCount(const QModelIndex& parent) const override
    {
        return parent.isValid() ? 0 : static_cast<int>(m_rows.size());
    }
    [[nodiscard]] int columnCount(const QModelIndex& parent) const override
    {
        return parent.isValid() ? 0 : static_cast<int>(m_rows.front().size());
    }

    [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override
    {
        const TileUsage* usage = at(index);
        if (usage == nullptr || (role != Qt::AccessibleTextRole && role != Qt::ToolTipRole)) {
            return {};
        }
        const QString name = QString::fromStdString(usage->tile->name);
        const Text uses = Text::tr("Used %n time(s) on the map.", nullptr, static_cast<qsizetype>(usage->uses));
        return role == Qt::ToolTipRole
                   ? QStringLiteral("<p style='white-space:pre'>%1<br>%2</p>").arg(name.toHtmlEscaped(), uses.now())
                   : name;
    }

private:
    TileRows m_rows;
};

/// A picked tile shows the shapes that it would get.
class TileSheetDelegate final : public QStyledItemDelegate {
public:
    TileSheetDelegate(TileSheetModel& model, const SceneSettings& settings, const Asset& source)
        : QStyledItemDelegate(&model), m_model(model), m_settings(settings), m_source(source)
    {
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override
    {
        const TileUsage* usage = m_model.at(index);
        if (usage == nullptr) {
            return;
        }
        const bool isPicked = option.state.testFlag(QStyle::State_Selected);
        const QRect cell = option.rect.adjusted(1, 1, -1, -1);
        paintTile(*painter, cell, isPicked ? Shared(withShapesOf(*usage->tile, m_source)) : usage->tile, m_settings,
                  option.palette, m_cache);
        if (isPicked || option.state.testFlag(QStyle::State_HasFocus)) {
            const QColor color = Theme::of(option.palette).selection;
            painter->save();
            painter->setPen(QPen(color, isPicked ? 2 : 1, isPicked ? Qt::SolidLine : Qt::DotLine));
            painter->setBrush(withAlpha(color, isPicked ? 70 : 0));
            painter->drawRect(cell);
            painter->restore();
        }
    }

private:
    const TileSheetModel& m_model;
    const SceneSettings& m_settings;
    const Asset& m_source;
    mutable ArtCache m_cache;
};

QTableView* makeTileSheet(const std::vector<const TileUsage*>& tiles, const SceneSettings& settings,
                          const Asset& source)
{
    auto* view = new QTableView;
    auto* model = new TileSheetModel(sheetRowsOf(tiles), view);
    view->setModel(model);
    view->setItemDelegate(new TileSheetDelegate(*model, settings, source));
    view->setShowGrid(false);
    view->setFrameShape(QFrame::NoFrame);
    view->setTabKeyNavigation(false);
    const int side = std::clamp(std::min(800 / model->columnCount({}), 420 / model->rowCount({})), 34, 82);
    for (QHeaderView* header : {view->horizontalHeader(), view->verticalHeader()}) {
        header->hide();
        header->setMinimumSectionSize(side);
        header->setDefaultSectionSize(side);
    }
    nameWidget(view, Text::tr("Tileset"));
    return view;
}

/// The file, and within a map that embeds several tilesets the picture.
std::pair<std::string, std::string> tilesetOf(const Asset& tile)
{
    const bool isSheet = !tile.art->atlas.empty();
    return {tile.link->file, isSheet ? tile.art->file : std::string()};
}

} // namespace

std::vector<Shared<Asset>> askForTiles(QWidget* parent, const SceneSettings& settings, const Shared<Asset>& source,
                                       const std::vector<TileUsage>& tiles)
{
    std::map<std::pair<std::string, std::string>, std::vector<const TileUsage*>> tilesets;
    for (const TileUsage& usage : tiles) {
        tilesets[tilesetOf(*usage.tile)].push_back(&usage);
    }
    QDialog dialog(parent);
    auto* tabs = new QTabWidget;
    tabs->setTabBarAutoHide(true);
    std::vector<QTableView*> views;
    for (const auto& [files, members] : tilesets) {
        const QString title = QString::fromStdString(stemOf(files.second.empty() ? files.first : files.second));
        tabs->addTab(views.emplace_back(makeTileSheet(members, settings, *source)),
                     title.isEmpty() ? Text::tr("Without a picture").now()
                                     : QString(title).replace(u'&', QStringLiteral("&&")));
        if (files == tilesetOf(*source)) {
            tabs->setCurrentWidget(views.back());
        }
    }
    const auto picked = [&views] {
        std::vector<Shared<Asset>> chosen;
        for (const QTableView* view : views) {
            for (const QModelIndex& index : view->selectionModel()->selectedIndexes()) {
                if (const TileUsage* usage = static_cast<const TileSheetModel*>(view->model())->at(index)) {
                    chosen.push_back(usage->tile);
                }
            }
        }
        return chosen;
    };

    auto* content = new QWidget;
    QLabel* advice = makeParagraph();
    advice->setText(
        Text::tr("Pick the tiles that get the shapes of “%1” in place of their own. Drag across several, or "
                 "add with Ctrl.")
            .arg(source->name));
    auto* column = new QVBoxLayout(content);
    column->setContentsMargins({});
    column->addWidget(advice);
    column->addWidget(tabs, 1);
    QPushButton* accept = frameDialog(dialog, Text::tr("Copy Shapes to Tiles"), content)->button(QDialogButtonBox::Ok);
    const auto showCount = [accept, &picked] {
        const qsizetype count = std::ssize(picked());
        accept->setEnabled(count > 0);
        accept->setText(Text::tr("Copy to %n Tile(s)", nullptr, count));
    };
    QSize sheet;
    for (const QTableView* view : views) {
        QObject::connect(view->selectionModel(), &QItemSelectionModel::selectionChanged, accept, showCount);
        sheet = sheet.expandedTo({view->horizontalHeader()->length(), view->verticalHeader()->length()});
    }
    showCount();
    const QSize wanted = sheet + scaled(QSize(44, views.size() > 1 ? 140 : 110));
    resizeDialog(dialog, (wanted / textScale()).expandedTo({460, 300}).boundedTo({1100, 680}));
    return dialog.exec() == QDialog::Accepted ? picked() : std::vector<Shared<Asset>>();
}

} // namespace graze::app
