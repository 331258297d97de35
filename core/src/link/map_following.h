#pragma once

#include <graze/experimental/sync.h>

namespace graze {

/// Reads the scene's map again, once its assets have followed their sources, and settles its tiles. A map that cannot
/// be read is among the problems. Throws `Cancelled`.
[[nodiscard]] Result<SyncedScene> withMapFollowed(SyncedScene synced, const Files& files, const Job& job);

/// A warning if the map's file has changed, or cannot be read. Throws `Cancelled`.
[[nodiscard]] std::optional<Problem> staleMap(const TileMap& map, const Files& files, const Job& job);

} // namespace graze
