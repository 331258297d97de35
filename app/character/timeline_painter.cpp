#include "character/timeline_painter.h"

#include "drawing/sprite_painter.h"
#include "drawing/theme.h"

#include <graze/experimental/timing.h>

#include <QPainter>
#include <QPalette>

namespace graze::app {
namespace {

class TimelinePainter {
public:
    TimelinePainter(QPainter& painter, const QPalette& palette, QSize size, QPoint scrolled, const Workbench& bench,
                    const TimelineGrid& grid)
        : m_painter(painter), m_palette(palette), m_theme(Theme::of(palette)), m_size(size), m_scrolled(scrolled),
          m_bench(bench), m_grid(grid), m_first(grid.placeAt(scrolled.x())),
          m_last(grid.placeAt(scrolled.x() + size.width()))
    {
    }

    void paint(ArtCache& cache)
    {
        const int names = TimelineGrid::namesWidth();
        const int header = m_grid.headerHeight();
        m_painter.fillRect(QRect(QPoint(), m_size), m_palette.base());
        m_painter.setClipRect(names, 0, m_size.width(), m_size.height());
        paintColumns();
        paintHeader(cache);
        for (int row = m_scrolled.y() / TimelineGrid::rowHeight(); row < m_grid.rows() && top(row) < m_size.height();
             ++row) {
            m_painter.setClipRect(0, header, m_size.width(), m_size.height());
            paintName(row);
            m_painter.setClipRect(names, header, m_size.width(), m_size.height());
            paintBars(row);
        }
        m_painter.setClipping(false);
        paintTitle();
        m_painter.fillRect(0, header - 1, m_size.width(), 1, lineColor());
        m_painter.fillRect(names - 1, 0, 1, m_size.height(), lineColor());
    }

private:
    [[nodiscard]] double left(int place) const
    {
        return TimelineGrid::namesWidth() + m_grid.left(place) - m_scrolled.x();
    }
    [[nodiscard]] double top(int row) const
    {
        return m_grid.headerHeight() + row * TimelineGrid::rowHeight() - m_scrolled.y();
    }
    [[nodiscard]] QRectF column(int first, int last) const
    {
        return {left(first), 0, left(last + 1) - left(first), double(m_size.height())};
    }
    [[nodiscard]] QColor lineColor() const { return withAlpha(m_theme.ink, 28); }
    [[nodiscard]] QColor colorOf(int row) const
    {
        const Track& track = m_grid.track(row);
        return track.kind == Part::Kind::Point ? m_theme.apart
                                               : layerColor(m_bench.document().scene().settings, track.layer);
    }

    void write(const QRectF& area, Qt::Alignment alignment, const QString& text, bool quiet, bool bold = false)
    {
        const QFont plain = m_painter.font();
        QFont font = plain;
        font.setBold(bold);
        m_painter.setFont(font);
        m_painter.setPen(m_palette.color(quiet ? QPalette::PlaceholderText : QPalette::Text));
        m_painter.drawText(area, static_cast<int>(alignment | Qt::AlignVCenter) | Qt::TextSingleLine,
                           m_painter.fontMetrics().elidedText(text, Qt::ElideRight, static_cast<int>(area.width())));
        m_painter.setFont(plain);
    }

    void paintColumns()
    {
        const auto [first, last] = m_bench.range();
        const int shown = m_bench.placeOf(m_bench.frame());
        m_painter.fillRect(column(first, last), withAlpha(m_theme.selection, 26));
        m_painter.fillRect(column(shown, shown), withAlpha(m_theme.selection, 26));
        // Qt hands each tall fill to its threads, which costs more than a line does.
        m_painter.setPen(QPen(lineColor(), 0));
        for (int place = m_first; place <= m_last; ++place) {
            const int x = qRound(left(place + 1)) - 1;
            m_painter.drawLine(x, m_grid.bandHeight(), x, m_size.height());
        }
    }

    void paintHeader(ArtCache& cache)
    {
        const Art& art = *m_bench.asset()->art;
        m_painter.save();
        m_painter.setFont(scaledFont(11));
        for (int place = m_first; place <= m_last; ++place) {
            const int frame = m_grid.order()[place];
            const QRectF cell(left(place) + 3, m_grid.bandHeight() + 2, left(place + 1) - left(place) - 7, scaled(41));
            paintFrameIn(m_painter, cell, m_bench.asset(), frame, cache);
            const QRectF line(cell.left(), cell.bottom(), cell.width(), scaled(16));
            const QString duration = QString::number(std::llround(durationOf(art, frame)));
            const QString withUnit = Text::tr("%1 ms").arg(duration);
            write(line, Qt::AlignHCenter,
                  m_painter.fontMetrics().horizontalAdvance(withUnit) < line.width() ? withUnit : duration, true);
            const QString number = QString::number(frame);
            const QRectF corner(cell.left(), cell.top(), m_painter.fontMetrics().horizontalAdvance(number) + 3,
                                scaled(12));
            if (cell.width() < cell.height() + 2 * corner.width()) {
                m_painter.fillRect(corner,
                                   withAlpha(m_palette.color(QPalette::Base), 215)); // The art may lie under it.
            }
            write(line.translated(0, -cell.height() - 2), Qt::AlignLeft, number, false, frame == m_bench.frame());
        }
        for (const Clip& clip : art.animations) {
            if (m_grid.bandHeight() > 0 && clip.last >= m_first && clip.first <= m_last) {
                QRectF band = column(clip.first, clip.last).adjusted(1, 1, -2, 0);
                band.setHeight(m_grid.bandHeight() - 1);
                band.setLeft(std::max<double>(band.left(), TimelineGrid::namesWidth()));
                m_painter.fillRect(band, m_palette.window());
                write(band.adjusted(4, 0, -2, 0), Qt::AlignLeft, QString::fromStdString(clip.name), false);
            }
        }
        m_painter.restore();
    }

