#pragma once

#include "document/workspace.h"
#include "drawing/camera.h"
#include "drawing/theme.h"

#include <QGraphicsItem>

namespace graze::app {

struct Handle {
    enum class Kind { Resize, Turn, Velocity, Pivot, Radius, End, Vertex, NewVertex };
    Kind kind = Kind::Resize;
    QPointF at;    ///< In the view.
    Vec2 side;     ///< For `Resize`: -1, 0 or 1 on each axis of the box.
    int index = 0; ///< The vertex, the vertex after a new one, or the capsule's end.
    QPointF from;  ///< Where its stem starts, or the point that a resize pulls away from.
    bool lit = false;
};

/// The handles of the selection, whose bounds are given, or of the collider being edited. Later ones lie on top.
[[nodiscard]] std::vector<Handle> handlesOf(const Workspace& workspace, const Camera& camera,
                                            const Box& selectionBounds);

/// The arrow's length in the view grows with the root of the speed, so that a crawl and a bullet both fit.
[[nodiscard]] QPointF arrowOfVelocity(Vec2 velocity);
[[nodiscard]] Vec2 velocityOfArrow(QPointF arrow);

class HandleItem final : public QGraphicsItem {
public:
    void show(const Handle& handle, const Theme& theme);
    [[nodiscard]] const Handle& handle() const { return m_handle; }
    [[nodiscard]] Qt::CursorShape cursorShape() const;
    [[nodiscard]] Text hint() const;

    [[nodiscard]] QRectF boundingRect() const override { return {-7, -7, 14, 14}; }
    void paint(QPainter* painter, const QStyleOptionGraphicsItem* option, QWidget* widget) override;

private:
    Handle m_handle;
    QColor m_line;
    QColor m_fill;
};

} // namespace graze::app
