#include "level/tiles_panel.h"

#include "dialogs/source_dialogs.h"
#include "document/map_edits.h"
#include "document/recovery.h"
#include "drawing/paths.h"
#include "io/image_files.h"
#include "level/tile_list_model.h"
#include "level/tile_sheet_dialog.h"
#include "widgets/localize.h"
#include "widgets/long_job.h"
#include "widgets/prompts.h"
#include "widgets/sizing.h"

#include <graze/experimental/sync.h>
#include <graze/experimental/write_back.h>

#include <QApplication>
#include <QComboBox>
#include <QGridLayout>
#include <QHeaderView>
#include <QLabel>
#include <QPushButton>
#include <QTableView>
#include <QVBoxLayout>

#include <algorithm>
#include <array>
#include <set>
#include <unordered_set>
#include <utility>

namespace graze::app {
namespace {

constexpr int currentTileSide = 44;

Text usageText(const TileUsage& usage)
{
    Text uses = Text::tr("Used %n time(s) on the map.", nullptr, static_cast<qsizetype>(usage.uses));
    if (!usage.tile->collidersOrDefault().empty()) {
        return uses;
    }
    const Text bare = usage.filled == 0 ? Text::tr("It has no shapes.")
                                        : Text::tr("It has no shapes, but fills %n cell(s).", nullptr,
                                                   static_cast<qsizetype>(usage.filled));
    return Text::tr("%1 %2", "two sentences").arg(uses).arg(bare);
}

} // namespace

TilesPanel::TilesPanel(Workspace& workspace)
    : Panel(workspace), m_picture(new QLabel), m_name(makeLabel()), m_uses(makeParagraph()),
      m_copy(makeButton(Text::tr("Copy", "a tile's shapes"), [this] { copyShapes(); })),
      m_paste(makeButton(Text::tr("Paste", "a tile's shapes"), [this] { pasteShapes(); })),
      m_copyTo(makeButton(Text::tr("Copy To…"), [this] { askAndCopyShapes(); })),
      m_save(makeButton(Text::tr("Save Shapes to Tileset"), [this, &workspace] { saveTileShapes(this, workspace); })),
      m_listed(new QComboBox), m_table(new QTableView), m_model(new TileListModel(document(), this))
{
    const std::array names{Text::tr("Tiles without shapes"), Text::tr("Without shapes, and not solid"),
                           Text::tr("All tiles")};
    m_listed->addItems(QStringList(names.size()));
    m_listed->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    nameWidget(m_listed, Text::tr("Tiles to list"));
    onLanguage(m_listed, [this, names] {
        for (int index = 0; index < m_listed->count(); ++index) {
            m_listed->setItemText(index, names[index]);
        }
    });
    setUpTable(*m_table, *m_model, Text::tr("Tiles"));
    m_table->horizontalHeader()->hide();
    m_table->horizontalHeader()->setSectionResizeMode(TileListModel::Uses, QHeaderView::Fixed);
    onTextSize(this, [this] {
        m_table->horizontalHeader()->resizeSection(TileListModel::Uses, scaled(56));
        m_table->verticalHeader()->setDefaultSectionSize(scaled(TileListModel::pictureSide + 2));
    });
    m_table->setTextElideMode(Qt::ElideMiddle);
    // It scrolls by itself, so its rows must not make the panel scroll too.
    m_table->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Ignored);
    keepScaled(m_table, &QWidget::setMinimumHeight, 66);

    auto* content = new QWidget;
    auto* layout = new QVBoxLayout(content);
    layout->setContentsMargins({});
    layout->setSpacing(2);
    layout->addWidget(makeCurrentTile());
    layout->addWidget(m_table, 1);
    fillWithScroller(content);

    connect(&document(), &Document::historyChanged, this, [this] { m_isStale = true; });
    connect(&document(), &Document::wasReset, this, [this] { m_isStale = true; });
    connect(m_listed, &QComboBox::currentIndexChanged, this, &TilesPanel::showList);
    connect(m_table, &QTableView::clicked, this, [this](const QModelIndex& index) { showWhere(index.row()); });
    connect(m_table, &QTableView::activated, this, [this](const QModelIndex& index) { edit(index.row()); });
}

