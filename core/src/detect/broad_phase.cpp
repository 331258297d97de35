#include "detect/pair_search.h"

#include <graze/experimental/cause.h>
#include <graze/experimental/parallel.h>

#include <atomic>
#include <numeric>
#include <utility>

namespace graze {
namespace {

constexpr Cause pastContactLimit{
    "too-many-contacts", GRAZE_TEXT("Problem", "There are more than %1 contacts, which is the limit for one answer.")};

} // namespace

Problem tooManyContacts(std::size_t limit)
{
    return {pastContactLimit, {std::to_string(limit)}};
}

std::vector<Pair> sortedPairs(std::vector<std::vector<Pair>> lists, std::size_t idCount)
{
    std::size_t total = 0;
    for (const std::vector<Pair>& list : lists) {
        total += list.size();
    }
    std::vector<Pair> sorted;
    if (total < idCount / 32) {
        for (const std::vector<Pair>& list : lists) {
            sorted.insert(sorted.end(), list.begin(), list.end());
        }
        std::sort(sorted.begin(), sorted.end());
        return sorted;
    }

    // A counting sort on b, and then one on a.
    std::vector<std::uint32_t> byA(idCount);
    std::vector<std::uint32_t> byB(idCount);
    for (const std::vector<Pair>& list : lists) {
        for (const Pair pair : list) {
            ++byA[pair.a];
            ++byB[pair.b];
        }
    }
    std::exclusive_scan(byA.begin(), byA.end(), byA.begin(), 0U);
    std::exclusive_scan(byB.begin(), byB.end(), byB.begin(), 0U);
    std::vector<Pair> halfSorted(total);
    for (std::vector<Pair>& list : lists) {
        for (const Pair pair : std::exchange(list, {})) {
            halfSorted[byB[pair.b]++] = pair;
        }
    }
    sorted.resize(total);
    for (const Pair pair : halfSorted) {
        sorted[byA[pair.a]++] = pair;
    }
    return sorted;
}

FoundPairs findPairs(const Strips& strips, std::size_t idCount, std::size_t limit, std::size_t countTo,
                     const PairFilter& filter, const PairProbe& probe)
{
    const std::size_t grain = std::max<std::size_t>(strips.entryCount() / 64, 512);
    std::vector<std::vector<Pair>> lists(blockCount(strips.entryCount(), grain));
    std::atomic<std::size_t> count{0};
    std::atomic<std::size_t> tested{0};
    parallelFor(strips.entryCount(), grain, [&](std::size_t begin, std::size_t end) {
        if (count > countTo) {
            return;
        }
        std::vector<Pair> kept;
        kept.reserve(end - begin);
        const Strips::Take take = [&](std::span<const Pair> batch) {
            tested += batch.size();
            const std::size_t soFar = count += filter(batch, kept);
            if (soFar > limit) {
                kept.clear();
            }
            return soFar <= countTo;
        };
        strips.sweep(begin, end, take);
        if (probe) {
            probe(strips, begin, end, take);
        }
        lists[begin / grain] = std::move(kept);
    });
    return {count > limit ? std::vector<Pair>() : sortedPairs(std::move(lists), idCount), count, tested};
}

std::size_t keepAllPairs(std::span<const Pair> batch, std::vector<Pair>& kept)
{
    kept.insert(kept.end(), batch.begin(), batch.end());
    return batch.size();
}

std::optional<std::vector<Pair>> overlappingPairs(std::span<const Bounds> bounds, std::size_t limit)
{
    Strips strips;
    strips.build(bounds);
    FoundPairs found = findPairs(strips, bounds.size(), limit, limit, keepAllPairs);
    if (found.count > limit) {
        return std::nullopt;
    }
    return std::move(found.pairs);
}

} // namespace graze