    void paintTitle()
    {
        const Clip clip = m_bench.clip();
        double total = 0;
        for (const int frame : framesOfMove(clip)) {
            total += durationOf(*m_bench.asset()->art, frame);
        }
        const QRectF line(10, m_grid.headerHeight() / 2.0 - scaled(20), TimelineGrid::namesWidth() - 16, scaled(20));
        write(line, Qt::AlignLeft,
              m_bench.clipIndex() < 0 ? Text::tr("All frames").now() : QString::fromStdString(clip.name), false, true);
        write(line.translated(0, scaled(19)), Qt::AlignLeft, Text::tr("%1 ms").arg(std::llround(total)), true);
    }

    void paintName(int row)
    {
        const Track& track = m_grid.track(row);
        const bool chosen = m_bench.isChosen(track);
        const QRectF line(0, top(row), m_size.width(), TimelineGrid::rowHeight());
        m_painter.fillRect(line, withAlpha(m_theme.selection, chosen ? 30 : 0));
        m_painter.setRenderHint(QPainter::Antialiasing);
        m_painter.setPen(colorOf(row));
        m_painter.setBrush(m_bench.isHidden(track) ? Qt::transparent : colorOf(row));
        const double round = track.kind == Part::Kind::Point ? 5 : 2;
        m_painter.drawRoundedRect(QRectF(9.5, line.center().y() - 5.5, 10, 10), round, round);
        const bool saysLayer =
            track.layer.empty() || track.layer == Collider().layer || track.name.starts_with(track.layer);
        write(QRectF(26, line.top(), TimelineGrid::namesWidth() - 30, line.height()), Qt::AlignLeft,
              QString::fromStdString(saysLayer ? track.name : track.name + " (" + track.layer + ")"),
              !m_grid.isEverOn(row), chosen);
    }

    void paintBars(int row)
    {
        const QColor color = m_bench.isHidden(m_grid.track(row)) ? m_palette.color(QPalette::Mid) : colorOf(row);
        const double middle = top(row) + TimelineGrid::rowHeight() / 2.0;
        for (int place = m_first; place <= m_last; ++place) {
            if (!m_grid.isOn(row, place)) {
                continue;
            }
            const bool ends = !m_grid.isOn(row, place + 1);
            const double from = left(place) + (m_grid.isOn(row, place - 1) ? 0 : 10);
            const double to = left(place + 1) - (ends ? 5 : 0);
            m_painter.setPen(Qt::NoPen);
            m_painter.setBrush(color);
            if (m_grid.isTween(row, place)) {
                m_painter.fillRect(QRectF(from, middle - 1, to - from, 2), color);
                m_painter.drawEllipse(QPointF(left(place) + 10, middle), 3, 3);
            } else {
                m_painter.fillRect(QRectF(from, middle - 4, to - from, 8), withAlpha(color, 130));
            }
            if (ends) {
                m_painter.drawRoundedRect(QRectF(to - 2, middle - 7, 4, 14), 1.5, 1.5);
            }
            if (m_grid.isKey(row, place)) {
                const QPointF at(left(place) + 10, middle);
                m_painter.setPen(QPen(m_palette.base(), 1.2));
                m_painter.drawPolygon(
                    QPolygonF({at + QPointF(0, -8), at + QPointF(8, 0), at + QPointF(0, 8), at + QPointF(-8, 0)}));
            }
        }
    }

    QPainter& m_painter;
    const QPalette& m_palette;
    Theme m_theme;
    QSize m_size;
    QPoint m_scrolled;
    const Workbench& m_bench;
    const TimelineGrid& m_grid;
    int m_first; ///< The places in view.
    int m_last;
};

} // namespace

void paintTimeline(QPainter& painter, const QPalette& palette, QSize size, QPoint scrolled, const Workbench& bench,
                   const TimelineGrid& grid, ArtCache& cache)
{
    TimelinePainter(painter, palette, size, scrolled, bench, grid).paint(cache);
}

} // namespace graze::app