QWidget* TilesPanel::makeCurrentTile()
{
    QFont bold;
    bold.setBold(true);
    m_name->setFont(bold);
    m_name->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    m_picture->setFixedSize(currentTileSide, currentTileSide);
    // Room for its longest text, so that the list stays under the mouse when a click on it changes that.
    onTextSize(m_uses, [this] { m_uses->setFixedHeight(3 * QFontMetrics(QApplication::font()).lineSpacing()); });
    m_uses->setAlignment(Qt::AlignTop);
    setTip(m_copy, Text::tr("Copy this tile's shapes, to paste them on others."));
    setTip(m_paste, Text::tr("Give the copied shapes to every tile that is selected on the map."));
    setTip(m_copyTo, Text::tr("Give this tile's shapes to tiles that you pick in the tileset."));

    auto* buttons = new QHBoxLayout;
    for (QPushButton* button : {m_copy, m_paste, m_copyTo}) {
        button->setMinimumWidth(40);
        buttons->addWidget(button);
    }
    auto* area = new QWidget;
    auto* grid = new QGridLayout(area);
    grid->setContentsMargins(8, 2, 8, 2);
    grid->setHorizontalSpacing(8);
    grid->setVerticalSpacing(3);
    grid->addWidget(m_picture, 0, 0, 2, 1, Qt::AlignTop);
    grid->addWidget(m_name, 0, 1);
    grid->addWidget(m_uses, 1, 1);
    grid->addLayout(buttons, 2, 0, 1, 2);
    grid->addWidget(m_save, 3, 0, 1, 2);
    grid->addWidget(m_listed, 4, 0, 1, 2);
    grid->setColumnStretch(1, 1);
    return area;
}

Shared<Asset> TilesPanel::currentTile() const
{
    const Scene& scene = document().scene();
    const Selection& ids = document().selection();
    const auto tile = std::ranges::find_if(ids, [&](SpriteId id) { return isMapTile(scene, scene.sprites[id]); });
    return tile != ids.end() ? originalOf(scene, scene.sprites[*tile].asset) : Shared<Asset>();
}

void TilesPanel::refresh()
{
    if (!document().isBusy() && std::exchange(m_isStale, false)) {
        readTilesetsIfChanged();
        m_usages = tileUsages(document().scene(), m_tilesets);
        showList();
    }
    showCurrentTile();
}

void TilesPanel::readTilesetsIfChanged()
{
    const Scene tiles{.assets = document().scene().assets};
    QString stamps;
    for (const std::string& file : linkedFiles(tiles)) {
        stamps += QString::fromStdString(file) + stampOf(QString::fromStdString(file));
    }
    if (std::exchange(m_stamps, stamps) == stamps) {
        return;
    }
    m_tilesets.clear();
    m_task.start([tiles](const Job& job) { return readTilesets(tiles, programFiles(), job); },
                 [this](const Result<std::vector<Shared<Asset>>>& read) {
                     m_tilesets = read.value_or(std::vector<Shared<Asset>>());
                     m_isStale = true;
                     refreshSoon();
                 });
}

void TilesPanel::showList()
{
    const auto listed = static_cast<Listed>(m_listed->currentIndex());
    std::vector<TileUsage> tiles = m_usages;
    std::erase_if(tiles, [listed](const TileUsage& usage) {
        const bool isAllSolid = usage.uses > 0 && usage.filled == usage.uses;
        // Sheets have many empty cells.
        const bool isBlank =
            usage.uses == 0 && usage.tile->art->image &&
            std::ranges::all_of(usage.tile->link->frames, [](const FrameRecord& frame) { return frame.width == 0; });
        return isBlank || (listed != Listed::All && !usage.tile->collidersOrDefault().empty()) ||
               (listed == Listed::Passable && isAllSolid);
    });
    m_model->setTiles(std::move(tiles));
    m_table->viewport()->update();
}

