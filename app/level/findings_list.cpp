#include "level/findings_list.h"

#include "level/mark_text.h"
#include "panels/panel.h"
#include "widgets/localize.h"
#include "widgets/sizing.h"

#include <QAbstractTableModel>
#include <QHeaderView>
#include <QPainter>
#include <QScopedValueRollback>

namespace graze::app {

class MarksModel final : public QAbstractTableModel {
public:
    MarksModel(const LevelStudy& study, QWidget* view) : QAbstractTableModel(view), m_study(study), m_view(view) {}

    /// Without a reset, which would scroll the list back to its top.
    void follow()
    {
        const int count = static_cast<int>(m_study.marks().size());
        if (count > m_count) {
            beginInsertRows({}, m_count, count - 1);
            m_count = count;
            endInsertRows();
        } else if (count < m_count) {
            beginRemoveRows({}, count, m_count - 1);
            m_count = count;
            endRemoveRows();
        }
    }

    [[nodiscard]] int rowCount(const QModelIndex& parent) const override { return parent.isValid() ? 0 : m_count; }
    [[nodiscard]] int columnCount(const QModelIndex& parent) const override { return parent.isValid() ? 0 : 2; }

    [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override
    {
        if (index.row() >= std::ssize(m_study.marks())) {
            return {};
        }
        const LevelMark& mark = m_study.marks()[index.row()];
        if (role == Qt::DisplayRole) {
            return index.column() == 0 ? markTitle(mark).now() : markSubject(mark, *m_study.answer()->scene);
        }
        return role == Qt::DecorationRole && index.column() == 0 ? badge(mark.kind) : QVariant();
    }

private:
    [[nodiscard]] QVariant badge(LevelMark::Kind kind) const
    {
        const double ratio = m_view->devicePixelRatioF();
        QPixmap picture(scaled(QSize(18, 18)) * ratio);
        picture.setDevicePixelRatio(ratio);
        picture.fill(Qt::transparent);
        QPainter painter(&picture);
        painter.scale(textScale(), textScale());
        paintBadge(painter, {0, 0, 18, 18}, kind);
        painter.end();
        return picture;
    }

    const LevelStudy& m_study;
    QWidget* m_view;
    int m_count = 0;
};

FindingsList::FindingsList(LevelOverlay& overlay) : m_overlay(overlay), m_model(new MarksModel(overlay.study(), this))
{
    setUpTable(*this, *m_model, Text::tr("Findings"));
    horizontalHeader()->hide();
    // It scrolls by itself, so its rows must not make the panel scroll too.
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Ignored);
    keepScaled(this, &QWidget::setMinimumHeight, 66);
    const auto go = [this](const QModelIndex& index) {
        if (!m_following && index.isValid()) {
            m_overlay.goTo(index.row());
        }
    };
    connect(this, &QTableView::clicked, this, go);
    connect(selectionModel(), &QItemSelectionModel::selectionChanged, this,
            [go](const QItemSelection& rows) { go(rows.indexes().value(0)); });
    connect(&overlay.study(), &LevelStudy::changed, this, &FindingsList::followStudy);
    onLanguage(this, [this] { viewport()->update(); });
}

void FindingsList::followStudy()
{
    const QScopedValueRollback following(m_following, true);
    m_model->follow();
    if (const std::optional<std::size_t> chosen = m_overlay.study().chosen(); !chosen) {
        selectionModel()->clear();
    } else if (const int row = static_cast<int>(*chosen); !selectionModel()->isRowSelected(row)) {
        selectRow(row);
    }
    viewport()->update();
}

} // namespace graze::app
