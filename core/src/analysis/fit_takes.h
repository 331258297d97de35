#pragma once

#include "analysis/silhouette.h"

#include <graze/analysis.h>

#include <optional>

/// Decides which frames are fitted with regard to each other.
namespace graze {

/// Frames with the same silhouette, which get the same shapes.
struct FitPose {
    std::vector<std::size_t> fits; ///< Indices of the silhouettes.
    std::optional<int> ground;     ///< The line between rows of pixels that they stand on.
};

/// Poses in playing order.
using Take = std::vector<FitPose>;

/// A take for each pose.
[[nodiscard]] std::vector<Take> separateTakes(const std::vector<Silhouette>& art);

/// A take for each animation, and one for the frames of none. `frames` has the frame of each silhouette. A frame of
/// several animations belongs to the shortest.
[[nodiscard]] std::vector<Take> animationTakes(const std::vector<Silhouette>& art, const std::vector<int>& frames,
                                               const std::vector<Clip>& animations, FitShape shape);

/// The bottom that at least two frames have, and at least half of them.
[[nodiscard]] std::optional<int> sharedBottom(std::vector<int> bottoms);

/// `ground`, if the art stands on it. One shape of a chosen kind also stays there while a weapon dips below it.
[[nodiscard]] std::optional<int> groundUnder(const Silhouette& art, std::optional<int> ground, FitShape shape);

} // namespace graze
