#include "panels/sprites_panel.h"

#include "canvas/navigator.h"
#include "document/transaction.h"
#include "drawing/paths.h"
#include "widgets/filter_field.h"
#include "widgets/icons.h"

#include <QHeaderView>
#include <QPainter>
#include <QScopedValueRollback>
#include <QStyledItemDelegate>
#include <QTableView>
#include <QVBoxLayout>

#include "widgets/sizing.h"
#include "words/sprite_names.h"
#include <utility>

namespace graze::app {

class SpritesModel final : public QAbstractTableModel {
public:
    enum Column { Name, Visible, Locked, ColumnCount };

    SpritesModel(Workspace& workspace, const FilterField& filter, QObject* parent)
        : QAbstractTableModel(parent), m_workspace(workspace), m_filter(filter)
    {
        reload();
    }

    void reload()
    {
        beginResetModel();
        m_listed = matching();
        m_count = static_cast<int>(m_listed ? m_listed->size() : m_workspace.document().scene().sprites.size());
        endResetModel();
    }

    /// A change of names may make it so.
    [[nodiscard]] bool isStale() const { return m_listed != matching(); }

    [[nodiscard]] SpriteId idAt(int row) const
    {
        const int place = m_count - 1 - row;
        return m_listed ? (*m_listed)[place] : place;
    }
    [[nodiscard]] SpriteId idOf(const QModelIndex& index) const { return idAt(index.row()); }
    /// -1 if it is filtered out.
    [[nodiscard]] int rowOf(SpriteId id) const
    {
        if (!m_listed) {
            return m_count - 1 - static_cast<int>(id);
        }
        const auto found = std::ranges::lower_bound(*m_listed, id);
        return found != m_listed->end() && *found == id ? static_cast<int>(m_listed->end() - found) - 1 : -1;
    }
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
            return shownName(m_workspace.document().scene(), idOf(index));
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
    [[nodiscard]] std::optional<Selection> matching() const
    {
        if (m_filter.words().isEmpty()) {
            return std::nullopt;
        }
        Selection ids;
        const std::vector<Sprite>& sprites = m_workspace.document().scene().sprites;
        for (SpriteId id = 0; id < sprites.size(); ++id) {
            const bool hasOther = !m_workspace.document().scene().settings.spriteNames.empty();
            if (m_filter.matches(sprites[id].name) ||
                (hasOther && m_filter.matches(shownName(m_workspace.document().scene(), id).toStdString()))) {
                ids.push_back(id);
            }
        }
        return ids;
    }

    static bool Sprite::*switchOf(const QModelIndex& index)
    {
        return index.column() == Visible ? &Sprite::visible : &Sprite::locked;
    }
    static Text switchName(const QModelIndex& index)
    {
        return index.column() == Visible ? Text::tr("Visible") : Text::tr("Locked");
    }

    Workspace& m_workspace;
    const FilterField& m_filter;
    std::optional<Selection> m_listed; ///< None while all are.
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
                .paint(painter, squareIn(option.rect, 16), Qt::AlignCenter,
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

SpritesPanel::SpritesPanel(Workspace& workspace, Navigator& navigator)
    : Panel(workspace), m_filter(new FilterField(Text::tr("Filter sprites"), [this] { reload(); })),
      m_model(new SpritesModel(workspace, *m_filter, this)), m_table(new QTableView)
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
        onTextSize(header, [header, column] { header->resizeSection(column, scaled(24)); });
    }
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(2);
    layout->addWidget(m_filter);
    layout->addWidget(m_table);

    connect(&document(), &Document::renumbered, this, &SpritesPanel::reload);
    connect(&document(), &Document::historyChanged, this, [this] { m_namesStale = true; });
    connect(&document(), &Document::selectionChanged, this, [this] { m_selectionStale = !m_syncing; });
    connect(m_table->selectionModel(), &QItemSelectionModel::selectionChanged, this, &SpritesPanel::takeSelection);
    connect(m_table, &QTableView::clicked, this, [this, &navigator](const QModelIndex& index) {
        if (index.column() != SpritesModel::Name) {
            m_model->toggle(index);
        } else {
            navigator.panTo(frameBounds(this->workspace().scene().sprites[m_model->idOf(index)]));
        }
    });
}

void SpritesPanel::reload()
{
    m_selectionStale = true;
    m_model->reload();
    refreshSoon();
}

void SpritesPanel::renameSelected()
{
    if (const Selection& ids = document().selection(); !ids.empty() && m_model->rowOf(ids.front()) < 0) {
        m_filter->clear();
    }
    showSelection();
    m_table->edit(m_table->currentIndex().siblingAtColumn(SpritesModel::Name));
}

void SpritesPanel::refresh()
{
    m_filter->setListLength(document().scene().sprites.size());
    if (std::exchange(m_namesStale, false) && m_model->isStale()) {
        reload();
    }
    if (m_selectionStale) {
        showSelection();
    }
    m_table->viewport()->update();
}

void SpritesPanel::showSelection()
{
    constexpr qsizetype mostRanges = 200;
    const QScopedValueRollback syncing(m_syncing, true);
    std::vector<int> rows;
    for (const SpriteId id : document().selection()) {
        if (const int row = m_model->rowOf(id); row >= 0) {
            rows.push_back(row);
        }
    }
    const auto cell = [&](std::size_t i, int column) { return m_model->index(rows[i], column); };
    QItemSelection ranges;
    for (std::size_t first = 0, last = 0; first < rows.size() && ranges.size() < mostRanges; first = ++last) {
        while (last + 1 < rows.size() && rows[last + 1] == rows[last] - 1) {
            ++last;
        }
        ranges.select(cell(last, SpritesModel::Name), cell(first, SpritesModel::Locked));
    }
    m_table->selectionModel()->select(ranges, QItemSelectionModel::ClearAndSelect);
    if (!rows.empty()) {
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
            ids.push_back(m_model->idAt(row));
        }
    }
    document().select(std::move(ids));
}

} // namespace graze::app