void TilesPanel::showCurrentTile()
{
    const Scene& scene = document().scene();
    const Shared<Asset> tile = currentTile();
    m_picture->setVisible(static_cast<bool>(tile));
    m_copy->setEnabled(static_cast<bool>(tile));
    m_copyTo->setEnabled(static_cast<bool>(tile));
    m_paste->setEnabled(canPaste());
    m_save->setVisible(
        std::ranges::any_of(scene.assets, [](const Shared<Asset>& asset) { return hasEditedTileShapes(*asset); }));
    if (!tile) {
        m_name->setText(Text::tr("No tile is selected"));
        m_uses->setText(Text::tr("Click a tile on the map to edit its shapes, wherever the map uses it."));
        return;
    }
    m_picture->setPixmap(tilePixmap(tile, currentTileSide, scene.settings, m_cache));
    m_name->setText(m_name->fontMetrics().elidedText(QString::fromStdString(tile->name), Qt::ElideMiddle,
                                                     width() - currentTileSide - 26));
    const Selection all = spritesOfTile(scene, tile);
    const auto filled =
        std::ranges::count_if(all, [&](SpriteId id) { return !scene.sprites[id].asset->solidCopyOf.empty(); });
    m_uses->setText(usageText({tile, all.size(), static_cast<std::size_t>(filled)}));
}

void TilesPanel::showWhere(int row)
{
    const TileUsage usage = m_model->at(row);
    const Selection ids = spritesOfTile(document().scene(), usage.tile);
    workspace().setEditsColliders(false);
    document().select(ids);
    if (ids.empty()) {
        emit workspace().message(Text::tr("The map does not use “%1”.").arg(usage.tile->name));
    } else {
        emit workspace().revealRequested(frameBounds(workspace().scene(), ids));
    }
}

void TilesPanel::edit(int row)
{
    const TileUsage usage = m_model->at(row);
    const Selection ids = spritesOfTile(document().scene(), usage.tile);
    const auto seen = std::ranges::find_if(ids, [this](SpriteId id) { return document().sprite(id).visible; });
    if (seen == ids.end()) {
        workspace().editAsset((usage.listed ? usage.tile : addTileAsset(document(), *usage.tile))->name);
        return;
    }
    document().select({*seen});
    emit workspace().revealRequested(frameBounds(workspace().scene().sprites[*seen]));
    workspace().setEditsColliders(true);
}

void TilesPanel::copyShapes()
{
    m_copied = currentTile();
    emit workspace().message(
        Text::tr("Copied the shapes of “%1”. Select tiles on the map, and paste.").arg(m_copied->name));
    emit workspace().changed(); // Pasting is possible now.
}

void TilesPanel::pasteShapes()
{
    const Scene& scene = document().scene();
    std::unordered_set<const Asset*> seen;
    std::vector<Shared<Asset>> tiles;
    // A drag across cells also selects the ground under them, which nobody means.
    std::set<std::pair<double, double>> covered;
    const Selection& selection = document().selection();
    for (auto id = selection.rbegin(); id != selection.rend(); ++id) {
        const Sprite& sprite = scene.sprites[*id];
        const Box frame = frameBounds(sprite);
        if (isMapTile(scene, sprite) && covered.emplace(frame.left, frame.bottom).second &&
            seen.insert(sprite.asset.get()).second) {
            tiles.push_back(originalOf(scene, sprite.asset));
        }
    }
    give(*m_copied, tiles);
}

void TilesPanel::askAndCopyShapes()
{
    const Shared<Asset> source = currentTile();
    const Scene& scene = document().scene();
    const Result<std::vector<Shared<Asset>>> tilesets =
        runWithProgress(this, Text::tr("Reading the sources…"),
                        [&](const Job& job) { return readTilesets(scene, programFiles(), job); });
    if (!tilesets) {
        showProblem(this, Text::tr("The tilesets could not be read."), tilesets.error());
    } else if (const std::vector<Shared<Asset>> tiles =
                   askForTiles(this, scene.settings, source, tileUsages(scene, *tilesets));
               !tiles.empty()) {
        give(*source, tiles);
    }
}

void TilesPanel::give(const Asset& source, const std::vector<Shared<Asset>>& tiles)
{
    const qsizetype count = giveTileShapes(document(), source, tiles);
    emit workspace().message(
        count == 0 ? Text::tr("Those tiles have these shapes already.")
                   : Text::tr("%n tile(s) now have the shapes of “%1”.", nullptr, count).arg(source.name));
}

} // namespace graze::app
