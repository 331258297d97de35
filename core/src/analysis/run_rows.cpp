#include "analysis/run_rows.h"

#include <bit>
#include <iterator>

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

RunRows RunRows::without(std::span<const PixelBox> boxes) const
{
    std::vector<PixelBox> sorted(boxes.begin(), boxes.end());
    std::erase_if(sorted, [](const PixelBox& box) { return box.empty(); });
    std::ranges::sort(sorted, {}, &PixelBox::left);
    RunRows result;
    std::vector<PixelBox> inRow;
    for (int y = m_bounds.top; y < m_bounds.bottom; ++y) {
        inRow.clear();
        std::ranges::copy_if(sorted, std::back_inserter(inRow),
                             [y](const PixelBox& box) { return y >= box.top && y < box.bottom; });
        for (Run run : row(y)) {
            for (const PixelBox& box : inRow) {
                if (box.left < run.right && box.right > run.left) {
                    if (box.left > run.left) {
                        result.add(y, {run.left, box.left});
                    }
                    run.left = box.right;
                }
            }
            if (run.left < run.right) {
                result.add(y, run);
            }
        }
    }
    return result;
}

RunRows RunRows::mirrored(const PixelBox& box, bool inX, bool inY) const
{
    RunRows result;
    result.m_starts.reserve(m_starts.size());
    result.m_runs.reserve(m_runs.size());
    const PixelBox image = mirroredBox(m_bounds, box, inX, inY);
    const int x = box.left + box.right;
    for (int y = 0; y < image.height(); ++y) {
        const std::span<const Run> runs = row(inY ? m_bounds.bottom - 1 - y : m_bounds.top + y);
        for (std::size_t i = 0; i < runs.size(); ++i) {
            const Run run = runs[inX ? runs.size() - 1 - i : i];
            result.add(image.top + y, inX ? Run{x - run.right, x - run.left} : run);
        }
    }
    return result;
}

std::uint64_t RunRows::area() const
{
    std::uint64_t count = 0;
    for (const Run run : m_runs) {
        count += run.right - run.left;
    }
    return count;
}

std::uint64_t RunRows::sharedArea(const RunRows& other) const
{
    std::uint64_t count = 0;
    const PixelBox shared = common(m_bounds, other.m_bounds);
    for (int y = shared.top; y < shared.bottom; ++y) {
        const std::span<const Run> a = row(y);
        const std::span<const Run> b = other.row(y);
        for (std::size_t i = 0, j = 0; i < a.size() && j < b.size(); ++(a[i].right < b[j].right ? i : j)) {
            count += std::max(std::min(a[i].right, b[j].right) - std::max(a[i].left, b[j].left), 0);
        }
    }
    return count;
}

bool RunRows::isOrthoconvex() const
{
    // With one run in each row, a column has a gap where a side moves in and then out again.
    bool leftMovedIn = false;
    bool rightMovedIn = false;
    for (int y = m_bounds.top; y < m_bounds.bottom; ++y) {
        if (row(y).size() != 1) {
            return false;
        }
        const Run run = row(y).front();
        const Run above = row(std::max(y - 1, m_bounds.top)).front();
        if ((leftMovedIn && run.left < above.left) || (rightMovedIn && run.right > above.right)) {
            return false;
        }
        leftMovedIn = leftMovedIn || run.left > above.left;
        rightMovedIn = rightMovedIn || run.right < above.right;
    }
    return true;
}

std::uint64_t RunRows::hash() const
{
    std::uint64_t sum = std::uint32_t(m_bounds.top);
    for (const Run run : m_runs) {
        sum = std::rotl(sum ^ (std::uint64_t(run.left) << 32 | std::uint32_t(run.right)), 23) * 0x9e3779b97f4a7c15;
    }
    return sum;
}

} // namespace graze
