#include "level/map_layers_panel.h"

#include "drawing/paths.h"
#include "level/map_tree_model.h"
#include "widgets/filter_field.h"
#include "widgets/icons.h"
#include "widgets/localize.h"
#include "widgets/sizing.h"

#include <QApplication>
#include <QHeaderView>
#include <QKeyEvent>
#include <QLabel>
#include <QMouseEvent>
#include <QPainter>
#include <QScopedValueRollback>
#include <QScrollBar>
#include <QStyledItemDelegate>
#include <QTreeView>
#include <QVBoxLayout>

#include <array>
#include <limits>
#include <utility>

namespace graze::app {
namespace {

/// Draws each switch in the middle of its cell, and works it on a press anywhere there, or on Space.
class MapSwitchDelegate final : public QStyledItemDelegate {
public:
    explicit MapSwitchDelegate(MapTreeModel& model) : QStyledItemDelegate(&model), m_model(model) {}

    [[nodiscard]] QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override
    {
        return QStyledItemDelegate::sizeHint(option, index).expandedTo({0, scaled(22)});
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override
    {
        if (index.column() == MapTreeModel::Name) {
            QStyledItemDelegate::paint(painter, option, index);
            return;
        }
        QStyleOptionViewItem cell = option;
        cell.state.setFlag(QStyle::State_Selected, false);
        QApplication::style()->drawControl(QStyle::CE_ItemViewItem, &cell, painter, option.widget);
        const QVariant value = index.data(Qt::CheckStateRole);
        if (!value.isValid()) {
            return;
        }
        const auto state = value.value<Qt::CheckState>();
        painter->save();
        if (index.column() == MapTreeModel::Solid) {
            cell.rect = squareIn(option.rect, 14);
            cell.state |= std::array{QStyle::State_Off, QStyle::State_NoChange, QStyle::State_On}.at(state);
            QApplication::style()->drawPrimitive(QStyle::PE_IndicatorItemViewItemCheck, &cell, painter, option.widget);
        } else {
            painter->setOpacity(state == Qt::PartiallyChecked ? 0.5 : (state == Qt::Checked ? 1 : 0.2));
            (index.column() == MapTreeModel::Visible ? m_visible : m_locked).paint(painter, squareIn(option.rect, 16));
        }
        painter->restore();
    }

protected:
    bool editorEvent(QEvent* event, QAbstractItemModel* /*model*/, const QStyleOptionViewItem& /*option*/,
                     const QModelIndex& index) override
    {
        const bool isPress =
            (event->type() == QEvent::MouseButtonPress || event->type() == QEvent::MouseButtonDblClick) &&
            static_cast<QMouseEvent*>(event)->button() == Qt::LeftButton;
        const bool isSpace =
            event->type() == QEvent::KeyPress && static_cast<QKeyEvent*>(event)->key() == Qt::Key_Space;
        if (index.column() == MapTreeModel::Name || !(isPress || isSpace)) {
            return false;
        }
        m_model.toggle(index, static_cast<QInputEvent*>(event)->modifiers().testFlag(Qt::ShiftModifier));
        return true;
    }

private:
    MapTreeModel& m_model;
    QIcon m_visible = themedIcon("visible");
    QIcon m_locked = themedIcon("locked");
};

QString treePathOf(const QModelIndex& index)
{
    QString path;
    for (QModelIndex row = index; row.isValid(); row = row.parent()) {
        path += row.data().toString() + u'\n';
    }
    return path;
}

} // namespace

MapLayersPanel::MapLayersPanel(Workspace& workspace)
    : Panel(workspace), m_filter(new FilterField(Text::tr("Filter layers and objects"), [this] { reload(); })),
      m_model(new MapTreeModel(
          workspace, [this](const std::string& name) { return m_filter->matches(name); }, this)),
      m_tree(new QTreeView), m_nothing(makeParagraph())
{
    m_tree->setModel(m_model);
    m_tree->setItemDelegate(new MapSwitchDelegate(*m_model));
    m_tree->setFrameShape(QFrame::NoFrame);
    m_tree->setUniformRowHeights(true);
    m_tree->setExpandsOnDoubleClick(false);
    m_tree->setSelectionBehavior(QAbstractItemView::SelectItems);
    nameWidget(m_tree, Text::tr("Map Layers"));
    QHeaderView* header = m_tree->header();
    header->setStretchLastSection(false);
    header->setSectionsMovable(false);
    header->setMinimumSectionSize(24);
    header->setSectionResizeMode(QHeaderView::Fixed);
    header->setSectionResizeMode(MapTreeModel::Name, QHeaderView::Stretch);
    onLanguage(header, [this, header] {
        m_tree->setIndentation(scaled(14));
        header->setDefaultSectionSize(scaled(24));
        header->resizeSection(MapTreeModel::Solid, header->sectionSizeHint(MapTreeModel::Solid));
        header->viewport()->update();
    });
    m_filter->setListLength(std::numeric_limits<std::size_t>::max()); // Folded rows hide how long the list is.
    m_nothing->setForegroundRole(QPalette::PlaceholderText);
    m_nothing->setContentsMargins(10, 4, 10, 4);

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(2);
    layout->addWidget(m_filter);
    layout->addWidget(m_nothing);
    layout->addWidget(m_tree, 1);

    connect(&document(), &Document::historyChanged, this, [this] { m_isStale = true; });
    connect(&document(), &Document::renumbered, this, [this] { m_isStale = true; });
    connect(&document(), &Document::wasReset, this, [this] {
        m_folding.clear();
        m_filter->clear();
    });
    connect(m_tree, &QTreeView::expanded, this, [this](const QModelIndex& index) { noteFolding(index, true); });
    connect(m_tree, &QTreeView::collapsed, this, [this](const QModelIndex& index) { noteFolding(index, false); });
    connect(m_tree, &QTreeView::activated, this, &MapLayersPanel::showSprites);
    connect(m_tree, &QTreeView::clicked, this, [this](const QModelIndex& index) {
        if (m_model->rowOf(index).kind == MapTreeModel::Row::Kind::Object) {
            showSprites(index);
        }
    });
}

void MapLayersPanel::refresh()
{
    if (!document().isBusy() && std::exchange(m_isStale, false)) {
        reload();
    }
    m_nothing->setText(document().scene().settings.map ? Text::tr("No layer or object has that name.")
                                                       : Text::tr("Open a Tiled or LDtk map to see its layers."));
    m_nothing->setVisible(m_model->rowCount() == 0 &&
                          (!document().scene().settings.map || !m_filter->words().isEmpty()));
    m_tree->viewport()->update();
}

void MapLayersPanel::reload()
{
    const int scrolled = m_tree->verticalScrollBar()->value();
    if (m_model->reload()) {
        const QScopedValueRollback unfolding(m_isUnfolding, true);
        unfold({});
        m_tree->doItemsLayout();
        m_tree->verticalScrollBar()->setValue(scrolled);
        refreshSoon();
    }
}

void MapLayersPanel::unfold(const QModelIndex& parent)
{
    using Kind = MapTreeModel::Row::Kind;
    for (int place = 0; place < m_model->rowCount(parent); ++place) {
        const QModelIndex index = m_model->index(place, MapTreeModel::Name, parent);
        if (const MapTreeModel::Row& row = m_model->rowOf(index); !row.children.empty()) {
            const bool holdsLayers = m_model->rowOf(m_model->index(0, MapTreeModel::Name, index)).kind == Kind::Layer;
            const auto chosen = m_folding.find(treePathOf(index));
            const bool usual = chosen != m_folding.end() ? chosen->second : holdsLayers || row.kind == Kind::Properties;
            m_tree->setExpanded(index, usual || (row.hasMatchBelow && !m_filter->words().isEmpty()));
            unfold(index);
        }
    }
}

void MapLayersPanel::noteFolding(const QModelIndex& index, bool isOpen)
{
    if (!m_isUnfolding) {
        m_folding[treePathOf(index)] = isOpen;
    }
}

void MapLayersPanel::showSprites(const QModelIndex& index)
{
    if (const Selection ids = index.column() == MapTreeModel::Name ? m_model->spritesOf(index) : Selection();
        !ids.empty()) {
        workspace().setEditsColliders(false);
        document().select(ids);
        emit workspace().revealRequested(frameBounds(workspace().scene(), ids));
    }
}

} // namespace graze::app
