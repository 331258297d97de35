#pragma once

#include "drawing/art_cache.h"
#include "drawing/sight.h"

#include <graze/experimental/tracks.h>

#include <QPainterPath>

class QPainter;

namespace graze::app {

/// A sprite and its colliders, faintly.
void paintGhost(QPainter& painter, const Sight& sight, const SceneSettings& settings, const Sprite& sprite,
                ArtCache& cache, double opacity);
/// A collider's outline or a point's cross, in the view.
[[nodiscard]] QPainterPath pathOfPart(const Sprite& sprite, Part part, const Camera& camera);
/// Its layer's, or `ink` for a point.
[[nodiscard]] QColor colorOfPart(const SceneSettings& settings, const Asset& asset, Part part, const QColor& ink);

} // namespace graze::app
