#pragma once

#include "drawing/art_cache.h"
#include "drawing/sight.h"

namespace graze::app {

/// Copies the sprites in view from their mipmaps straight into an image of the view's size. With thousands on
/// screen, QPainter's cost for each call would outweigh the few pixels that each sprite has.
[[nodiscard]] QImage rasterizeCrowd(const Sight& sight, ArtCache& cache);

} // namespace graze::app
