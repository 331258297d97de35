#pragma once

#include <graze/world.h>

#include <optional>
#include <span>
#include <vector>

/// Which pair is explained, on the canvas and in pictures alike.
namespace graze::app {

/// The two sprites, or the one and its nearest neighbor. None for any other count.
[[nodiscard]] std::optional<Pair> pairToExplain(const World& world, std::span<const SpriteId> selection);

/// For one sprite: the other of that pair, or where finding it takes more effort, several of which it is one.
[[nodiscard]] std::vector<SpriteId> partnersOf(const World& world, SpriteId sprite, double effort);

/// In a small scene something is selected on opening, so that there is a pair to explain from the start.
[[nodiscard]] std::vector<SpriteId> firstSelection(const World& world);

/// Such a scene opens in the Level layout, which explains no pair.
[[nodiscard]] bool opensAsLevel(const SceneSettings& settings);

} // namespace graze::app
