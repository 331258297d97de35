#pragma once

#include <graze/scene.h>

#include <QRectF>
#include <QTransform>

#include <algorithm>

namespace graze::app {

/// Maps the world to a view. Qt only ever sees view coordinates, so drawing stays exact far from the origin.
struct Camera {
    Vec2 origin; ///< The world point at the view's top-left corner.
    double zoom = 1;
    QSizeF size;
    bool operator==(const Camera&) const = default;

    [[nodiscard]] QPointF toView(Vec2 point) const
    {
        return {(point.x - origin.x) * zoom, (point.y - origin.y) * zoom};
    }
    [[nodiscard]] QRectF toView(const Box& box) const
    {
        return {toView(Vec2{box.left, box.top}), toView(Vec2{box.right, box.bottom})};
    }
    [[nodiscard]] Vec2 toWorld(QPointF point) const { return origin + Vec2{point.x(), point.y()} / zoom; }
    [[nodiscard]] QRectF viewRect() const { return {QPointF(), size}; }
    [[nodiscard]] Box visible() const
    {
        return {origin.x, origin.y, origin.x + size.width() / zoom, origin.y + size.height() / zoom};
    }

    /// From a sprite's frame to the view.
    [[nodiscard]] QTransform transform(const Placement& placement) const
    {
        const Vec2 x = placement.turn({1, 0}) * (placement.scale() * zoom);
        const Vec2 y = placement.turn({0, 1}) * (placement.scale() * zoom);
        const QPointF corner = toView(placement.toWorld({}));
        return {x.x, x.y, y.x, y.y, corner.x(), corner.y()};
    }

    void centerOn(Vec2 point) { origin = point - Vec2{size.width(), size.height()} / (2 * zoom); }

    /// The zoom at which `box` fills the view but for a margin in view pixels.
    [[nodiscard]] double zoomToFit(const Box& box, double margin) const
    {
        return std::min(std::max(size.width() - 2 * margin, 1.0) / box.width(),
                        std::max(size.height() - 2 * margin, 1.0) / box.height());
    }
};

} // namespace graze::app
