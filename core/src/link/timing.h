#pragma once

#include "link/following.h"

namespace graze {

/// The animations that the asset's source last gave, but for those that a hand-edited record puts outside its frames.
[[nodiscard]] std::vector<Clip> sourceTags(const Asset& asset);

/// Merges the user's edits into the durations and animations of `art`, which has the source's, and sets the `clips` and
/// `removedAnimations` of `followed`, which has its `frames`. The user's own animations go with their pictures.
/// Gives the frames on which both sides changed one value. There, the user's stays.
[[nodiscard]] std::vector<int> followTiming(const Following& following, Art& art, Followed& followed);

} // namespace graze
