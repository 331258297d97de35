#pragma once

#include "formats/common/content.h"
#include "formats/common/input.h"

#include <graze/files.h>

#include <string>
#include <string_view>

namespace graze {

/// Reads a Tiled map, tileset or template, XML or JSON.
[[nodiscard]] Result<LoadedScene> importTiled(const Content& content, Input& input);

} // namespace graze
