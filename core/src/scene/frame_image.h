#pragma once

#include <graze/asset.h>

namespace graze {

/// One frame as it is drawn, before the stretch: upright, with its trimmed border back and the color key
/// transparent. Empty without pixels.
[[nodiscard]] Image frameImage(const Asset& asset, int frame);

} // namespace graze
