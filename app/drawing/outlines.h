#pragma once

#include "drawing/camera.h"

#include <QColor>
#include <QPainterPath>
#include <QPen>

#include <map>
#include <optional>
#include <vector>

class QPainter;

namespace graze::app {

/// More colliders than this of one sprite in view are drawn together, as `Outlines`.
inline constexpr std::size_t mostDrawnSingly = 24;

/// Whether a smooth line with a halo along it fits in a frame. It costs by the points, and by the length in view.
[[nodiscard]] bool isQuickToStroke(const QPainterPath& path, const Camera& camera);

/// Strokes what is in view of the path with each pen in turn. Where that would not fit in a frame, a hairline stands in
/// at a hundredth of the cost: one pixel wide, not smoothed, and by default in the last pen's color.
void strokeInView(QPainter& painter, const QPainterPath& path, const std::vector<QPen>& pens,
                  std::optional<QColor> hairline = {});

/// A wider, soft line of `halo`, and then the pen, grown with the size of text.
[[nodiscard]] std::vector<QPen> overHalo(QPen pen, const QColor& halo);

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
