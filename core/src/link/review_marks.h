#pragma once

#include "link/following.h"

namespace graze {

struct Marks {
    std::vector<ReviewMark> all; ///< Those that were there, on their new frames, and those that are added.
    std::vector<int> added;      ///< The frames that were marked, or marked again.
};

/// `conflicts` are the new frames on which a merge had one, and `restored` those that took a removed frame's colliders.
[[nodiscard]] Marks marksAfter(const Following& following, std::span<const int> conflicts,
                               std::span<const int> restored);

} // namespace graze
