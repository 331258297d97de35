#include "panels/assets_panel.h"

#include "document/collider_edits.h"
#include "drawing/sprite_painter.h"
#include "widgets/localize.h"

#include <QAction>
#include <QInputDialog>
#include <QListWidget>
#include <QMimeData>
#include <QPainter>
#include <QVBoxLayout>

namespace graze::app {
namespace {

class AssetList final : public QListWidget {
protected:
    [[nodiscard]] QStringList mimeTypes() const override { return {QString::fromLatin1(assetMimeType)}; }

    [[nodiscard]] QMimeData* mimeData(const QList<QListWidgetItem*>& items) const override
    {
        auto* dragged = new QMimeData;
        dragged->setData(QString::fromLatin1(assetMimeType), items.front()->text().toUtf8());
        return dragged;
    }
};

} // namespace

AssetsPanel::AssetsPanel(Workspace& workspace) : Panel(workspace), m_list(new AssetList)
{
    m_list->setDragDropMode(QAbstractItemView::DragOnly);
    m_list->setIconSize({40, 40});
    m_list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_list->setFrameShape(QFrame::NoFrame);
    m_list->setContextMenuPolicy(Qt::ActionsContextMenu);
    nameWidget(m_list, Text::tr("Assets"));
    setTip(m_list, Text::tr("Drag an asset onto the canvas, or press Enter, to make a sprite of it."));
    connect(m_list, &QListWidget::activated, this,
            [this](const QModelIndex& index) { emit chosen(index.data().toString()); });
    for (const auto& [name, call] : {std::pair{Text::tr("Rename…"), &AssetsPanel::renameCurrent},
                                     {Text::tr("Remove"), &AssetsPanel::removeCurrent}}) {
        auto* action = new QAction(m_list);
        onLanguage(action, [action, text = name] { action->setText(text); });
        connect(action, &QAction::triggered, this, call);
        m_list->addAction(action);
    }
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(m_list);
}

void AssetsPanel::refresh()
{
    const std::vector<Shared<Asset>>& assets = document().scene().assets;
    while (m_list->count() > std::ssize(assets)) {
        delete m_list->takeItem(m_list->count() - 1);
    }
    m_shown.resize(assets.size());
    for (int row = 0; row < std::ssize(assets); ++row) {
        if (m_shown[row].get() == assets[row].get()) {
            continue;
        }
        QPixmap thumbnail(96, 96);
        thumbnail.fill(Qt::transparent);
        QPainter painter(&thumbnail);
        paintFrameIn(painter, thumbnail.rect(), assets[row], 0, m_cache);
        painter.end();
        QListWidgetItem* item = row < m_list->count() ? m_list->item(row) : new QListWidgetItem(m_list);
        item->setText(QString::fromStdString(assets[row]->name));
        item->setIcon(thumbnail);
        m_shown[row] = assets[row];
    }
}

void AssetsPanel::renameCurrent()
{
    refresh();
    if (m_list->currentRow() < 0) {
        return;
    }
    Asset asset = *m_shown[m_list->currentRow()];
    const std::string before = asset.name;
    asset.name = QInputDialog::getText(this, Text::tr("Rename Asset"), Text::tr("Name"), QLineEdit::Normal,
                                       QString::fromStdString(before))
                     .toStdString();
    if (asset.name.empty() || asset.name == before) {
        return;
    }
    if (std::ranges::any_of(m_shown, [&](const Shared<Asset>& other) { return other->name == asset.name; })) {
        emit workspace().message(Text::tr("The name “%1” is taken.").arg(asset.name));
        return;
    }
    Transaction edit(document());
    edit.replaceAsset(before, std::move(asset));
    edit.commit(Text::tr("Rename %1").arg(before));
}

void AssetsPanel::removeCurrent()
{
    Transaction edit(document());
    refresh();
    if (m_list->currentRow() < 0) {
        return;
    }
    const Shared<Asset> asset = m_shown[m_list->currentRow()];
    if (const std::size_t users = userCount(document().scene(), asset); users > 0) {
        emit workspace().message(
            Text::tr("“%1” stays, because %n sprite(s) use it.", nullptr, static_cast<qsizetype>(users))
                .arg(asset->name));
        return;
    }
    std::vector<Shared<Asset>> assets = m_shown;
    assets.erase(assets.begin() + m_list->currentRow());
    edit.setAssets(std::move(assets));
    edit.commit(Text::tr("Delete %1").arg(asset->name));
}

} // namespace graze::app
