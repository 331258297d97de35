#pragma once

#include "document/workbench.h"
#include "drawing/art_cache.h"
#include "drawing/labels.h"
#include "drawing/sight.h"

/// What the canvas draws of the asset that is being edited.
namespace graze::app {

/// What to show of an asset that is alone: its frame and its colliders, with room around.
[[nodiscard]] Box stageBounds(const Asset& asset);
/// The ground for an asset that is shown alone: its frame, and its pixels once they are large.
void paintStage(QPainter& painter, const Sight& sight, const Workbench& bench);
/// The frames before and after in its animation, faintly.
void paintOnionSkin(QPainter& painter, const Sight& sight, const Workbench& bench, ArtCache& cache);
/// Its colliders and points, with their names.
void paintParts(QPainter& painter, const Sight& sight, const Workbench& bench, Labels& labels);

} // namespace graze::app
