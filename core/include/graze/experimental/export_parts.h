#pragma once

#include <graze/job.h>
#include <graze/scene.h>

#include <string>
#include <vector>

namespace graze {

/// What `exportScene` hands to a format: the scene, one of its assets, or a level's outlines.
[[nodiscard]] Result<Scene> exportedPart(const Scene& scene, const ExportOptions& options, const Job& job = {});

/// The names that `ExportOptions::asset` takes. A sprite's own asset has the sprite's.
[[nodiscard]] std::vector<std::string> exportableAssets(const Scene& scene);

/// A polygon of an asset, as an export cuts it.
struct CutCollider {
    std::string asset; ///< Its name in the export.
    const Asset* of = nullptr;
    int collider = 0;
    std::vector<Shape> pieces; ///< In frame coordinates.
    int slivers = 0;           ///< See `isSliver`.
};

/// Of every closed polygon. They point into the scene.
[[nodiscard]] Result<std::vector<CutCollider>> cutColliders(const Scene& scene, const ExportOptions& options,
                                                            const Job& job = {});

} // namespace graze
