#include "drawing/outlines.h"

#include "drawing/one_way_marks.h"
#include "drawing/paths.h"
#include "drawing/text_size.h"
#include "drawing/theme.h"

#include <graze/experimental/basics.h>

#include <QPainter>

#include <array>

namespace graze::app {
namespace {

constexpr int mostStrokedPoints = 1500;

/// Without the pieces that cannot reach the view. Zoomed in, stroking those would be most of the work. It stops once
/// it has too many points to stroke.
QPainterPath partInView(const QPainterPath& path, const QRectF& view)
{
    if (view.contains(path.controlPointRect())) {
        return path;
    }
    QPainterPath part;
    for (int i = 1; i < path.elementCount() && part.elementCount() <= mostStrokedPoints;) {
        const QPainterPath::Element element = path.elementAt(i);
        std::array<QPointF, 4> piece{path.elementAt(i - 1)};
        Box reach = boxAt({piece[0].x(), piece[0].y()});
        for (int point = 1; point <= (element.isCurveTo() ? 3 : 1); ++point) {
            piece[point] = path.elementAt(i++);
            reach = united(reach, boxAt({piece[point].x(), piece[point].y()}));
        }
        if (element.isMoveTo() || !meets(reach, {view.left(), view.top(), view.right(), view.bottom()})) {
            continue;
        }
        if (part.isEmpty() || part.currentPosition() != piece[0]) {
            part.moveTo(piece[0]);
        }
        element.isCurveTo() ? part.cubicTo(piece[1], piece[2], piece[3]) : part.lineTo(piece[1]);
    }
    return part;
}

} // namespace

bool isQuickToStroke(const QPainterPath& path, const Camera& camera)
{
    // In turns around the view, so that a large picture has the detail of the screen.
    constexpr double mostTurns = 3;
    if (path.elementCount() > mostStrokedPoints) {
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

void strokeInView(QPainter& painter, const QPainterPath& path, const std::vector<QPen>& pens,
                  std::optional<QColor> hairline)
{
    const QPainterPath part = partInView(path, QRectF(painter.window()).adjusted(-8, -8, 8, 8));
    if (isQuickToStroke(part, {.size = painter.window().size()})) {
        for (const QPen& pen : pens) {
            painter.strokePath(part, pen);
        }
        return;
    }
    const bool smooth = painter.testRenderHint(QPainter::Antialiasing);
    painter.setRenderHint(QPainter::Antialiasing, false);
    painter.strokePath(path, QPen(hairline.value_or(pens.back().color()), 0));
    painter.setRenderHint(QPainter::Antialiasing, smooth);
}

std::vector<QPen> overHalo(QPen pen, const QColor& halo)
{
    pen.setWidthF(pen.widthF() * lineScale());
    return {QPen(withAlpha(halo, 170), pen.widthF() + 2, Qt::SolidLine, Qt::FlatCap, Qt::RoundJoin), pen};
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
    painter.setRenderHint(QPainter::Antialiasing);
    for (const auto& [rgba, path] : m_paths) {
        const QColor color = QColor::fromRgba(rgba);
        const QPen thin(color.lighter(130), 0);
        strokeInView(painter, path, m_camera.zoom >= 1 ? overHalo(QPen(color, 1.5), halo) : std::vector{thin},
                     thin.color());
    }
    for (const auto& [color, path] : m_oneWay) {
        paintOneWayMarks(painter, path, color, halo);
    }
}

} // namespace graze::app
