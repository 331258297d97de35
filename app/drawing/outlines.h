#pragma once

#include "drawing/camera.h"

#include <QColor>
#include <QPainterPath>

#include <map>
#include <vector>

class QPainter;

namespace graze::app {

/// More colliders than this of one sprite in view are drawn together, as `Outlines`.
inline constexpr std::size_t mostDrawnSingly = 24;

/// Whether a smooth line with a halo along it fits in a frame. It costs by the points, and by the length in view.
[[nodiscard]] bool isQuickToStroke(const QPainterPath& path, const Camera& camera);

/// What stands in for such a line: one pixel wide and not smoothed, at a hundredth of the cost.
void strokeHairline(QPainter& painter, const QPainterPath& path, const QColor& color);

[[nodiscard]] bool isInView(const Shape& shape, const Camera& camera);

/// The outlines of thousands of shapes, as one path for each color. They are thin and plain unless they are few.
class Outlines {
public:
    explicit Outlines(const Camera& camera) : m_camera(camera) {}

    void add(const Shape& shape, const QColor& color, bool oneWay = false);
    void paint(QPainter& painter, const QColor& halo) const;

private:
    Camera m_camera;
    std::map<QRgb, QPainterPath> m_paths;
    std::vector<std::pair<QColor, QPainterPath>> m_oneWay;
};

} // namespace graze::app
