#pragma once

#include <graze/asset.h>

#include <vector>

namespace graze::tiled {

/// Whether it is a stretch of a tile that only repeats the edit of another of `tiles`, which is written in its place.
[[nodiscard]] bool repeatsAnEdit(const Asset& asset, const std::vector<const Asset*>& tiles);

} // namespace graze::tiled
