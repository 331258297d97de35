#pragma once

#include "formats/common/content.h"
#include "formats/common/input.h"
#include "formats/tiled/progress.h"

#include <graze/files.h>

#include <functional>
#include <string>

namespace graze {
namespace tiled {

/// The scene that `build` makes of the file at `path`, validated and with its warnings, or what it was `Refused` with.
[[nodiscard]] Result<LoadedScene> importWith(const std::string& path, const Input& input,
                                             const std::function<Scene(Progress&)>& build);

} // namespace tiled

/// Reads a Tiled map, tileset or template, XML or JSON.
[[nodiscard]] Result<LoadedScene> importTiled(const Content& content, Input& input);

} // namespace graze
