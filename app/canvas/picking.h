#pragma once

#include "drawing/art_cache.h"

#include <graze/experimental/tracks.h>
#include <graze/world.h>

namespace graze::app {

/// The sprites that a click on the point could mean, from the top down: those whose art is there, or failing that
/// those whose frame is within `slack`. Hidden and locked ones are passed over.
[[nodiscard]] std::vector<SpriteId> spritesAt(const World& world, Vec2 point, double slack, ArtCache& cache);

/// The sprites whose frames reach into the area, ascending, but for hidden and locked ones.
[[nodiscard]] std::vector<SpriteId> spritesWithin(const World& world, const Box& area);

/// Those of the sprite's parts that are within `slack` of the point, smallest first.
[[nodiscard]] std::vector<Part> partsAt(const Sprite& sprite, std::span<const Part> among, Vec2 point, double slack);

/// Those that reach into the area.
[[nodiscard]] std::vector<Part> partsWithin(const Sprite& sprite, std::vector<Part> among, const Box& area);

} // namespace graze::app
