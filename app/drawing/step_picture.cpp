#include "drawing/step_picture.h"

#include "drawing/text_size.h"
#include "drawing/trace_painter.h"
#include "drawing/trace_sheet.h"
#include "words/trace_text.h"
#include "words/wording.h"

#include <QFontMetricsF>
#include <QPainter>

#include <QPaintEngine>
#include <algorithm>
#include <cmath>

namespace graze::app {
namespace {

// At the usual size of text.
constexpr int columnWidth = 440;
constexpr int columnHeading = 30;
constexpr int columnGap = 6;
constexpr int captionHeight = 52;
constexpr int leastSecondView = 200;

/// The parts of a `TraceSheet`, from top to bottom.
class StepColumn {
public:
    StepColumn(const World& world, const TraceInput& input, const Trace& trace, const Theme& theme)
        : m_trace(trace), m_theme(theme), m_sheet(trace, world.scene().settings, theme, scaled(columnWidth)),
          m_table(tableToShow(world.scene(), input, trace, castHitsOf(world, input)))
    {
        QStringList notes;
        for (const Sentence& note : trace.notes) {
            notes << sentenceText(note, world.scene().settings);
        }
        m_notes = notes.join(u' ');
    }

    [[nodiscard]] double wantedHeight() const
    {
        constexpr std::size_t usualRows = 7;
        const std::size_t rows = m_table.headers.empty() ? 0 : std::min(m_table.rows.size(), usualRows) + 1;
        return wordsHeight() + (m_trace.secondView ? scaled(leastSecondView) : 0) +
               static_cast<double>(rows) * m_sheet.rowHeight() + 2 * scaled(columnGap);
    }

    void paint(QPainter& painter, double height) const
    {
        const QRectF heading = inset(scaled(columnHeading));
        painter.setPen(m_theme.ink);
        painter.setFont(scaledFont(14, true));
        painter.drawText(heading, Qt::AlignVCenter, algorithmName(m_trace.algorithm));
        painter.translate(0, heading.height());
        m_sheet.paintCode(painter);
        painter.translate(0, m_sheet.codeHeight() + scaled(columnGap));
        m_sheet.paintValues(painter);
        painter.translate(0, m_sheet.valuesHeight() + scaled(columnGap));
        painter.setPen(m_theme.apart);
        painter.setFont(scaledFont(12));
        painter.drawText(inset(notesHeight()), Qt::TextWordWrap, m_notes);
        painter.translate(0, notesHeight());

        const double room = height - wordsHeight() - scaled(columnGap);
        const double second = m_trace.secondView ? scaled(leastSecondView + columnGap) : 0;
        const TraceTable table = rowsThatFit(room - second);
        const double tableHeight = table.headers.empty() ? 0 : m_sheet.tableHeight(table);
        if (m_trace.secondView && room - tableHeight > second / 2) {
            paintSecondView(painter, room - tableHeight - scaled(columnGap));
            painter.translate(0, room - tableHeight);
        }
        if (!table.headers.empty()) {
            m_sheet.paintTable(painter, table, {0, 0, double(scaled(columnWidth)), tableHeight});
        }
    }

private:
    [[nodiscard]] static QRectF inset(double height)
    {
        return {double(scaled(columnGap)), 0, double(scaled(columnWidth - 2 * columnGap)), height};
    }

    void paintSecondView(QPainter& painter, double height) const
    {
        const Picture view{{double(scaled(columnWidth)), height},
                           std::max(3.0, painter.transform().m11()),
                           [&](QPainter& on) { m_sheet.paintSecondView(on, height); }};
        // Its axes would run across the whole of an SVG, which Qt cannot clip.
        if (painter.paintEngine()->type() == QPaintEngine::SVG) {
            painter.drawImage(QRectF(QPointF(), view.size), imageOf(view));
        } else {
            view.paint(painter);
        }
    }

    [[nodiscard]] double notesHeight() const
    {
        const QRectF words = QFontMetricsF(scaledFont(12)).boundingRect(inset(0), Qt::TextWordWrap, m_notes);
        return m_notes.isEmpty() ? 0 : std::ceil(words.height()) + scaled(columnGap);
    }

