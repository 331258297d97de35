#pragma once

#include "formats/common/export_request.h"
#include "formats/common/summary.h"

namespace graze::tiled {

/// Where all of the scene's art is tiles of one tileset: the text of that tileset with the scene's shapes in it, as a
/// file at the request's path. Otherwise none, and so too if the tileset cannot be read any more.
[[nodiscard]] std::optional<std::string> copyOfTileset(const ExportRequest& request, bool asJson, Summary& summary);

} // namespace graze::tiled
