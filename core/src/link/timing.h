#pragma once

#include "link/following.h"

namespace graze {

/// Those of the asset's animations that came from its source. The others are the user's.
[[nodiscard]] std::vector<Clip> sourceTags(const Asset& asset);

/// Sets the durations and animations of `art`, which has the source's, and the `clips` and `removedAnimations` of
/// `followed`, which has its `frames`. The user's own animations go with their pictures.
void followTiming(const Following& following, Art& art, Followed& followed);

} // namespace graze
