#pragma once

#include "formats/common/input.h"

#include <graze/experimental/cause.h>
#include <graze/files.h>

namespace graze {

inline constexpr Cause notScene{
    "not-a-scene", GRAZE_TEXT("Problem", "This is not a Graze scene: it lacks \"format\": \"graze-scene\".")};

/// Whether JSON text says that it is a scene, of whatever version.
[[nodiscard]] bool claimsToBeScene(std::string_view text);

/// Reads and validates a scene in one pass over valid UTF-8. Problems do not name the file.
[[nodiscard]] Result<LoadedScene> readScene(std::string_view text, const std::string& folder, Input& input);

} // namespace graze
