#include "panels/sprites_panel.h"

#include "document/transaction.h"
#include "drawing/paths.h"
#include "widgets/icons.h"

#include <QHeaderView>
#include <QPainter>
#include <QScopedValueRollback>
#include <QStyledItemDelegate>
#include <QTableView>
#include <QVBoxLayout>

namespace graze::app {

class SpritesModel final : public QAbstractTableModel {
public:
    enum Column { Name, Visible, Locked, ColumnCount };

    SpritesModel(Workspace& workspace, QObject* parent) : QAbstractTableModel(parent), m_workspace(workspace)
    {
        reload();
    }

    void reload()
    {
        beginResetModel();
        m_count = static_cast<int>(m_workspace.document().scene().sprites.size());
        endResetModel();
    }

    /// Its own inverse.
    [[nodiscard]] int flipped(int rowOrId) const { return m_count - 1 - rowOrId; }
    [[nodiscard]] SpriteId idOf(const QModelIndex& index) const { return flipped(index.row()); }
    [[nodiscard]] bool isSelected(const QModelIndex& index) const
    {
        return m_workspace.document().isSelected(idOf(index));
    }
    [[nodiscard]] bool isOn(const QModelIndex& index) const
    {
        return m_workspace.document().sprite(idOf(index)).*switchOf(index);
    }

    void toggle(const QModelIndex& index) const
    {
        Transaction edit(m_workspace.document());
        edit.editSprite(idOf(index), [&](Sprite& sprite) { sprite.*switchOf(index) = !(sprite.*switchOf(index)); });
        edit.commit(Text::tr("Change %1").arg(switchName(index)));
    }

    [[nodiscard]] int rowCount(const QModelIndex& parent) const override { return parent.isValid() ? 0 : m_count; }
    [[nodiscard]] int columnCount(const QModelIndex& parent) const override
    {
        return parent.isValid() ? 0 : ColumnCount;
    }

    [[nodiscard]] Qt::ItemFlags flags(const QModelIndex& index) const override
    {
        return Qt::ItemIsEnabled | Qt::ItemIsSelectable |
               (index.column() == Name ? Qt::ItemIsEditable : Qt::NoItemFlags);
    }

    [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override
    {
        if (index.column() == Name && (role == Qt::DisplayRole || role == Qt::EditRole)) {
            return QString::fromStdString(m_workspace.document().sprite(idOf(index)).name);
        }
        if (index.column() != Name && (role == Qt::ToolTipRole || role == Qt::AccessibleTextRole)) {
            return switchName(index).now();
        }
        return {};
    }

    bool setData(const QModelIndex& index, const QVariant& value, int /*role*/) override
    {
        m_workspace.rename(idOf(index), value.toString());
        return true;
    }

private:
    static bool Sprite::*switchOf(const QModelIndex& index)
    {
        return index.column() == Visible ? &Sprite::visible : &Sprite::locked;
    }
    static Text switchName(const QModelIndex& index)
    {
        return index.column() == Visible ? Text::tr("Visible") : Text::tr("Locked");
    }

    Workspace& m_workspace;
    int m_count = 0;
};

namespace {

/// Takes the selection from the document, because Qt's own model of it is too slow for thousands of scattered rows.
class SpriteDelegate final : public QStyledItemDelegate {
public:
    explicit SpriteDelegate(SpritesModel& model) : QStyledItemDelegate(&model), m_model(model) {}

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override
    {
        QStyleOptionViewItem shown = option;
        shown.state.setFlag(QStyle::State_Selected, m_model.isSelected(index));
        QStyledItemDelegate::paint(painter, shown, index);
        if (index.column() != SpritesModel::Name) {
            painter->setOpacity(m_model.isOn(index) ? 1 : 0.2);
            (index.column() == SpritesModel::Visible ? m_visible : m_locked)
                .paint(painter, QRect(option.rect.center() - QPoint(7, 7), QSize(16, 16)), Qt::AlignCenter,
                       m_model.isSelected(index) ? QIcon::Selected : QIcon::Normal);
            painter->setOpacity(1);
        }
    }

private:
    SpritesModel& m_model;
    QIcon m_visible = themedIcon("visible");
    QIcon m_locked = themedIcon("locked");
};

} // namespace

SpritesPanel::SpritesPanel(Workspace& workspace)
    : Panel(workspace), m_model(new SpritesModel(workspace, this)), m_table(new QTableView)
{
    setUpTable(*m_table, *m_model, Text::tr("Sprites"));
    m_table->setItemDelegate(new SpriteDelegate(*m_model));
    m_table->setSelectionMode(QAbstractItemView::ExtendedSelection);
    m_table->setEditTriggers(QAbstractItemView::DoubleClicked);
    QHeaderView* header = m_table->horizontalHeader();
    header->hide();
    header->setMinimumSectionSize(24);
    for (const int column : {SpritesModel::Visible, SpritesModel::Locked}) {
        header->setSectionResizeMode(column, QHeaderView::Fixed);
        header->resizeSection(column, 24);
    }
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(m_table);

    connect(&document(), &Document::renumbered, this, [this] {
        m_selectionStale = true;
        m_model->reload();
    });
    connect(&document(), &Document::selectionChanged, this, [this] { m_selectionStale = !m_syncing; });
    connect(m_table->selectionModel(), &QItemSelectionModel::selectionChanged, this, &SpritesPanel::takeSelection);
    connect(m_table, &QTableView::clicked, this, [this](const QModelIndex& index) {
        if (index.column() != SpritesModel::Name) {
            m_model->toggle(index);
        } else {
            emit this->workspace().revealRequested(
                frameBounds(this->workspace().scene().sprites[m_model->idOf(index)]));
        }
    });
}

void SpritesPanel::renameSelected()
{
    showSelection();
    m_table->edit(m_table->currentIndex().siblingAtColumn(SpritesModel::Name));
}

void SpritesPanel::refresh()
{
    if (m_selectionStale) {
        showSelection();
    }
    m_table->viewport()->update();
}

void SpritesPanel::showSelection()
{
    constexpr qsizetype mostRanges = 200;
    const QScopedValueRollback syncing(m_syncing, true);
    const Selection& ids = document().selection();
    const auto cell = [&](std::size_t i, int column) {
        return m_model->index(m_model->flipped(static_cast<int>(ids[i])), column);
    };
    QItemSelection ranges;
    for (std::size_t first = 0, last = 0; first < ids.size() && ranges.size() < mostRanges; first = ++last) {
        while (last + 1 < ids.size() && ids[last + 1] == ids[last] + 1) {
            ++last;
        }
        ranges.select(cell(last, SpritesModel::Name), cell(first, SpritesModel::Locked));
    }
    m_table->selectionModel()->select(ranges, QItemSelectionModel::ClearAndSelect);
    if (!ids.empty()) {
        m_table->selectionModel()->setCurrentIndex(cell(0, SpritesModel::Name), QItemSelectionModel::NoUpdate);
    }
    m_selectionStale = false;
}

void SpritesPanel::takeSelection()
{
    if (m_syncing) {
        return;
    }
    const QScopedValueRollback syncing(m_syncing, true);
    Selection ids;
    for (const QItemSelectionRange& range : m_table->selectionModel()->selection()) {
        for (int row = range.bottom(); row >= range.top(); --row) {
            ids.push_back(m_model->flipped(row));
        }
    }
    document().select(std::move(ids));
}

} // namespace graze::app
