#pragma once

#include "drawing/camera.h"

class QBrush;
class QPainter;
class QPainterPath;

namespace graze::app {

/// Fills what the path winds around, without smoothing. Qt takes a tenth of a second over thousands of long sides, as
/// of a spiky star, so such a path is filled by counting crossings, in a time that follows the sides' height.
void fillJagged(QPainter& painter, const Camera& camera, const QPainterPath& path, const QBrush& brush);

} // namespace graze::app
