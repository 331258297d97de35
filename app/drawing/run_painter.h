#pragma once

#include "drawing/art_cache.h"
#include "drawing/labels.h"
#include "drawing/sight.h"

#include <graze/experimental/timeline.h>

class QPainter;

namespace graze::app {

/// The last tick's moves, and the moments of first contact.
void paintSweeps(QPainter& painter, const Sight& sight, const Timeline& timeline, ArtCache& cache, Labels& labels);

} // namespace graze::app
