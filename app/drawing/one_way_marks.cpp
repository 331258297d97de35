#include "drawing/one_way_marks.h"

#include "drawing/paths.h"

#include <QPainter>

#include <algorithm>
#include <cmath>
#include <optional>

namespace graze::app {
namespace {

constexpr double markSpacing = 22;
constexpr double markReach = 4;

std::optional<double> topAt(const QList<QPolygonF>& chains, double x)
{
    std::optional<double> top;
    for (const QPolygonF& chain : chains) {
        for (qsizetype i = 1; i < chain.size(); ++i) {
            const QPointF from = chain[i - 1];
            const QPointF to = chain[i];
            if ((from.x() <= x) != (to.x() <= x)) {
                const double y = std::lerp(from.y(), to.y(), (x - from.x()) / (to.x() - from.x()));
                top = std::min(top.value_or(y), y);
            }
        }
    }
    return top;
}

} // namespace

void paintOneWayMarks(QPainter& painter, const QPainterPath& path, const QColor& color, const QColor& halo)
{
    const QRectF area = path.boundingRect();
    if (area.width() < 2 * markReach) {
        return;
    }
    const double step = area.width() / std::max(std::round(area.width() / markSpacing), 1.0);
    const double first = area.left() + step * (std::floor(std::max(-area.left(), 0.0) / step) + 0.5);
    const double end = std::min(area.right(), painter.window().right() + markReach);
    const QList<QPolygonF> chains = path.toSubpathPolygons();
    QPainterPath marks;
    for (int i = 0; first + i * step < end; ++i) {
        const double x = first + i * step;
        if (const std::optional<double> top = topAt(chains, x)) {
            marks.moveTo(x - markReach, *top - 3);
            marks.lineTo(x, *top - 3 - markReach);
            marks.lineTo(x + markReach, *top - 3);
        }
    }
    painter.setRenderHint(QPainter::Antialiasing);
    strokeWithHalo(painter, marks, QPen(color, 1.5, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin), halo);
}

} // namespace graze::app
