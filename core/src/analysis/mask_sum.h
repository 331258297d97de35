#pragma once

#include "analysis/run_rows.h"

#include <graze/job.h>

#include <cstdint>
#include <optional>

/// The moves at which two masks overlap are the sums of a pixel of a and a negated pixel of b.
/// Once the job is cancelled, these functions soon return an answer that is not whole.
namespace graze {

/// A bit for each whole-pixel move of `b` after which it shares a pixel with `a`. It takes the quicker way below.
[[nodiscard]] Mask overlappingMoves(const Mask& a, const Mask& b, const Job& job = {});

/// The block that holds all sums of a pixel of each block.
constexpr PixelBox sumBounds(const PixelBox& a, const PixelBox& b)
{
    if (a.empty() || b.empty()) {
        return {};
    }
    return {a.left + b.left, a.top + b.top, a.right + b.right - 1, a.bottom + b.bottom - 1};
}

/// For art with few runs in a row. None if a sample of the rows shows that more than `budget` pairs of runs would
/// have to be joined.
[[nodiscard]] std::optional<Mask> sumByRuns(const RunRows& a, const RunRows& b, std::uint64_t budget, const Job& job);

/// For dithered art: its time does not grow with the number of runs.
[[nodiscard]] Mask sumByStamps(const RunRows& a, const RunRows& b, const Job& job);

} // namespace graze
