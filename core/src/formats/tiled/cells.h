#pragma once

#include "formats/tiled/model.h"
#include "formats/tiled/node.h"
#include "formats/tiled/progress.h"

namespace graze::tiled {

/// A global tile id, also where a tool wrote it as a signed number. `node` and `key` are for the refusal.
[[nodiscard]] std::uint32_t parseGid(std::string_view text, const Node& node, std::string_view key);

/// The cells of a tile layer that are not empty, from any encoding, whole or in chunks.
[[nodiscard]] std::vector<Cell> readCells(const Node& layer, const Map& map, Progress& progress);

} // namespace graze::tiled
