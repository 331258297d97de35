#pragma once

#include <string>
#include <vector>

namespace graze {

/// Choices in importing a file. A linked asset remembers them, so that a sync reads its source the same way.
struct ImportOptions {
    bool keepHitLayers = false;    ///< Aseprite layers such as `hit` stay in the art, and do not become colliders.
    std::vector<std::string> only; ///< Of a folder, only these runs of frames. All, if empty.
    bool operator==(const ImportOptions&) const = default;
};

} // namespace graze
