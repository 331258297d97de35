#pragma once

#include <graze/scene.h>

namespace graze {

/// The cell that a tile of a tile layer stands on, in the coordinates of its frame. However the tile is flipped or
/// turned, the same points give the same value.
[[nodiscard]] Shape cellInFrame(const TileMap& map, const Sprite& tile);

} // namespace graze
