#pragma once

#include "formats/common/input.h"

#include <graze/files.h>

namespace graze {

/// Reads Aseprite JSON, TexturePacker JSON or a Starling XML atlas. `text` is the content of the file at `path`.
[[nodiscard]] Result<LoadedScene> importSheet(std::string_view text, const std::string& path, Input& input);

} // namespace graze
