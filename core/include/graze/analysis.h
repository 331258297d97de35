#pragma once

#include <graze/job.h>
#include <graze/world.h>

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

namespace graze {

/// A method against the pixels, with sprite a at (0, 0) and b at every whole-pixel position.
struct Audit {
    enum class Cell : std::uint8_t { Apart, TrueHit, FalseHit, Miss };

    std::uint64_t trueHits = 0;
    std::uint64_t falseHits = 0;
    std::uint64_t misses = 0;
    std::optional<double> early; ///< None where the method or the pixels never hit.
    std::optional<double> late;
    std::optional<Vec2> worstFalseHit; ///< A position of b.
    std::optional<Vec2> worstMiss;

    int left = 0; ///< The position of b that the first cell stands for.
    int top = 0;
    int width = 0;
    int height = 0;
    std::vector<Cell> cells; ///< Row by row.

    /// True if `early` or `late` is larger, or if only one of the method and the pixels ever hits.
    [[nodiscard]] bool exceeds(double tolerance) const;
};

/// `method` must be auditable: see `MethodInfo`. Only the pair's sprites and the scene's settings are read.
[[nodiscard]] Result<Audit> audit(const Scene& scene, Pair pair, Method method, const Job& job = {});

enum class FitShape { Auto, Circle, Rect, Capsule, Polygon };

struct FitOptions {
    FitShape shape = FitShape::Auto;
    double tolerance = 1.5; ///< Pixels of the frame.
    int convexVertices = 0; ///< 3 or more cuts polygons into convex pieces with at most so many vertices.
    bool together = false;  ///< One fit for the union of the frames, not one for each.
    bool pixelArt = false;  ///< Upright shapes with whole-pixel corners, inside the frame, and as symmetric as the art.
    /// As for pixel art, and the shapes meet the frame's border exactly where the art does. For that, `Rect` may give
    /// several rectangles, and `Circle` and `Capsule` give polygons. Frames are fitted separately.
    bool tile = false;
    /// No frame affects another. Otherwise the frames of an animation get one kind of shape, which holds still where
    /// the art does and stands on the ground.
    bool separately = false;
    std::vector<Box> excluded; ///< Pixels whose centers lie in one of these parts of the frame count as transparent,
    std::optional<Box> only;   ///< and so do those outside this one.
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
/// With a name, the fits replace only the colliders of that name, on any layer, and take over their properties.
[[nodiscard]] Asset withFits(const Asset& asset, const std::vector<Fit>& fits, const std::string& layer,
                             const std::string& name);

struct Candidate {
    enum class Kind { Box, Distance, Circle, Rect, Capsule, Polygon, Pixels, Polyline };
    Kind kind = Kind::Box;
    Method method = Method::Box;
    Shared<Asset> assetA; ///< The pair's assets with the fitted colliders; empty where the asset stays as it is.
    Shared<Asset> assetB; ///< The same as `assetA` where both sprites use one named asset.
    std::uint64_t falseHits = 0;
    std::uint64_t misses = 0;
    std::optional<double> worst; ///< The larger of early and late. None where only one side ever hits.
    double cost = 1;             ///< Relative to one `box` test.
    bool withinTolerance = false;

    enum class Origin {
        Standard, ///< One of the seven that every recommendation has.
        Present,  ///< The colliders as they are.
        Mixed,    ///< Another kind for each sprite, or a fit for only one.
    };
    /// What one sprite brings to a test under `shape`.
    struct Side {
        std::optional<Kind> fitted; ///< None where it keeps its colliders, as a plain shape always does.
        std::vector<Kind> shapes;   ///< Of all its colliders on the frame.
    };
    Origin origin = Origin::Standard; ///< For the others, `kind` is that of the costliest shape.
    Side sideA;
    Side sideB;

    /// A fit to two plain shapes, which changes neither and so tests the present colliders again.
    [[nodiscard]] bool repeatsPresent() const
    {
        return origin == Origin::Standard && method == Method::Shape && !sideA.fitted && !sideB.fitted;
    }
};

struct Recommendation {
    /// One for each `Candidate::Kind` up to `Pixels`; then the present colliders; then a mixed one, if that is best.
    std::vector<Candidate> candidates;
    /// The cheapest within the tolerance. Pixels always are. The present colliders win a tie.
    std::size_t best = 0;
};

[[nodiscard]] Result<Recommendation> recommend(const Scene& scene, Pair pair, double tolerance, const Job& job = {});

} // namespace graze
