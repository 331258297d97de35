#include "drawing/trace_sheet.h"

#include "drawing/text_size.h"
#include "drawing/trace_painter.h"
#include "words/fonts.h"
#include "words/trace_text.h"

#include <graze/experimental/basics.h>
#include <graze/experimental/cause.h>

#include <QFontMetricsF>
#include <QPainter>
#include <QRegularExpression>

namespace graze::app {
namespace {

constexpr double sheetMargin = 6;

QString fromView(std::string_view text)
{
    return QString::fromUtf8(text.data(), std::ssize(text));
}

QFont emphasized(QFont font, bool bold)
{
    font.setBold(bold);
    return font;
}

void writeElided(QPainter& painter, const QRectF& area, const QString& text, Qt::Alignment side = Qt::AlignLeft)
{
    painter.drawText(area, int(side | Qt::AlignVCenter | Qt::TextSingleLine),
                     QFontMetricsF(painter.font()).elidedText(text, Qt::ElideRight, area.width()));
}

} // namespace

TraceSheet::TraceSheet(const Trace& trace, const SceneSettings& settings, const Theme& theme, double width)
    : m_trace(trace), m_settings(settings), m_theme(theme), m_width(width), m_font(codeFont())
{
    constexpr int smallest = 9;
    std::size_t longest = 0;
    for (const std::string_view line : trace.code) {
        longest = std::max(longest, line.size());
    }
    for (int size = scaled(13); size >= smallest; --size) {
        m_font.setPixelSize(size);
        if (QFontMetricsF(m_font).horizontalAdvance(QString(qsizetype(longest), u'0')) <= width - 2 * sheetMargin) {
            break;
        }
    }
    m_line = std::round(m_font.pixelSize() * 1.3);
}

double TraceSheet::codeHeight() const
{
    return static_cast<double>(m_trace.code.size()) * m_line + sheetMargin;
}

QColor TraceSheet::colorOfWord(const QString& word) const
{
    const std::vector<TraceVariable>& variables = m_trace.step.variables;
    const auto variable = std::ranges::find(variables, word.toStdString(), &TraceVariable::name);
    return variable != variables.end() ? inkColor(variable->ink, m_theme) : QColor();
}

void TraceSheet::paintCode(QPainter& painter) const
{
    // A word after a dot is a member, and no variable.
    static const QRegularExpression words(QStringLiteral(R"(\.\w+|\w+|[^\w.]+|\.)"));
    painter.fillRect(QRectF(0, 0, m_width, codeHeight()), m_theme.paper);
    const double advance = QFontMetricsF(m_font).horizontalAdvance(u'0');
    for (int index = 0; index < std::ssize(m_trace.code); ++index) {
        const double top = sheetMargin / 2 + index * m_line;
        if (index == m_trace.step.line) {
            painter.fillRect(QRectF(0, top, m_width, m_line),
                             withAlpha(m_theme.hatch, m_theme.paper.lightness() < 128 ? 50 : 150));
            painter.fillRect(QRectF(0, top, 3, m_line), m_theme.ink);
        }
        for (const QRegularExpressionMatch& word : words.globalMatch(fromView(m_trace.code[index]))) {
            const QColor color = colorOfWord(word.captured());
            painter.setFont(emphasized(m_font, color.isValid()));
            painter.setPen(color.isValid() ? color : m_theme.apart);
            painter.drawText(QRectF(sheetMargin + advance * double(word.capturedStart()), top, m_width, m_line),
                             Qt::AlignVCenter | Qt::TextSingleLine, word.captured());
        }
    }
}

QFont TraceSheet::narrowFont() const
{
    QFont font = scaledFont(12);
    font.setPixelSize(std::min(font.pixelSize(), m_font.pixelSize() + 1));
    return font;
}

int TraceSheet::valueColumns() const
{
    // A row of bits needs the whole width.
    return m_trace.algorithm == Algorithm::Pixels ? 1 : 2;
}

double TraceSheet::valuesHeight() const
{
    return std::ceil(static_cast<double>(m_trace.step.variables.size()) / valueColumns()) * rowHeight();
}

void TraceSheet::paintValues(QPainter& painter) const
{
    const int columns = valueColumns();
    const double width = m_width / columns;
    int index = 0;
    for (const TraceVariable& variable : m_trace.step.variables) {
        const QRectF cell(QPointF(width * (index % columns), rowHeight() * std::floor(1.0 * index / columns)),
                          QSizeF(width, rowHeight()));
        const QColor color = inkColor(variable.ink, m_theme);
        if (variable.changed) {
            painter.fillRect(cell.adjusted(1, 1, -1, -1), withAlpha(color, 34));
        }
        const QString name = fromView(variable.name);
        painter.setFont(emphasized(m_font, true));
        painter.setPen(withAlpha(color, variable.value ? 255 : 110));
        writeElided(painter, cell.adjusted(sheetMargin, 0, 0, 0), name);
        const double indent = sheetMargin + QFontMetricsF(m_font).horizontalAdvance(u'0') *
                                                double(std::max<qsizetype>(name.size(), columns == 1 ? 4 : 0) + 1);
        // A sprite may have the name of its variable.
        if (const QString value = variable.value ? valueText(*variable.value, m_settings) : name; value != name) {
            const QString text = QStringLiteral("= ") + value;
            const QRectF room = cell.adjusted(indent, 0, -2, 0);
            painter.setFont(QFontMetricsF(m_font).horizontalAdvance(text) <= room.width() ? m_font : narrowFont());
            painter.setPen(m_theme.ink);
            writeElided(painter, room, text);
        }
        ++index;
    }
}

double TraceSheet::tableHeight(const TraceTable& table) const
{
    return static_cast<double>(table.rows.size() + 1) * rowHeight();
}

std::optional<std::size_t> TraceSheet::rowAt(const TraceTable& table, double y) const
{
    return y >= rowHeight() && y < tableHeight(table) ? std::optional(static_cast<std::size_t>(y / rowHeight()) - 1)
                                                      : std::nullopt;
}

std::optional<std::size_t> TraceSheet::currentRow(const TraceTable& table) const
{
    const std::uint64_t step = m_trace.step.index;
    const bool isLast = step + 1 == m_trace.stepCount;
    const auto row = std::ranges::find_if(table.rows, [&](const TraceTable::Row& each) {
        return isLast || each.step == 0U ? each.decides : step > 0 && each.step >= step;
    });
    return row != table.rows.end() ? std::optional<std::size_t>(row - table.rows.begin()) : std::nullopt;
}

void TraceSheet::paintTable(QPainter& painter, const TraceTable& table, const QRectF& area) const
{
    const double height = rowHeight();
    const QFont font = narrowFont();
    const auto writeRow = [&](double top, const QStringList& cells) {
        double left = sheetMargin;
        for (qsizetype i = 0; i < cells.size(); ++i) {
            const double width = (m_width - 2 * sheetMargin) * table.shares[i];
            writeElided(painter, QRectF(left, top, width - 2, height), cells[i],
                        i == 0 ? Qt::AlignLeft : Qt::AlignRight);
            left += width;
        }
    };
    const std::optional<std::size_t> current = currentRow(table);
    const bool isLast = m_trace.step.index + 1 == m_trace.stepCount;
    for (std::size_t index = rowAt(table, area.top()).value_or(0);
         index < table.rows.size() && double(index + 1) * height < area.bottom(); ++index) {
        const TraceTable::Row& row = table.rows[index];
        const double top = double(index + 1) * height;
        if (index == current) {
            painter.fillRect(QRectF(0, top, m_width, height), withAlpha(m_theme.selection, 40));
        }
        QStringList cells;
        for (const TraceValue& cell : row.cells) {
            cells << valueText(cell, m_settings);
        }
        painter.setFont(emphasized(font, row.decides && isLast));
        painter.setPen(index == current || row.step.value_or(lastStep) <= m_trace.step.index
                           ? m_theme.ink
                           : inkColor(Ink::Faint, m_theme));
        writeRow(top, cells);
    }

    QStringList headers;
    for (const char* header : table.headers) {
        headers << traceWords(header);
    }
    painter.fillRect(QRectF(0, area.top(), m_width, height), m_theme.paper);
    painter.setFont(emphasized(font, true));
    painter.setPen(m_theme.apart);
    writeRow(area.top(), headers);
    painter.fillRect(QRectF(0, area.top() + height - 1, m_width, 1), m_theme.worldEdge);
}

void TraceSheet::paintSecondView(QPainter& painter, double height) const
{
    const QRectF frame(0, 0, m_width, height);
    const QRectF title(sheetMargin, 2, m_width - 2 * sheetMargin, scaled(18));
    Camera camera{.size = frame.size()};
    const Box shown = grown(*m_trace.secondView, 1e-3);
    camera.zoom = Camera{.size = {m_width, height - title.height()}}.zoomToFit(shown, scaled(14));
    camera.centerOn(shown.center() - Vec2{0, title.height() / 2 / camera.zoom});

    painter.save();
    painter.setClipRect(frame, Qt::IntersectClip);
    painter.fillRect(frame, m_theme.world);
    Labels labels;
    labels.keepClear(title);
    paintStepMarks(painter, camera, m_theme, m_settings, m_trace.step, true, labels);
    painter.setFont(scaledFont(12));
    painter.setPen(m_theme.apart);
    painter.fillRect(QRectF(0, 0, m_width, title.bottom()), m_theme.world);
    writeElided(painter, title, traceWords(m_trace.secondTitle));
    labels.paint(painter, frame, m_theme);
    painter.setRenderHint(QPainter::Antialiasing, false);
    painter.setPen(QPen(m_theme.worldEdge, 1));
    painter.setBrush(Qt::NoBrush);
    painter.drawRect(frame.adjusted(0, 0, -1, -1));
    painter.restore();
}

TraceTable tableToShow(const Scene& scene, const TraceInput& input, const Trace& trace, std::span<const CastHit> hits)
{
    const AlgorithmInfo::Subject subject = infoOf(input.algorithm).subject;
    if (subject != AlgorithmInfo::Subject::Ray && subject != AlgorithmInfo::Subject::Move) {
        return trace.table;
    }
    const auto rounded = [](Vec2 point, double unit) {
        return Vec2{std::round(point.x / unit), std::round(point.y / unit)} * unit;
    };
    TraceTable table{{GRAZE_TEXT("Trace", "Hits"), GRAZE_TEXT("Trace", "Fraction"), GRAZE_TEXT("Trace", "Point"),
                      GRAZE_TEXT("Trace", "Normal")},
                     {0.35, 0.16, 0.25, 0.24}};
    for (const CastHit& hit : hits) {
        table.rows.push_back(
            {{scene.sprites[hit.sprite].name, hit.fraction, rounded(hit.point, 0.1), rounded(hit.normal, 0.01)},
             0,
             hit.sprite == input.pair.a});
    }
    return table;
}

} // namespace graze::app
