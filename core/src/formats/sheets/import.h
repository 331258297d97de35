#pragma once

#include "formats/common/content.h"
#include "formats/common/input.h"
#include "formats/sheets/sheet.h"

#include <graze/files.h>

namespace graze {

/// Aseprite's and TexturePacker's.
[[nodiscard]] Result<LoadedScene> importJsonSheet(const Content& content, Input& input);
/// Starling's, Sparrow's and Kenney's.
[[nodiscard]] Result<LoadedScene> importXmlSheet(const Content& content, Input& input);
/// The `.atlas` of libGDX and Spine.
[[nodiscard]] Result<LoadedScene> importGdxAtlas(const Content& content, Input& input);
[[nodiscard]] bool looksLikeGdxAtlas(std::string_view text);
/// Cocos's.
[[nodiscard]] Result<LoadedScene> importPlistSheet(const Content& content, Input& input);

/// An asset that its pictures do not name is named after the first page's `dataFile`.
[[nodiscard]] Result<LoadedScene> sceneOfSheet(Sheet sheet, Input& input);

} // namespace graze
