#include "panels/assets_panel.h"

#include "document/collider_edits.h"
#include "drawing/sprite_painter.h"
#include "widgets/filter_field.h"
#include "widgets/localize.h"

#include "document/asset_names.h"
#include "widgets/sizing.h"
#include <QAction>
#include <QInputDialog>
#include <QListView>
#include <QMimeData>
#include <QPainter>
#include <QPushButton>
#include <QVBoxLayout>

namespace graze::app {

/// Draws a thumbnail only when it comes into view.
class AssetsModel final : public QAbstractListModel {
public:
    using QAbstractListModel::QAbstractListModel;

    [[nodiscard]] const std::vector<Shared<Asset>>& assets() const { return m_assets; }

    /// The current item stays, unless rows come or go.
    void setAssets(std::vector<Shared<Asset>> assets)
    {
        if (std::ranges::equal(assets, m_assets, {}, &Shared<Asset>::get, &Shared<Asset>::get)) {
            return;
        }
        if (assets.size() == m_assets.size()) {
            m_assets = std::move(assets);
            emit dataChanged(index(0), index(rowCount({}) - 1));
        } else {
            beginResetModel();
            m_assets = std::move(assets);
            endResetModel();
        }
    }

    [[nodiscard]] int rowCount(const QModelIndex& parent) const override
    {
        return parent.isValid() ? 0 : static_cast<int>(m_assets.size());
    }

    [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override
    {
        const Shared<Asset>& asset = m_assets[index.row()];
        if (role != Qt::DecorationRole) {
            return role == Qt::DisplayRole ? QString::fromStdString(asset->name) : QVariant();
        }
        QPixmap thumbnail(96, 96);
        thumbnail.fill(Qt::transparent);
        QPainter painter(&thumbnail);
        paintFrameIn(painter, thumbnail.rect(), asset, 0, m_cache);
        painter.end();
        return QIcon(thumbnail);
    }

    [[nodiscard]] Qt::ItemFlags flags(const QModelIndex& index) const override
    {
        return QAbstractListModel::flags(index) | Qt::ItemIsDragEnabled;
    }

    [[nodiscard]] QStringList mimeTypes() const override { return {QString::fromLatin1(assetMimeType)}; }

    [[nodiscard]] QMimeData* mimeData(const QModelIndexList& indexes) const override
    {
        auto* dragged = new QMimeData;
        dragged->setData(QString::fromLatin1(assetMimeType), indexes.front().data().toString().toUtf8());
        return dragged;
    }

private:
    std::vector<Shared<Asset>> m_assets;
    mutable ArtCache m_cache;
};

AssetsPanel::AssetsPanel(Workspace& workspace)
    : Panel(workspace), m_filter(new FilterField(Text::tr("Filter assets"), [this] { refreshSoon(); })),
      m_model(new AssetsModel(this)), m_list(new QListView),
      m_edit(makeButton(Text::tr("Edit This Asset"), [this] { editCurrent(); }))
{
    m_list->setModel(m_model);
    m_list->setUniformItemSizes(true);
    m_list->setDragDropMode(QAbstractItemView::DragOnly);
    onTextSize(m_list, [this] { m_list->setIconSize(scaled(QSize(40, 40))); });
    m_list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_list->setFrameShape(QFrame::NoFrame);
    m_list->setContextMenuPolicy(Qt::ActionsContextMenu);
    nameWidget(m_list, Text::tr("Assets"));
    setTip(m_list, Text::tr("Drag an asset onto the canvas, or press Enter, to make a sprite of it."));
    connect(m_list, &QListView::activated, this,
            [this](const QModelIndex& index) { emit chosen(index.data().toString()); });
    for (const auto& [name, call] : {std::pair{Text::tr("Edit Colliders"), &AssetsPanel::editCurrent},
                                     {Text::tr("Rename…"), &AssetsPanel::renameCurrent},
                                     {Text::tr("Remove"), &AssetsPanel::removeCurrent}}) {
        auto* action = new QAction(m_list);
        onLanguage(action, [action, text = name] { action->setText(text); });
        connect(action, &QAction::triggered, this, call);
        m_list->addAction(action);
    }
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(2);
    layout->addWidget(m_filter);
    layout->addWidget(m_list, 1);
    layout->addWidget(m_edit);
    connect(m_list->selectionModel(), &QItemSelectionModel::selectionChanged, this, &AssetsPanel::refreshSoon);
}

void AssetsPanel::refresh()
{
    const std::vector<Shared<Asset>>& assets = document().scene().assets;
    std::vector<Shared<Asset>> listed;
    std::ranges::copy_if(assets, std::back_inserter(listed),
                         [this](const Shared<Asset>& asset) { return m_filter->matches(asset->name); });
    m_filter->setListLength(assets.size());
    m_model->setAssets(std::move(listed));
    m_edit->setEnabled(m_list->selectionModel()->hasSelection());
}

Shared<Asset> AssetsPanel::current()
{
    refresh();
    const int row = m_list->currentIndex().row();
    return row < 0 ? Shared<Asset>() : m_model->assets()[row];
}

void AssetsPanel::editCurrent()
{
    if (const Shared<Asset> asset = current()) {
        workspace().editAsset(asset->name);
    }
}

void AssetsPanel::renameCurrent()
{
    const Shared<Asset> shown = current();
    if (!shown) {
        return;
    }
    const std::string name = QInputDialog::getText(this, Text::tr("Rename Asset"), Text::tr("Name"), QLineEdit::Normal,
                                                   QString::fromStdString(shown->name))
                                 .toStdString();
    if (!name.empty() && name != shown->name && !renameAsset(document(), shown->name, name)) {
        workspace().say(Text::tr("The name “%1” is taken.").arg(name));
    }
}

void AssetsPanel::removeCurrent()
{
    Transaction edit(document());
    const Shared<Asset> asset = current();
    if (!asset) {
        return;
    }
    if (const std::size_t users = userCount(document().scene(), asset); users > 0) {
        emit workspace().message(
            Text::tr("“%1” stays, because %n sprite(s) use it.", nullptr, static_cast<qsizetype>(users))
                .arg(asset->name));
        return;
    }
    std::vector<Shared<Asset>> assets = document().scene().assets;
    std::erase_if(assets, [&](const Shared<Asset>& each) { return each.get() == asset.get(); });
    edit.setAssets(std::move(assets));
    edit.commit(Text::tr("Delete %1").arg(asset->name));
}

} // namespace graze::app
