#pragma once

#include "formats/common/content.h"
#include "formats/common/input.h"

#include <graze/files.h>

#include <string_view>

namespace graze::aseprite {

/// The scene that the file's JSON export would give, and colliders from its hit layers.
[[nodiscard]] Result<LoadedScene> importScene(const Content& content, Input& input);

/// The pixels that `art` asks for: the first frame, or for a sequence all of them on a grid.
[[nodiscard]] Result<Image> readPixels(std::string_view bytes, const Art& art, const Job& job);

} // namespace graze::aseprite
