#include "play/candidates.h"

#include <graze/experimental/cause.h>
#include <graze/limits.h>

#include <numeric>

namespace graze {
namespace {

constexpr Cause tooManyPaths{
    "too-many-paths",
    GRAZE_TEXT("Problem", "More than %1 pairs of sprites could meet in one tick. Slow them down or spread them out.")};

} // namespace

Result<Candidates> Candidates::within(std::span<const Bounds> reach)
{
    std::optional<std::vector<Pair>> pairs = overlappingPairs(reach, limits::contacts);
    if (!pairs) {
        return refusal(tooManyPaths, {std::to_string(limits::contacts)});
    }
    Candidates result;
    result.m_pairs = std::move(*pairs);
    result.m_starts.resize(reach.size() + 1);
    for (const Pair pair : result.m_pairs) {
        ++result.m_starts[pair.a];
        ++result.m_starts[pair.b];
    }
    // Each entry becomes the end of its sprite's list, and filling from the back walks it down to the start.
    std::partial_sum(result.m_starts.begin(), result.m_starts.end(), result.m_starts.begin());
    result.m_indices.resize(2 * result.m_pairs.size());
    for (auto index = static_cast<std::uint32_t>(result.m_pairs.size()); index-- > 0;) {
        result.m_indices[--result.m_starts[result.m_pairs[index].a]] = index;
        result.m_indices[--result.m_starts[result.m_pairs[index].b]] = index;
    }
    return result;
}

} // namespace graze
