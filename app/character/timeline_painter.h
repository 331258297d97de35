#pragma once

#include "character/timeline_grid.h"
#include "drawing/art_cache.h"

class QPainter;
class QPalette;

namespace graze::app {

/// The pictures of the frames, the names of the rows and their bars. The first two stay put while the rest scrolls.
void paintTimeline(QPainter& painter, const QPalette& palette, QSize size, QPoint scrolled, const Workbench& bench,
                   const TimelineGrid& grid, ArtCache& cache);

} // namespace graze::app
