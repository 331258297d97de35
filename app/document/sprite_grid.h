#pragma once

#include <graze/world.h>

namespace graze::app {

/// Puts new sprites in rows and columns inside the world, as near to the point as there is free room. Where the world
/// is too small for them they go below what it holds. Gives the size that the world needs then.
[[nodiscard]] Vec2 arrangeInGrid(std::vector<Sprite>& sprites, const World& world, Vec2 point);

} // namespace graze::app
