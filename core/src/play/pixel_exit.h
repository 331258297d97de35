#pragma once

#include "play/spot.h"

#include <graze/world.h>

#include <optional>
#include <span>

namespace graze {

/// A pixel's normal is judged from this many steps of the outline on each side of it.
inline constexpr int pixelFaceSteps = 12;

/// The shortest whole-pixel move after which the sprite shares no pixel with any of `wall`.
/// None if there is none within `reach`. Of several that tie, the one toward `leaning`.
[[nodiscard]] std::optional<Exit> pixelExit(const World& world, Spot mover, std::span<const Spot> wall, double reach,
                                            Vec2 leaning);

/// Whether the sprites have pixels that share at least a corner.
[[nodiscard]] bool pixelsJoin(const World& world, Spot a, Spot b);

/// For trying positions along a line: one pixel for the first 512, then more, so that a huge sprite takes thousands of
/// tries and not millions.
[[nodiscard]] double pixelStride(double distance);

} // namespace graze
