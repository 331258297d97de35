#pragma once

#include <graze/job.h>

#include <graze/asset.h>

#include <string>
#include <vector>

namespace graze {

enum class FitShape { Auto, Circle, Rect, Capsule, Polygon };

struct FitOptions {
    FitShape shape = FitShape::Auto;
    double tolerance = 1.5; ///< Pixels of the frame.
    int convexVertices = 0; ///< 3 or more cuts polygons into convex pieces with at most so many vertices.
    bool together = false;  ///< One fit for the union of the frames, not one for each.
};

struct Fit {
    std::vector<int> frames;
    std::vector<Shape> shapes; ///< In frame coordinates. None for an empty frame.
    double error = 0;          ///< Hausdorff distance to the silhouette, measured on `shapes`.

    /// Of its polygons.
    [[nodiscard]] int vertexCount() const;
};

/// Fits colliders to these frames of an asset's image, on all cores.
[[nodiscard]] Result<std::vector<Fit>> fit(const Asset& asset, const std::vector<int>& frames,
                                           const FitOptions& options, const Job& job = {});

/// The asset with the fits in place of its colliders on that layer and those frames.
[[nodiscard]] Asset withFits(const Asset& asset, const std::vector<Fit>& fits, const std::string& layer = "default");

} // namespace graze
