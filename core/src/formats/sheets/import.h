#pragma once

#include "formats/common/content.h"
#include "formats/common/input.h"

#include <graze/files.h>

namespace graze {

/// Reads Aseprite JSON, TexturePacker JSON or a Starling XML atlas.
[[nodiscard]] Result<LoadedScene> importSheet(const Content& content, Input& input);

} // namespace graze
