#pragma once

#include "formats/common/content.h"
#include "formats/common/input.h"

#include <graze/files.h>

namespace graze {

/// Whether it is an LDtk project or the file of one level, whole or cut short.
[[nodiscard]] bool isLdtkFile(const Content& content);
[[nodiscard]] Result<LoadedScene> importLdtk(const Content& content, Input& input);

} // namespace graze
