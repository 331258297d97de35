#pragma once

#include <graze/scene.h>

namespace graze {

/// The oldest format version that has all the keys which the scene needs.
[[nodiscard]] int versionNeeded(const Scene& scene);

/// Whether the scene holds an unknown key. Version 1 let such a key have any name, also one that has a meaning now.
[[nodiscard]] bool hasOwnKeys(const Scene& scene);

} // namespace graze
