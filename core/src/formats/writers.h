#pragma once

#include "formats/common/export_request.h"

namespace graze {

[[nodiscard]] Result<Export> exportTiledMap(const ExportRequest& request);
[[nodiscard]] Result<Export> exportTiledJsonMap(const ExportRequest& request);
[[nodiscard]] Result<Export> exportTiledTileset(const ExportRequest& request);
[[nodiscard]] Result<Export> exportGodot(const ExportRequest& request);
[[nodiscard]] Result<Export> exportColliderJson(const ExportRequest& request);
[[nodiscard]] Result<Export> exportColliderHeader(const ExportRequest& request);

} // namespace graze
