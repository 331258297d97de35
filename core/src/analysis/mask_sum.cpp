#include "analysis/mask_sum.h"

#include <limits>

namespace graze {
namespace {

/// Rows that are tested in one go, which compilers turn into a few vector instructions.
constexpr int rowBlock = 16;

/// Where each row starts and ends. Rows without pixels, and the padding after the last, end before they start.
struct RowEnds {
    std::vector<int> left;
    std::vector<int> right;

    RowEnds(const RunRows& rows, bool bottomUp)
        : left(rows.bounds().height() + rowBlock, 1 << 29), right(left.size(), -(1 << 29))
    {
        const PixelBox& box = rows.bounds();
        for (int i = 0; i < box.height(); ++i) {
            const std::span<const Run> runs = rows.row(bottomUp ? box.bottom - 1 - i : box.top + i);
            if (!runs.empty()) {
                left[i] = runs.front().left;
                right[i] = runs.back().right;
            }
        }
    }
};

/// Works out the sum a row at a time. It holds the longest run found so far in that row, and skips the pairs of rows
/// whose sum would lie inside it: with solid art, nearly all of them.
class RunJoiner {
public:
    RunJoiner(const RunRows& a, const RunRows& b)
        : m_a(a), m_b(b), m_endsA(a, false), m_endsB(b, true), m_sum(sumBounds(a.bounds(), b.bounds()))
    {
    }

    /// False once the pairs of runs joined in all rows so far are more than `budget`.
    bool joinRow(int y, std::uint64_t budget)
    {
        const PixelBox& a = m_a.bounds();
        const PixelBox& b = m_b.bounds();
        const int first = std::max(a.top, y - b.bottom + 1);
        const int end = std::min(a.bottom, y - b.top + 1);
        m_longest = {};
        // The pairs that reached farthest in the last row, or their neighbors, are likely to do so again.
        for (const int row : {m_leftmostRow, m_rightmostRow, m_leftmostRow + 1, m_rightmostRow + 1}) {
            joinPair(y, std::clamp(row, first, end - 1));
        }
        for (int block = first; block < end && m_work <= budget; block += rowBlock) {
            const int indexA = block - a.top;
            const int indexB = b.bottom - 1 - (y - block);
            if (!reachesOut<rowBlock>(indexA, indexB)) {
                continue;
            }
            for (int i = 0; i < std::min(rowBlock, end - block) && m_work <= budget; ++i) {
                if (reachesOut<1>(indexA + i, indexB + i)) {
                    joinPair(y, block + i);
                }
            }
        }
        m_sum.fill(y, m_longest);
        return m_work <= budget;
    }

    Mask& sum() { return m_sum; }

private:
    template <int count>
    [[nodiscard]] bool reachesOut(int indexA, int indexB) const
    {
        const int* leftA = m_endsA.left.data() + indexA;
        const int* leftB = m_endsB.left.data() + indexB;
        const int* rightA = m_endsA.right.data() + indexA;
        const int* rightB = m_endsB.right.data() + indexB;
        int signs = 0;
        for (int i = 0; i < count; ++i) {
            signs |= (leftA[i] + leftB[i] - m_longest.left) | (m_longest.right + 1 - rightA[i] - rightB[i]);
        }
        return signs < 0;
    }

    void joinPair(int y, int rowA)
    {
        const std::span<const Run> runsA = m_a.row(rowA);
        const std::span<const Run> runsB = m_b.row(y - rowA);
        Run longest = m_longest;
        const auto join = [&](Run a, Run b) {
            Run run{a.left + b.left, a.right + b.right - 1};
            if (run.left <= longest.right && run.right >= longest.left) {
                longest = {std::min(longest.left, run.left), std::max(longest.right, run.right)};
                return;
            }
            if (run.right - run.left > longest.right - longest.left) {
                std::swap(run, longest);
            }
            m_sum.fill(y, run);
            m_work += 3;
        };
        for (const Run a : runsA) {
            for (const Run b : runsB) {
                join(a, b);
            }
        }
        m_work += runsA.size() * runsB.size();
        m_leftmostRow = longest.left < m_longest.left ? rowA : m_leftmostRow;
        m_rightmostRow = longest.right > m_longest.right ? rowA : m_rightmostRow;
        m_longest = longest;
    }

    const RunRows& m_a;
    const RunRows& m_b;
    RowEnds m_endsA;
    RowEnds m_endsB;
    Mask m_sum;
    Run m_longest;
    int m_leftmostRow = 0;
    int m_rightmostRow = 0;
    std::uint64_t m_work = 0;
};

/// About how many pairs of runs can be joined in the time that stamping takes.
std::uint64_t stampingCost(const PixelBox& a, const PixelBox& b)
{
    const std::uint64_t stamps = std::max(a.area(), b.area()) / 8 + 256;
    const PixelBox& stamp = a.area() < b.area() ? a : b;
    return stamps * (stamp.width() / 8 + 2) * (stamp.height() / 128 + 2);
}

} // namespace

std::optional<Mask> sumByRuns(const RunRows& a, const RunRows& b, std::uint64_t budget, const Job& job)
{
    RunJoiner joiner(a, b);
    const PixelBox box = joiner.sum().bounds();
    const int sampleStep = 32;
    for (int y = box.top + sampleStep / 2; y < box.bottom && !job.stopped(); y += sampleStep) {
        if (!joiner.joinRow(y, budget / sampleStep)) {
            return std::nullopt;
        }
    }
    for (int y = box.top; y < box.bottom && !job.stopped(); ++y) {
        if ((y - box.top) % sampleStep != sampleStep / 2) {
            joiner.joinRow(y, std::numeric_limits<std::uint64_t>::max());
        }
    }
    return std::move(joiner.sum());
}

Mask overlappingMoves(const Mask& a, const Mask& b, const Job& job)
{
    const RunRows first(a);
    const RunRows second = RunRows(b).negated();
    if (first.empty() || second.empty()) {
        return {};
    }
    std::optional<Mask> sum = sumByRuns(first, second, stampingCost(first.bounds(), second.bounds()), job);
    return sum ? std::move(*sum) : sumByStamps(first, second, job);
}

} // namespace graze
