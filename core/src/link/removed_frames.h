#pragma once

#include "link/following.h"

namespace graze {

struct Removals {
    std::vector<RemovedFrame> all;  ///< Every unmatched frame that has colliders or points of its own, with them.
    std::vector<RemovedFrame> kept; ///< Those where some of the user's work is on no other frame, with only that work.
};

/// `newOf` has the new index of each of the asset's frames.
[[nodiscard]] Removals removalsOf(const Asset& asset, std::span<const int> newOf);

/// Adds what was drawn on the removed frame to one of the asset's, in place of what has the same name there.
void putBack(Asset& asset, const RemovedFrame& removed, int frame);

/// For art that has moved in its frame by `shift`, before the stretch.
[[nodiscard]] FrameRecord shifted(FrameRecord record, Vec2 shift);
[[nodiscard]] RemovedFrame shifted(RemovedFrame removed, const Following& following);

} // namespace graze
