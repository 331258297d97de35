#pragma once

#include <graze/world.h>

#include <cstddef>
#include <span>
#include <vector>

namespace graze {

/// Copies the pairs whose boxes meet, and returns how many. `kept` has room for all.
std::size_t copyMeeting(std::span<const Box> boxes, std::span<const Pair> pairs, Pair* kept);

/// Whether so many of all pairs meet that trying each is quicker than any index. Judged from a sample.
[[nodiscard]] bool isPile(std::span<const Box> boxes);
/// Writes the pairs that meet, sorted, over the start of `found`, which grows as needed. Returns how many, or some
/// number above the limit on contacts.
std::size_t tryEveryPair(std::span<const Box> boxes, std::vector<Pair>& found);

} // namespace graze
