#pragma once

#include <graze/analysis.h>

namespace graze {

struct WorstCell {
    Vec2 position;
    std::optional<double> distance; ///< None where there is nothing to measure to.
};

/// Of the false hits, the one farthest from where the pixels hit; of the misses, the one farthest from where the
/// method hits. None if the audit has no cell of that kind.
[[nodiscard]] std::optional<WorstCell> worstCell(const Audit& audit, Audit::Cell kind, const Job& job);

} // namespace graze
