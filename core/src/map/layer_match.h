#pragma once

#include <graze/scene.h>

#include <vector>

namespace graze {

/// For each layer of `fresh`'s map, the layer of `old`'s that it is, or -1. One that was renamed or moved to another
/// group is told by what is on it.
[[nodiscard]] std::vector<int> matchLayers(const Scene& old, const Scene& fresh);

} // namespace graze
