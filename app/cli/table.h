#pragma once

#include "cli/output.h"

#include <vector>

namespace graze::app {

/// Columns that line up in a terminal, Chinese text included. A long table is streamed in blocks of rows; a column
/// may grow from one block to the next.
class Table {
public:
    enum class Align { Left, Right };
    struct Column {
        QString title;
        Align align = Align::Left;
    };

    /// Titles are printed above the first row, unless all are empty. `indent` goes before every line.
    Table(Output& output, std::vector<Column> columns, std::string indent = {});

    /// Cells beyond the last column are left out.
    void add(std::vector<std::string> cells);
    void finish();

private:
    void printRow(const std::vector<std::string>& cells);

    Output& m_output;
    std::vector<Column> m_columns;
    std::string m_indent;
    std::vector<std::size_t> m_widths;
    std::vector<std::vector<std::string>> m_rows;
    bool m_titlesDue = false;
};

/// With two decimals, or more where a value other than 0 would read as 0.
[[nodiscard]] std::string numberCell(double value);
/// Such as "2-4, 9". After a few runs it trails off.
[[nodiscard]] std::string framesCell(const std::vector<int>& frames);

} // namespace graze::app
