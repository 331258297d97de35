#include "cli/table.h"

#include "words/wording.h"

#include <QList>

#include <algorithm>
#include <array>
#include <charconv>

namespace graze::app {
namespace {

std::size_t columnsOf(char32_t letter)
{
    // Hangul, Han, kana, full-width forms and emoji.
    constexpr std::array<std::pair<char32_t, char32_t>, 10> wideRanges{{{0x1100, 0x115f},
                                                                        {0x2e80, 0x303e},
                                                                        {0x3041, 0xa4cf},
                                                                        {0xac00, 0xd7a3},
                                                                        {0xf900, 0xfaff},
                                                                        {0xfe30, 0xfe6f},
                                                                        {0xff01, 0xff60},
                                                                        {0xffe0, 0xffe6},
                                                                        {0x1f300, 0x1faff},
                                                                        {0x20000, 0x3fffd}}};
    const QChar::Category category = QChar::category(letter);
    if (category == QChar::Mark_NonSpacing || category == QChar::Other_Format) {
        return 0;
    }
    const auto holdsLetter = [letter](auto range) { return letter >= range.first && letter <= range.second; };
    return std::ranges::any_of(wideRanges, holdsLetter) ? 2 : 1;
}

std::size_t displayWidth(const std::string& text)
{
    if (std::ranges::all_of(text, [](unsigned char letter) { return letter < 0x80; })) {
        return text.size();
    }
    std::size_t width = 0;
    const QList<uint> letters = QString::fromStdString(text).toUcs4();
    for (const char32_t letter : letters) {
        width += columnsOf(letter);
    }
    return width;
}

} // namespace

Table::Table(Output& output, std::vector<Column> columns, std::string indent)
    : m_output(output), m_columns(std::move(columns)), m_indent(std::move(indent))
{
    for (const Column& column : m_columns) {
        m_widths.push_back(displayWidth(column.title.toStdString()));
        m_titlesDue = m_titlesDue || !column.title.isEmpty();
    }
}

void Table::add(std::vector<std::string> cells)
{
    constexpr std::size_t blockRows = 10'000;
    cells.resize(m_columns.size());
    for (std::size_t i = 0; i < cells.size(); ++i) {
        m_widths[i] = std::max(m_widths[i], displayWidth(cells[i]));
    }
    m_rows.push_back(std::move(cells));
    if (m_rows.size() == blockRows) {
        finish();
    }
}

void Table::finish()
{
    if (!m_rows.empty() && std::exchange(m_titlesDue, false)) {
        std::vector<std::string> titles(m_columns.size());
        std::ranges::transform(m_columns, titles.begin(), [](const Column& c) { return c.title.toStdString(); });
        printRow(titles);
    }
    for (const auto& row : m_rows) {
        printRow(row);
    }
    m_rows.clear();
}

void Table::printRow(const std::vector<std::string>& cells)
{
    constexpr std::size_t gutter = 2;
    std::string line = m_indent;
    for (std::size_t i = 0; i < cells.size(); ++i) {
        const std::size_t padding = m_widths[i] - displayWidth(cells[i]);
        const std::size_t before = m_columns[i].align == Align::Right ? padding : 0;
        line.append(before, ' ').append(cells[i]).append(padding - before + gutter, ' ');
    }
    line.erase(line.find_last_not_of(' ') + 1);
    m_output.write(line += '\n');
}

std::string numberCell(double value)
{
    if (value != 0 && std::abs(value) < 0.01) {
        return fixedNonZero(value).toStdString();
    }
    std::array<char, 48> digits{};
    char* const start = digits.data();
    return {start, std::to_chars(start, start + digits.size(), value + 0.0, std::chars_format::fixed, 2).ptr};
}

std::string framesCell(const std::vector<int>& frames)
{
    constexpr int mostRuns = 6;
    std::string text;
    int runs = 0;
    for (std::size_t first = 0, last = 0; first < frames.size(); first = ++last) {
        if (++runs > mostRuns) {
            return text + ", …";
        }
        while (last + 1 < frames.size() && frames[last + 1] == frames[last] + 1) {
            ++last;
        }
        text += (text.empty() ? "" : ", ") + std::to_string(frames[first]);
        text += last > first ? "-" + std::to_string(frames[last]) : "";
    }
    return text.empty() ? "-" : text;
}

} // namespace graze::app
