#include "judge/answer_overlay.h"

#include "drawing/labels.h"
#include "drawing/sight.h"
#include "words/audit_report.h"

#include <QPainter>

namespace graze::app {
namespace {

using AnswerCell = judge::AnswerMap::Cell;

/// In the colors of the error map: false hits with stripes, and misses with a grid.
void fillWrongAnswer(QPainter& painter, const QRectF& area, AnswerCell cell)
{
    const bool isMiss = cell == AnswerCell::Miss;
    const QColor color = cellColor(isMiss ? Audit::Cell::Miss : Audit::Cell::FalseHit);
    painter.fillRect(area, withAlpha(color, 70));
    painter.fillRect(area, QBrush(color, isMiss ? Qt::CrossPattern : Qt::BDiagPattern));
}

/// `cells` counts columns and rows.
QRectF cellsInView(const judge::AnswerMap& map, const Camera& camera, const Box& cells)
{
    const Vec2 corner = map.origin - Vec2{map.step, map.step} / 2;
    const QRectF area = camera.toView(Box{corner.x + cells.left * map.step, corner.y + cells.top * map.step,
                                          corner.x + cells.right * map.step, corner.y + cells.bottom * map.step});
    return area.intersected(camera.viewRect().adjusted(-2, -2, 2, 2));
}

void paintAnswerMap(QPainter& painter, const Sight& sight, const judge::AnswerMap& map)
{
    painter.setRenderHint(QPainter::Antialiasing, false);
    for (int row = 0; row < map.rows; ++row) {
        const auto cells = std::span(map.cells).subspan(row * map.columns, map.columns);
        for (int first = 0, end = 0; first < map.columns; first = end) {
            while (end < map.columns && cells[end] == cells[first]) {
                ++end;
            }
            if (isWrongAnswer(cells[first])) {
                fillWrongAnswer(painter, cellsInView(map, sight.camera, {1.0 * first, 1.0 * row, 1.0 * end, row + 1.0}),
                                cells[first]);
            }
        }
    }
    painter.setPen(QPen(withAlpha(sight.theme.ink, 90), sight.hairline(), Qt::DotLine));
    painter.drawRect(cellsInView(map, sight.camera, {0, 0, 1.0 * map.columns, 1.0 * map.rows}));
}

} // namespace

void AnswerOverlay::paint(QPainter& painter, const Sight& sight, Labels& labels, ArtCache& /*cache*/)
{
    if (!m_study.shown()) {
        return;
    }
    painter.save();
    painter.setBrush(Qt::NoBrush);
    if (const judge::AnswerMap* map = m_study.map()) {
        paintAnswerMap(painter, sight, *map);
    }
    constexpr double ring = 6;
    const QPointF marker = sight.camera.toView(judge::positionOf(*m_study.shown()));
    painter.setRenderHint(QPainter::Antialiasing);
    for (const QPen& pen : {QPen(sight.theme.paper, 5), QPen(sight.theme.ink, 2)}) {
        painter.setPen(pen);
        painter.drawEllipse(marker, ring, ring);
        painter.drawPoint(marker);
    }
    painter.restore();
    labels.keepClear(QRectF(marker, marker).adjusted(-ring, -ring, ring, ring));
    if (const QString text = m_study.shownText(); !text.isEmpty()) {
        labels.addNotice(text, {sight.camera.size.width() / 2, 0}, sight.theme.ink);
    }
}

QPixmap wrongAnswerSwatch(judge::AnswerMap::Cell cell, int side)
{
    QPixmap swatch(side, side);
    swatch.fill(Qt::transparent);
    QPainter painter(&swatch);
    fillWrongAnswer(painter, swatch.rect(), cell);
    return swatch;
}

} // namespace graze::app
