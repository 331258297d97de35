#pragma once

#include <graze/world.h>

#include <variant>
#include <vector>

/// Undo stores these, never copies of the scene. Applying one turns it into its own inverse.
namespace graze::app {

struct SwapSprites {
    std::vector<SpriteId> ids;
    std::vector<Sprite> sprites;
};

/// Inserts `sprites` so that they get `ids`, or, while it holds none, takes `ids` out. `ids` ascend.
struct SpliceSprites {
    std::vector<SpriteId> ids;
    std::vector<Sprite> sprites;
};

struct ReorderSprites {
    std::vector<SpriteId> newIds; ///< By old id.
};

struct SwapAssets {
    std::vector<Shared<Asset>> assets;
};

struct SwapSettings {
    SceneSettings settings;
};

using Change = std::variant<SwapSprites, SpliceSprites, ReorderSprites, SwapAssets, SwapSettings>;

/// Makes the change and brings the world up to date.
void applyChange(Change& change, Scene& scene, World& world);

/// Whether applying them would leave the scene as it is.
[[nodiscard]] bool areIdle(const std::vector<Change>& changes, const Scene& scene);

[[nodiscard]] bool renumbers(const Change& change);
/// Whether both swap the very same parts of a scene.
[[nodiscard]] bool touchTheSame(const Change& a, const Change& b);

} // namespace graze::app
