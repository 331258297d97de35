#include "drawing/outlines.h"

#include "drawing/one_way_marks.h"
#include "drawing/paths.h"

#include <graze/experimental/basics.h>

#include <QPainter>

namespace graze::app {

bool isQuickToStroke(const QPainterPath& path, const Camera& camera)
{
    constexpr int mostPoints = 1500;
    // In turns around the view, so that a large picture has the detail of the screen.
    constexpr double mostTurns = 3;
    if (path.elementCount() > mostPoints) {
        return false;
    }
    const QSizeF view = camera.size.expandedTo({1000, 650});
    const auto pointAt = [&](int index) {
        const QPainterPath::Element element = path.elementAt(index);
        return QPointF(std::clamp(element.x, 0.0, view.width()), std::clamp(element.y, 0.0, view.height()));
    };
    double inView = 0;
    for (int index = 1; index < path.elementCount(); ++index) {
        inView += path.elementAt(index).isMoveTo() ? 0 : (pointAt(index) - pointAt(index - 1)).manhattanLength();
    }
    return inView <= mostTurns * 2 * (view.width() + view.height());
}

void strokeHairline(QPainter& painter, const QPainterPath& path, const QColor& color)
{
    const bool smooth = painter.testRenderHint(QPainter::Antialiasing);
    painter.setRenderHint(QPainter::Antialiasing, false);
    painter.strokePath(path, QPen(color, 0));
    painter.setRenderHint(QPainter::Antialiasing, smooth);
}

bool isInView(const Shape& shape, const Camera& camera)
{
    return meets(bounds(shape), grown(camera.visible(), 8 / camera.zoom));
}

void Outlines::add(const Shape& shape, const QColor& color, bool oneWay)
{
    constexpr std::size_t mostOneWayMarked = 400;
    const QPainterPath path = pathOf(shape, m_camera);
    m_paths[color.rgba()].addPath(path);
    if (oneWay && m_oneWay.size() < mostOneWayMarked) {
        m_oneWay.emplace_back(color, path);
    }
}

void Outlines::paint(QPainter& painter, const QColor& halo) const
{
    for (const auto& [rgba, path] : m_paths) {
        const QColor color = QColor::fromRgba(rgba);
        const bool isFew = isQuickToStroke(path, m_camera);
        painter.setRenderHint(QPainter::Antialiasing, isFew);
        if (isFew && m_camera.zoom >= 1) {
            strokeWithHalo(painter, path, QPen(color, 1.5), halo);
        } else {
            painter.strokePath(path, QPen(color.lighter(130), 0));
        }
    }
    for (const auto& [color, path] : m_oneWay) {
        paintOneWayMarks(painter, path, color, halo);
    }
}

} // namespace graze::app
