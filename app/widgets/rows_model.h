#pragma once

#include "words/text.h"

#include <QAbstractTableModel>

#include <functional>
#include <vector>

namespace graze::app {

/// A read-only table whose rows are worded only when they come into view.
class RowsModel final : public QAbstractTableModel {
public:
    /// `row` gives the text of each column, or nothing for a row that has gone since the last `setRowCount`.
    RowsModel(std::vector<Text> headers, std::function<QStringList(int)> row);

    /// Also says that any row may have changed.
    void setRowCount(int count);

    [[nodiscard]] int rowCount(const QModelIndex& parent) const override { return parent.isValid() ? 0 : m_count; }
    [[nodiscard]] int columnCount(const QModelIndex& parent) const override
    {
        return parent.isValid() ? 0 : static_cast<int>(m_headers.size());
    }
    [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override;
    [[nodiscard]] QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    std::vector<Text> m_headers;
    std::function<QStringList(int)> m_row;
    int m_count = 0;
    mutable QHash<int, QStringList> m_worded;
};

} // namespace graze::app
