#pragma once

#include "drawing/art_cache.h"
#include "drawing/sight.h"

class QPainter;

namespace graze::app {

/// The world's rectangle, and a grid where `gridStep` is above 0.
void paintBackdrop(QPainter& painter, const Sight& sight, double gridStep);

/// The sprites in view, by whichever way the detail calls for.
void paintSprites(QPainter& painter, const Sight& sight, ArtCache& cache);
/// The same for a caller that paints one sight again and again. A crowd's picture is left in `crowd`, and taken from
/// there unless that is null.
void paintSprites(QPainter& painter, const Sight& sight, ArtCache& cache, QImage& crowd);

/// A sprite's picture, its plain shape, or the placeholder for a missing image.
void paintSprite(QPainter& painter, const Sprite& sprite, const Camera& camera, ArtCache& cache);

/// A frame as large as fits in `area`, and the camera that maps frame coordinates there.
Camera paintFrameIn(QPainter& painter, const QRectF& area, const Shared<Asset>& asset, int frame, ArtCache& cache);

/// The bands that sprites with a guide sweep.
void paintGuides(QPainter& painter, const Sight& sight);

} // namespace graze::app
