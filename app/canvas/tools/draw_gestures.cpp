#include "canvas/tools/draw_gestures.h"

#include "canvas/tools/collider_gesture.h"
#include "drawing/paths.h"

#include <QPainter>

namespace graze::app {

DrawGesture::DrawGesture(Workspace& workspace, const Pointer& pointer)
    : m_maker(workspace), m_tool(workspace.tool()), m_start(m_maker.snappedPoint(pointer))
{
}

void DrawGesture::move(const Pointer& pointer)
{
    if (m_tool == Tool::Point) {
        m_maker.showDefault(pointer);
        return;
    }
    if (!pointer.dragged) {
        return;
    }
    const Vec2 drag = m_maker.snappedPoint(pointer) - m_start;
    Vec2 size{std::max(std::abs(drag.x), 1.0), std::max(std::abs(drag.y), 1.0)};
    if (m_tool == Tool::Circle || pointer.has(Qt::ShiftModifier)) {
        size.x = size.y = std::max(size.x, size.y);
    }
    Vec2 corner = m_start - Vec2{drag.x < 0 ? size.x : 0, drag.y < 0 ? size.y : 0};
    if (pointer.has(Qt::AltModifier)) {
        corner = m_start - size;
        size = size * 2;
    }
    m_maker.show(shapeInBox(m_tool, {corner.x, corner.y, corner.x + size.x, corner.y + size.y}));
}

bool DrawGesture::release(const Pointer& pointer)
{
    if (!pointer.dragged) {
        m_maker.showDefault(pointer);
    }
    m_maker.commit();
    return true;
}

Text DrawGesture::toolHint(Tool tool)
{
    return tool == Tool::Point ? Text::tr("Click to place a named point, such as a muzzle. Esc: cancel.")
                               : Text::tr("Drag to draw, or click. Shift: square. Alt: from the center. Esc: cancel.");
}

PolygonGesture::PolygonGesture(Workspace& workspace, const Pointer& pointer)
    : m_workspace(workspace),
      m_maker(workspace), m_polygon{{m_maker.snappedPoint(pointer)}, workspace.tool() == Tool::Polyline},
      m_pointer(pointer)
{
}

bool PolygonGesture::isOnFirstPoint() const
{
    return m_polygon.points.size() >= 3 &&
           length(m_maker.space().toWorld(m_polygon.points.front()) - m_pointer.world) < 3 * m_pointer.slack();
}

bool PolygonGesture::release(const Pointer& pointer)
{
    m_pointer = pointer;
    if (isOnFirstPoint()) {
        if (m_polygon.open) {
            m_polygon.points.push_back(m_polygon.points.front());
        }
        return confirm();
    }
    const Vec2 point = m_maker.snappedPoint(pointer);
    if (point != m_polygon.points.back()) {
        m_polygon.points.push_back(point);
        return false;
    }
    return m_polygon.open && m_polygon.points.size() >= 2 && confirm();
}

bool PolygonGesture::confirm()
{
    if (m_polygon.points.size() == 1) {
        m_maker.showDefault(m_pointer);
    } else if (const std::optional<PolygonFault> fault = faultOf(m_polygon)) {
        emit m_workspace.message(Text::tr("%1 Backspace takes back a point.").arg(faultText(m_polygon, *fault)));
        return false;
    } else {
        m_maker.show(m_polygon);
    }
    m_maker.commit();
    return true;
}

void PolygonGesture::takeBack()
{
    if (m_polygon.points.size() > 1) {
        m_polygon.points.pop_back();
    }
}

void PolygonGesture::paint(QPainter& painter, const Sight& sight, Labels& labels) const
{
    Polygon polygon = m_polygon;
    if (!isOnFirstPoint()) {
        polygon.points.push_back(m_maker.snappedPoint(m_pointer));
    } else if (polygon.open) {
        polygon.points.push_back(polygon.points.front());
    }
    const QPainterPath path = pathOf(placed(polygon, m_maker.space()), sight.camera);
    painter.setRenderHint(QPainter::Antialiasing);
    if (!polygon.open) {
        painter.fillPath(path, withAlpha(sight.theme.selection, 50));
    }
    strokeWithHalo(painter, path, QPen(sight.theme.selection, 1.5), sight.theme.paper);
    if (const std::optional<PolygonFault> fault = m_polygon.points.size() >= 3 ? faultOf(polygon) : std::nullopt) {
        paintFault(painter, sight, labels, m_maker.space(), polygon, *fault);
    }
    for (const Vec2 point : m_polygon.points) {
        drawDot(painter, sight.camera.toView(m_maker.space().toWorld(point)), sight.theme.selection, sight.theme.paper);
    }
}

Text PolygonGesture::toolHint(Tool tool)
{
    if (tool == Tool::Polyline) {
        return Text::tr("Click each vertex. Double click or Enter: finish. Backspace: take one back.");
    }
    return Text::tr("Click each vertex. The first one again, or Enter: finish. Backspace: take one back.");
}

} // namespace graze::app
