#pragma once

#include <graze/scene.h>

#include <cstddef>
#include <optional>
#include <span>
#include <vector>

namespace graze {

/// For each of `fresh`, which a map gives now, the place in `old` of the asset that it is. Any one of its name, its
/// image's path and its tileset may have changed.
[[nodiscard]] std::vector<std::optional<std::size_t>> matchAssets(std::span<const Shared<Asset>> old,
                                                                  std::span<const Shared<Asset>> fresh);

} // namespace graze
