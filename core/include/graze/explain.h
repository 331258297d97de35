#pragma once

#include <graze/world.h>

#include <array>
#include <optional>
#include <string>
#include <vector>

namespace graze {

/// One comparison that a hit needs: the sum of `left` is less than the sum of `right`.
struct Step {
    enum class Kind {
        SpanReach, ///< The right sprite's x < the left one's x + its width.
        SpanSameX, ///< Both have the same x, which is a hit. Each side holds that x.
        BoxEmpty,  ///< 0 < the shorter side of the smaller rectangle. Listed only where it fails.
        BoxX,      ///< The greater left < the lesser right.
        BoxY,      ///< The greater top < the lesser bottom.
        Radii,     ///< Center distance < r1 + r2.
        Reach,     ///< Distance between the cores of round shapes < their radii.
        Axis,      ///< On `axes[axis]`, the greater start < the lesser end.
        Depth,     ///< `touchDepth` < depth. For concave shapes and polylines, and for overlaps that are only a touch.
        Gap,       ///< The gap < 0. For shapes that no listed axis parts.
        SharedPixels, ///< 0 < the number of pixels that both cover.
    };
    Kind kind = Kind::Radii;
    std::vector<double> left;
    std::vector<double> right;
    bool holds = false;
    bool decides = false; ///< Exactly one step does: the first that fails, or else the closest call.
    int axis = -1;
};

/// Both colliders' shadows on a line, measured from `Explanation::origin`.
struct Axis {
    Vec2 direction;
    double startA = 0;
    double endA = 0;
    double startB = 0;
    double endB = 0;
    double overlap = 0; ///< How far b must move along the line to clear a. Negative where the line parts them.
};

/// One method's answer, held against the pixels.
struct Verdict {
    enum class Judgment { Unknown, Agrees, FalseHit, Miss };
    enum class Reason {
        None,
        HeightIgnored,
        EmptyCorners,
        RadiusTooLarge,
        CircleOffCenter,
        ArtOutsideCircle,
        TurnIgnored,
        Truncated,
        ColliderLargerThanArt,
        ColliderSmallerThanArt,
        ColliderOutsideFrame,
        NoCollider,
        LayersIgnored,
        ThinnerThanPixel, ///< The overlap holds no pixel center.
        TouchOnPixelCenters,
        PolylineCoversNothing,
    };
    Method method = Method::Shape;
    Relation relation = Relation::Apart;
    bool hit = false;
    bool known = true; ///< False under `pixel` where the pixels cannot be had.
    Judgment judgment = Judgment::Unknown;
    Reason reason = Reason::None;
    /// Under `shape`, it differs from the pixels on purpose: a hitbox lands, a polyline is hit, or the scene ignores
    /// the layers. `reason` says how, and `judgment` is `Unknown`, since the pixels are no judge of that.
    bool intended = false;
    /// Of a false hit: one sprite lies in a hollow of the other's art, so no size of box or circle would put it right.
    bool inHollow = false;
};

/// Why a pair hits or not under the scene's method, from the code that gives the verdict.
struct Explanation {
    Pair pair;
    Method method = Method::Shape;
    std::optional<SpriteContact> contact; ///< None where the method has nothing to compare; `steps` is then empty.
    std::vector<Step> steps;
    std::optional<Shape> shapeA; ///< What was compared, as `testedShapes` gives it.
    std::optional<Shape> shapeB;
    Vec2 origin;
    std::vector<Axis> axes;                     ///< Under `shape`, in the order tried.
    int decidingAxis = -1;                      ///< The separating or least-overlap one.
    std::optional<std::array<Vec2, 2>> nearest; ///< Under `shape`, on a and on b, while they do not overlap.
    std::vector<Verdict> verdicts;              ///< In the order of `Method`.
};

[[nodiscard]] Explanation explain(const World& world, Pair pair);

/// The test as a short, self-contained C++ function, with this pair's numbers in an example call.
/// None under `pixel`, and under `shape` unless both are circles or upright rectangles.
[[nodiscard]] std::optional<std::string> codeSnippet(const World& world, const Explanation& explanation);

} // namespace graze
