#include "widgets/rows_model.h"

namespace graze::app {

RowsModel::RowsModel(std::vector<Text> headers, std::function<QStringList(int)> row)
    : m_headers(std::move(headers)), m_row(std::move(row))
{
}

void RowsModel::setRowCount(int count)
{
    m_worded.clear();
    if (count > m_count) {
        beginInsertRows({}, m_count, count - 1);
        m_count = count;
        endInsertRows();
    } else if (count < m_count) {
        beginRemoveRows({}, count, m_count - 1);
        m_count = count;
        endRemoveRows();
    }
    const int last = columnCount({}) - 1;
    if (count > 0) {
        emit dataChanged(index(0, 0), index(count - 1, last));
    }
    emit headerDataChanged(Qt::Horizontal, 0, last);
}

QVariant RowsModel::data(const QModelIndex& index, int role) const
{
    if (role != Qt::DisplayRole) {
        return {};
    }
    if (!m_worded.contains(index.row())) {
        m_worded[index.row()] = m_row(index.row());
    }
    return m_worded[index.row()].value(index.column());
}

QVariant RowsModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    return orientation == Qt::Horizontal && role == Qt::DisplayRole ? m_headers[section].now() : QVariant();
}

} // namespace graze::app
