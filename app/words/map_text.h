#pragma once

#include "words/text.h"

#include <graze/experimental/sync.h>

namespace graze::app {

/// What a sync brought in from the map, in a sentence or two.
[[nodiscard]] Text mapChangeText(const TileMap& map, const MapChange& change);

/// Whether it is the import's warning that tiles have no shapes.
[[nodiscard]] bool isAboutBareTiles(const Problem& warning);

} // namespace graze::app
