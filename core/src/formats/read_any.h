#pragma once

#include <graze/files.h>

namespace graze {

/// What `loadScene` does once it has the decoded text of the file at `path`.
[[nodiscard]] Result<LoadedScene> readAnyFormat(std::string_view text, const std::string& path,
                                                const ImageLoader& loader);

} // namespace graze
