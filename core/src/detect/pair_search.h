#pragma once

#include "detect/strips.h"

#include <graze/problem.h>

#include <functional>
#include <vector>

namespace graze {

/// Appends the pairs of a batch that are wanted, and returns how much they count against the limit.
/// It is called from several threads at once.
using PairFilter = std::function<std::size_t(std::span<const Pair> batch, std::vector<Pair>& kept)>;

/// Passes on the pairs that some entries of the strips make with the bounds of another index, as `Strips::sweep` would.
using PairProbe =
    std::function<void(const Strips& strips, std::size_t begin, std::size_t end, const Strips::Take& take)>;

/// Probes an index that has `cross`, and passes over the ids that `isLeftOut` marks. Both must outlive the result.
template <class Index>
PairProbe probeOf(const Index& index, std::span<const std::uint8_t> isLeftOut)
{
    return [&index, isLeftOut](const Strips& strips, std::size_t begin, std::size_t end, const Strips::Take& take) {
        index.cross(strips, begin, end, [&](std::span<Pair> batch) {
            std::size_t count = 0;
            for (const Pair pair : batch) {
                batch[count] = {std::min(pair.a, pair.b), std::max(pair.a, pair.b)};
                count += isLeftOut[pair.b] == 0 ? 1 : 0;
            }
            return take(batch.first(count));
        });
    };
}

struct FoundPairs {
    std::vector<Pair> pairs; ///< Sorted. Empty where `count` is above the limit.
    std::size_t count = 0;   ///< Exact up to `countTo`, and otherwise some number above it.
    std::size_t tested = 0;  ///< Pairs given to the filter.
};

/// Sweeps all of `strips`, whose ids are below `idCount`. Past `limit` it goes on counting up to `countTo`.
[[nodiscard]] FoundPairs findPairs(const Strips& strips, std::size_t idCount, std::size_t limit, std::size_t countTo,
                                   const PairFilter& filter, const PairProbe& probe = {});
/// The filter that wants every pair.
std::size_t keepAllPairs(std::span<const Pair> batch, std::vector<Pair>& kept);

[[nodiscard]] Problem tooManyContacts(std::size_t limit);

/// All of `lists` in one sorted list. Their ids are below `idCount`.
[[nodiscard]] std::vector<Pair> sortedPairs(std::vector<std::vector<Pair>> lists, std::size_t idCount);

} // namespace graze