    [[nodiscard]] double wordsHeight() const
    {
        return scaled(columnHeading) + m_sheet.codeHeight() + m_sheet.valuesHeight() + 2 * scaled(columnGap) +
               notesHeight();
    }

    /// Those around the one that the step works on. No table at all if there is room for none.
    [[nodiscard]] TraceTable rowsThatFit(double height) const
    {
        const auto room = static_cast<std::ptrdiff_t>(height / m_sheet.rowHeight()) - 1;
        if (room < 1) {
            return {};
        }
        const std::ptrdiff_t count = std::min(room, std::ssize(m_table.rows));
        const auto current = static_cast<std::ptrdiff_t>(m_sheet.currentRow(m_table).value_or(0));
        const auto first =
            m_table.rows.begin() + std::clamp<std::ptrdiff_t>(current - count / 2, 0, std::ssize(m_table.rows) - count);
        return {m_table.headers, m_table.shares, {first, first + count}};
    }

    const Trace& m_trace;
    const Theme& m_theme;
    TraceSheet m_sheet;
    TraceTable m_table;
    QString m_notes;
};

void paintCaption(QPainter& painter, const QRectF& area, const Result<Trace>& run, const SceneSettings& settings,
                  const Theme& theme)
{
    painter.fillRect(area, theme.paper);
    painter.fillRect(QRectF(area.topLeft(), QSizeF(area.width(), 1)), theme.worldEdge);
    const QRectF words = area.adjusted(scaled(12), 0, -scaled(12), 0);
    if (run) {
        const Text count = Text::tr("Step %1 of %2", "of an algorithm");
        painter.setFont(scaledFont(12));
        painter.setPen(theme.apart);
        painter.drawText(words, Qt::AlignVCenter | Qt::AlignRight,
                         count.arg(static_cast<qint64>(run->step.index) + 1).arg(static_cast<qint64>(run->stepCount)));
    }
    painter.setFont(scaledFont(14));
    painter.setPen(theme.ink);
    painter.drawText(words.adjusted(0, 0, -scaled(130), 0), Qt::AlignVCenter | Qt::TextWordWrap,
                     run ? sentenceText(run->step.sentence, settings) : problemText(run.error()));
}

} // namespace

Picture plainPicture(const SceneView& view)
{
    return {view.camera.size, view.scale, [view](QPainter& painter) { view.paint(painter, view.camera); }};
}

Picture stepPicture(SceneView view, const World& world, const TraceInput& input,
                    std::shared_ptr<const Result<Trace>> run, const Theme& theme, std::optional<double> height)
{
    Camera& camera = view.camera;
    const double wanted = *run ? StepColumn(world, input, **run, theme).wantedHeight() : 0;
    const double upper = height ? *height - scaled(captionHeight) : std::max(camera.size.height(), std::ceil(wanted));
    camera.origin.y -= std::round((upper - camera.size.height()) / 2) / camera.zoom;
    camera.size.setHeight(upper);
    const QSizeF size(camera.size.width() + scaled(columnWidth) + 1, upper + scaled(captionHeight));

    // An SVG is not clipped, so the rest is painted over what the view spills.
    const auto paint = [view, &world, input, run = std::move(run), theme, size, upper](QPainter& painter) {
        painter.save();
        view.paint(painter, view.camera);
        painter.restore();
        painter.save();
        painter.translate(view.camera.size.width() + 1, 0);
        painter.fillRect(QRectF(-1, 0, size.width(), size.height()), theme.worldEdge);
        painter.fillRect(QRectF(QPointF(), size), theme.paper);
        if (*run) {
            StepColumn(world, input, **run, theme).paint(painter, upper);
        }
        painter.restore();
        paintCaption(painter, {0, upper, size.width() + 1, size.height() - upper + 1}, *run, world.scene().settings,
                     theme);
    };
    return {size, view.scale, paint};
}

} // namespace graze::app
