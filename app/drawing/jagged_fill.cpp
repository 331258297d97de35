#include "drawing/jagged_fill.h"

#include "drawing/outlines.h"

#include <QPaintEngine>
#include <QPainter>

#include <algorithm>
#include <cmath>
#include <vector>

namespace graze::app {
namespace {

/// Opaque at the pixels whose centers the loops wind around.
QImage maskOfLoops(const QList<QPolygonF>& loops, QSize size)
{
    const auto stride = static_cast<std::size_t>(size.width()) + 1;
    // How the winding number changes on entering each pixel from the left.
    std::vector<std::int16_t> changes(stride * size.height());
    const auto firstCenterFrom = [](double place, int count) {
        return static_cast<int>(std::clamp(std::ceil(place - 0.5), 0.0, static_cast<double>(count)));
    };
    for (const QPolygonF& loop : loops) {
        for (qsizetype index = 0; index < loop.size(); ++index) {
            const QPointF from = loop[index];
            const QPointF to = loop[(index + 1) % loop.size()];
            const int top = firstCenterFrom(std::min(from.y(), to.y()), size.height());
            const int bottom = firstCenterFrom(std::max(from.y(), to.y()), size.height());
            const double slope = top < bottom ? (to.x() - from.x()) / (to.y() - from.y()) : 0;
            const int way = to.y() > from.y() ? 1 : -1;
            for (int y = top; y < bottom; ++y) {
                const double x = std::clamp(from.x() + (y + 0.5 - from.y()) * slope + 0.5, 0.0, 1.0 * size.width());
                std::int16_t& change = changes[y * stride + static_cast<std::size_t>(x)];
                change = static_cast<std::int16_t>(change + way);
            }
        }
    }
    QImage mask(size, QImage::Format_ARGB32_Premultiplied);
    for (int y = 0; y < mask.height(); ++y) {
        auto* row = reinterpret_cast<QRgb*>(mask.scanLine(y));
        int winding = 0;
        for (int x = 0; x < size.width(); ++x) {
            winding += changes[y * stride + x];
            row[x] = winding != 0 ? 0xffffffffU : 0;
        }
    }
    return mask;
}

} // namespace

void fillJagged(QPainter& painter, const Camera& camera, const QPainterPath& path, const QBrush& brush)
{
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing, false);
    const QTransform toDevice = painter.deviceTransform();
    if (painter.paintEngine()->type() != QPaintEngine::Raster || isQuickToStroke(path, camera)) {
        painter.fillPath(path, brush);
    } else if (const QRect area = toDevice.mapRect(path.controlPointRect() & camera.viewRect()).toAlignedRect();
               !area.isEmpty()) {
        const QTransform toMask = toDevice * QTransform::fromTranslate(-area.left(), -area.top());
        QImage filled = maskOfLoops(path.toSubpathPolygons(toMask), area.size());
        QPainter tinter(&filled);
        tinter.setCompositionMode(QPainter::CompositionMode_SourceIn);
        tinter.setTransform(toMask);
        tinter.fillRect(toDevice.inverted().mapRect(QRectF(area)), brush);
        tinter.end();
        painter.setRenderHint(QPainter::SmoothPixmapTransform, false);
        painter.drawImage(toDevice.inverted().mapRect(QRectF(area)), filled);
    }
    painter.restore();
}

} // namespace graze::app
