#pragma once

#include "formats/common/input.h"

#include <graze/files.h>

#include <string>
#include <string_view>

namespace graze {

/// Reads a Tiled map, tileset or template, XML or JSON. `text` is the content of the file at `path`, as UTF-8.
[[nodiscard]] Result<LoadedScene> importTiled(std::string_view text, const std::string& path, Input& input);

} // namespace graze
