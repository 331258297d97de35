#pragma once

#include <graze/experimental/sync.h>

namespace graze {

struct MergedMap {
    Scene scene;
    MapChange change;
};

/// `old`, whose assets have followed their sources, with the cells, objects and layers of `fresh`, which is what its
/// map gives now. The map has the say on where things are and on their properties. What is solid, hidden or locked, the
/// shapes of named assets, motions, the user's own sprites and the settings stay as they are, and so does each object
/// that the map has not moved or reshaped.
[[nodiscard]] MergedMap mergeMap(const SyncedScene& old, const Scene& fresh);

} // namespace graze
