#pragma once

#include "dialogs/fit_plan.h"
#include "drawing/art_cache.h"
#include "drawing/camera.h"

#include <QAbstractScrollArea>

#include <functional>

namespace graze::app {

/// Each target's frame with its fit, on a grid. A drag on a picture marks a part of the frame, and a click on a marked
/// part takes the mark away.
class FitPreview final : public QAbstractScrollArea {
public:
    /// Both must outlive it. It changes the regions in `options`, and then calls `changed`.
    FitPreview(const std::vector<FitTarget>& targets, FitOptions& options, std::function<void()> changed);

    /// Of a lone target.
    void showFrame(int frame);
    /// Whether a drag marks the part to keep, rather than one to leave out.
    [[nodiscard]] bool keepsDragged() const { return m_keepsDragged; }
    void setKeepsDragged(bool keeps) { m_keepsDragged = keeps; }
    /// From a target's frame to the viewport.
    [[nodiscard]] Camera cameraOf(std::size_t target) const;

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    // QFrame has these names too.
    using Box = graze::Box;
    using Shape = graze::Shape;

    struct Drag {
        std::size_t target = 0;
        QPointF from;
        QPointF to;
    };

    [[nodiscard]] int columns() const;
    [[nodiscard]] int rows() const;
    [[nodiscard]] QRectF cellOf(std::size_t target) const;
    [[nodiscard]] QRectF pictureAreaOf(std::size_t target) const;
    /// In whole pixels, and within the frame. None while the drag is only a click.
    [[nodiscard]] std::optional<Box> draggedBox() const;
    void paintTarget(QPainter& painter, std::size_t index);
    void paintRegions(QPainter& painter, const Camera& camera, Vec2 size) const;

    const std::vector<FitTarget>& m_targets;
    FitOptions& m_options;
    std::function<void()> m_changed;
    int m_frame;
    bool m_keepsDragged = false;
    std::optional<Drag> m_drag;
    ArtCache m_cache;
};

} // namespace graze::app
