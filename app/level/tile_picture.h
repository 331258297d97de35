#pragma once

#include "drawing/art_cache.h"

#include <graze/scene.h>

class QPainter;
class QPalette;
class QRect;

namespace graze::app {

/// A tile's first frame as large as fits, with its shapes on it.
void paintTile(QPainter& painter, const QRect& area, const Shared<Asset>& tile, const SceneSettings& settings,
               const QPalette& palette, ArtCache& cache);

} // namespace graze::app
