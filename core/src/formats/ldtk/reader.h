#pragma once

#include "formats/common/input.h"
#include "formats/ldtk/model.h"
#include "formats/tiled/progress.h"

#include <string>
#include <string_view>

namespace graze::ldtk {

/// Reads a project with the files of its levels, or one such file with the project that it belongs to. `text` is that
/// of the file at `path`. Throws `Refused`.
[[nodiscard]] Project readProject(std::string_view text, const std::string& path, Input& input,
                                  tiled::Progress& progress);

} // namespace graze::ldtk
