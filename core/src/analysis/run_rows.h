#pragma once

#include "pixels/mask.h"

#include <cstddef>
#include <span>
#include <vector>

namespace graze {

/// A set of pixels as the runs of each row, from left to right. It is built row by row from the top.
class RunRows {
public:
    RunRows() = default;
    explicit RunRows(const Mask& mask);

    /// Rows must not go back up, and runs of one row must not go back left. Runs that meet are joined.
    void add(int y, Run run);

    /// Tight.
    [[nodiscard]] const PixelBox& bounds() const { return m_bounds; }
    [[nodiscard]] bool empty() const { return m_runs.empty(); }
    [[nodiscard]] std::size_t runCount() const { return m_runs.size(); }
    /// The number of runs above row `y`, which must be in the bounds or just below them.
    [[nodiscard]] std::size_t runsAbove(int y) const { return m_starts[y - m_bounds.top]; }
    /// `y` must be in the bounds.
    [[nodiscard]] std::span<const Run> row(int y) const
    {
        return {m_runs.data() + runsAbove(y), m_runs.data() + runsAbove(y + 1)};
    }
    [[nodiscard]] bool at(int x, int y) const;

    /// Each pixel (x, y) goes to (-x, -y).
    [[nodiscard]] RunRows negated() const;
    [[nodiscard]] RunRows clipped(const PixelBox& box) const;

private:
    PixelBox m_bounds;
    std::vector<std::size_t> m_starts{0};
    std::vector<Run> m_runs;
};

} // namespace graze
