#pragma once

#include <string_view>

namespace graze {

/// Whether the layer's name starts with "hit" or "attack", in any letter case, and does not say "hurt". Its colliders
/// stand for the reach of a blow, so they are not held against the art.
[[nodiscard]] bool isHitboxLayer(std::string_view layer);

} // namespace graze
