#pragma once

#include "drawing/camera.h"

#include <QObject>

#include <optional>

class QWheelEvent;

namespace graze::app {

/// Moves the canvas's camera.
class Navigator final : public QObject {
    Q_OBJECT

public:
    [[nodiscard]] const Camera& camera() const { return m_camera; }

    /// A view to come back to.
    struct Bookmark {
        Vec2 center;
        double zoom = 1;
        std::optional<std::pair<Box, double>> fitted;
    };
    [[nodiscard]] Bookmark bookmark() const { return {m_camera.visible().center(), m_camera.zoom, m_fitted}; }
    void returnTo(const Bookmark& view);

    void resize(QSizeF size);
    /// In view pixels.
    void panBy(QPointF move);
    /// The world point at `fixed` stays there.
    void zoomTo(double zoom, QPointF fixed);
    void zoomTo(double zoom) { zoomTo(zoom, m_camera.viewRect().center()); }
    void scroll(const QWheelEvent& event);

    /// Fills the view with the area, and keeps it so through resizes until `settle` or another move.
    void fit(const Box& area, double largestZoom);
    void settle() { m_fitted.reset(); }
    [[nodiscard]] bool isFitted() const { return m_fitted.has_value(); }
    /// Moves and zooms only as far as it takes to show the area with its longer side at least `smallest` long.
    void reveal(const Box& area, double smallest);
    /// Moves to the area if none of it is in view, and never zooms.
    void panTo(const Box& area);

signals:
    void moved();

private:
    void finishMove();

    Camera m_camera;
    std::optional<std::pair<Box, double>> m_fitted;
};

} // namespace graze::app
