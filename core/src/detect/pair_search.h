#pragma once

#include "detect/strips.h"

#include <functional>
#include <vector>

namespace graze {

/// Appends the pairs of a batch that are wanted, and returns how much they count against the limit.
/// It is called from several threads at once.
using PairFilter = std::function<std::size_t(std::span<const Pair> batch, std::vector<Pair>& kept)>;

struct FoundPairs {
    std::vector<Pair> pairs; ///< Sorted. Empty where `count` is above the limit.
    std::size_t count = 0;   ///< Exact up to `countTo`, and otherwise some number above it.
    std::size_t tested = 0;  ///< Pairs given to the filter.
};

/// Sweeps all of `strips`, whose ids are below `idCount`. Past `limit` it goes on counting up to `countTo`.
[[nodiscard]] FoundPairs findPairs(const Strips& strips, std::size_t idCount, std::size_t limit, std::size_t countTo,
                                   const PairFilter& filter);

/// All of `lists` in one sorted list. Their ids are below `idCount`.
[[nodiscard]] std::vector<Pair> sortedPairs(std::vector<std::vector<Pair>> lists, std::size_t idCount);

} // namespace graze
