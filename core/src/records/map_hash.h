#pragma once

#include <graze/scene.h>

namespace graze {

/// Sets `TileMap::hash` of a scene that was just imported, if it has a map. The hash leaves out what is followed in
/// another way, such as the pictures and shapes of linked tiles, what is hidden or locked, and where the map is.
void recordMap(Scene& scene);

} // namespace graze
