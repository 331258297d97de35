#pragma once

#include "geometry/pose.h"

namespace graze {

/// A large convex set of blocked moves that holds `move`, if both bodies have chains and those cross there.
///
/// Where the ends of each of two chains lie on opposite sides of the strip that holds the other, the two must cross.
/// That stays so over a parallelogram of moves, which stands in for the obstacles of all their pieces.
[[nodiscard]] std::optional<Convex> crossingAt(const PosedPair& pair, Vec2 move, CornerBuffer& buffer);

} // namespace graze
