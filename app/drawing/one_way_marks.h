#pragma once

#include <QPainterPath>

class QColor;
class QPainter;

namespace graze::app {

/// Arrowheads along the top of a collider's path, which point the way that a sprite may pass.
void paintOneWayMarks(QPainter& painter, const QPainterPath& path, const QColor& color, const QColor& halo);

} // namespace graze::app
