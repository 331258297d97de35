#include "analysis/run_rows.h"

#include <bit>

namespace graze {

RunRows::RunRows(const Mask& mask)
{
    const PixelBox& box = mask.bounds();
    m_starts.reserve(box.height() + 1);
    m_runs.reserve(box.height());
    for (int y = box.top; y < box.bottom; ++y) {
        int x = box.left;
        for (std::uint64_t word : mask.row(y)) {
            while (word != 0) {
                const std::uint64_t carried = word + (word & (~word + 1));
                add(y, {x + std::countr_zero(word), x + std::countr_zero(carried)});
                word &= carried;
            }
            x += 64;
        }
    }
}

void RunRows::add(int y, Run run)
{
    if (m_runs.empty()) {
        m_bounds = {run.left, y, run.right, y};
    }
    m_bounds.left = std::min(m_bounds.left, run.left);
    m_bounds.right = std::max(m_bounds.right, run.right);
    if (y < m_bounds.bottom && run.left <= m_runs.back().right) {
        m_runs.back().right = std::max(m_runs.back().right, run.right);
        return;
    }
    for (; m_bounds.bottom <= y; ++m_bounds.bottom) {
        m_starts.push_back(m_runs.size());
    }
    m_runs.push_back(run);
    ++m_starts.back();
}

bool RunRows::at(int x, int y) const
{
    if (y < m_bounds.top || y >= m_bounds.bottom) {
        return false;
    }
    const std::span<const Run> runs = row(y);
    const auto next = std::partition_point(runs.begin(), runs.end(), [x](Run run) { return run.right <= x; });
    return next != runs.end() && next->left <= x;
}

RunRows RunRows::negated() const
{
    RunRows result = *this;
    result.m_bounds = {1 - m_bounds.right, 1 - m_bounds.bottom, 1 - m_bounds.left, 1 - m_bounds.top};
    std::transform(m_runs.rbegin(), m_runs.rend(), result.m_runs.begin(), [](Run run) {
        return Run{1 - run.right, 1 - run.left};
    });
    std::transform(m_starts.rbegin(), m_starts.rend(), result.m_starts.begin(),
                   [this](std::size_t start) { return m_runs.size() - start; });
    return result;
}

RunRows RunRows::clipped(const PixelBox& box) const
{
    RunRows result;
    const PixelBox shared = common(box, m_bounds);
    for (int y = shared.top; y < shared.bottom; ++y) {
        for (const Run run : row(y)) {
            if (run.right > box.left && run.left < box.right) {
                result.add(y, {std::max(run.left, box.left), std::min(run.right, box.right)});
            }
        }
    }
    return result;
}

} // namespace graze
