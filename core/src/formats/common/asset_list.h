#pragma once

#include <graze/scene.h>

#include <cstddef>
#include <string>
#include <vector>

namespace graze {

struct NamedAsset {
    std::string name; ///< Unique. A sprite's own asset is named after the sprite.
    const Asset* asset = nullptr;
    bool used = false;
};

struct AssetList {
    std::vector<NamedAsset> assets;    ///< The named ones, then the sprites' own.
    std::vector<std::size_t> ofSprite; ///< For each sprite, an index into `assets`.
};

[[nodiscard]] AssetList listAssets(const Scene& scene);

/// A collider, or one convex piece of it.
struct ExportedShape {
    const Collider* collider = nullptr;
    int index = 0; ///< Of the collider in its asset.
    Shape shape;   ///< Relative to the pivot. A polygon is clockwise, without repeated or collinear points.
};

/// The pieces of the colliders of all frames.
[[nodiscard]] std::vector<ExportedShape> exportedShapes(const Asset& asset, const ExportOptions& options);

/// The user's own data as JSON text, or empty.
[[nodiscard]] std::string propertiesOf(const Kept& kept);

/// Such as `[["hurt", "hurt"]]`.
[[nodiscard]] std::string ignoredLayersJson(const SceneSettings& settings);

/// The warning for a format that holds no motion, if any sprite has one.
[[nodiscard]] std::optional<Problem> motionWarning(const Scene& scene);

} // namespace graze
