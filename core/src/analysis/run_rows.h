#pragma once

#include "pixels/mask.h"

#include <cstddef>
#include <span>
#include <vector>

namespace graze {

/// The image of `box` in the middle lines of `mirror`.
constexpr PixelBox mirroredBox(const PixelBox& box, const PixelBox& mirror, bool inX, bool inY)
{
    const int x = mirror.left + mirror.right;
    const int y = mirror.top + mirror.bottom;
    return {inX ? x - box.right : box.left, inY ? y - box.bottom : box.top, inX ? x - box.left : box.right,
            inY ? y - box.top : box.bottom};
}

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
    [[nodiscard]] RunRows without(std::span<const PixelBox> boxes) const;
    /// In the middle lines of `box`.
    [[nodiscard]] RunRows mirrored(const PixelBox& box, bool inX, bool inY) const;

    [[nodiscard]] std::uint64_t area() const;
    [[nodiscard]] std::uint64_t sharedArea(const RunRows& other) const;
    /// Whether no row and no column has a gap.
    [[nodiscard]] bool isOrthoconvex() const;
    [[nodiscard]] std::uint64_t hash() const;
    bool operator==(const RunRows&) const = default;

private:
    PixelBox m_bounds;
    std::vector<std::size_t> m_starts{0};
    std::vector<Run> m_runs;
};

} // namespace graze
