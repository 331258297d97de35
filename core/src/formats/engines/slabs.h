#pragma once

#include <graze/scene.h>

#include <vector>

namespace graze {

/// For each collider that is a level's outline, a convex piece behind each of its sides; for any other, none.
///
/// A fast body steps over a line in engines that do not sweep. The pieces give a line depth without giving it seams:
/// they lie within the solid, and reach its surface only along their own side.
[[nodiscard]] std::vector<std::vector<Shape>> slabsOf(const std::vector<Collider>& colliders);

} // namespace graze
