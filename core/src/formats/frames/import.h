#pragma once

#include "formats/common/content.h"
#include "formats/common/input.h"

#include <graze/files.h>

#include <string>

namespace graze {

/// Whether the file is an image, by its first bytes. A TGA file has no mark, and is told by its name.
[[nodiscard]] bool isImageFile(const Content& content);

/// A scene of one asset: a still image, or an animated one with its timing.
[[nodiscard]] Result<LoadedScene> importImage(const std::string& path, Input& input);

/// An asset for each sprite whose frames the folder holds as numbered files, with an animation for each name or
/// subfolder. Where most pictures have no number, each of those is an asset too.
[[nodiscard]] Result<LoadedScene> importFolder(const Content& content, Input& input);

} // namespace graze
