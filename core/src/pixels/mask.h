#pragma once

#include <graze/asset.h>

#include <algorithm>
#include <cstdint>
#include <span>
#include <vector>

namespace graze {

/// A block of whole pixels. `right` and `bottom` lie just outside it.
struct PixelBox {
    int left = 0;
    int top = 0;
    int right = 0;
    int bottom = 0;

    [[nodiscard]] constexpr int width() const { return std::max(right - left, 0); }
    [[nodiscard]] constexpr int height() const { return std::max(bottom - top, 0); }
    [[nodiscard]] constexpr bool empty() const { return right <= left || bottom <= top; }
    [[nodiscard]] constexpr std::uint64_t area() const { return std::uint64_t(width()) * std::uint64_t(height()); }
    bool operator==(const PixelBox&) const = default;
};

constexpr PixelBox common(const PixelBox& a, const PixelBox& b)
{
    return {std::max(a.left, b.left), std::max(a.top, b.top), std::min(a.right, b.right), std::min(a.bottom, b.bottom)};
}

constexpr PixelBox shifted(const PixelBox& box, int x, int y)
{
    return {box.left + x, box.top + y, box.right + x, box.bottom + y};
}

constexpr PixelBox grown(const PixelBox& box, int by)
{
    return {box.left - by, box.top - by, box.right + by, box.bottom + by};
}

constexpr Box toBox(const PixelBox& box)
{
    return {double(box.left), double(box.top), double(box.right), double(box.bottom)};
}

/// The pixels whose centers lie in `box` or on its edge.
[[nodiscard]] PixelBox pixelsIn(const Box& box);

/// The pixels `left` to `right - 1` of a row.
struct Run {
    int left = 0;
    int right = 0;
    bool operator==(const Run&) const = default;
};

/// Adds a run that starts no earlier than the last one, and joins the two where they meet.
inline void appendRun(std::vector<Run>& runs, Run run)
{
    if (!runs.empty() && run.left <= runs.back().right) {
        runs.back().right = std::max(runs.back().right, run.right);
    } else {
        runs.push_back(run);
    }
}

/// Calls `visit(stretch, runOfA)` with each stretch that both lists have, where the runs of `b` are `slack` wider on
/// each side.
template <class RunOfA, class Visit>
void forEachCommonRun(const std::vector<RunOfA>& a, const std::vector<Run>& b, int slack, Visit visit)
{
    for (std::size_t i = 0, j = 0; i < a.size() && j < b.size();) {
        const Run both{std::max(a[i].left, b[j].left - slack), std::min(a[i].right, b[j].right + slack)};
        if (both.left < both.right) {
            visit(both, a[i]);
        }
        ++(a[i].right < b[j].right + slack ? i : j);
    }
}

/// `count` is from 1 to 64.
constexpr std::uint64_t lowBits(int count)
{
    return ~std::uint64_t{0} >> (64 - count);
}

/// The 64 bits from any `column` on, of a row that `wordAt(index)` gives in words.
template <class WordAt>
std::uint64_t bitsAcrossWords(int column, const WordAt& wordAt)
{
    const int shift = column & 63;
    const std::uint64_t low = wordAt(column >> 6) >> shift;
    return shift == 0 ? low : low | wordAt((column >> 6) + 1) << (64 - shift);
}

/// A bit for each pixel of a block. All coordinates are those of the block, so they start at its corner, not at 0.
class Mask {
public:
    Mask() = default;
    /// With no pixel set.
    explicit Mask(const PixelBox& bounds);

    [[nodiscard]] const PixelBox& bounds() const { return m_bounds; }
    /// Bit 0 of word 0 is the pixel at `bounds().left`. Bits past the right edge are 0. `y` must be in the block.
    [[nodiscard]] std::span<const std::uint64_t> row(int y) const
    {
        return {m_words.data() + std::size_t(y - m_bounds.top) * m_wordsPerRow, std::size_t(m_wordsPerRow)};
    }
    /// False outside the block.
    [[nodiscard]] bool at(int x, int y) const
    {
        if (x < m_bounds.left || x >= m_bounds.right || y < m_bounds.top || y >= m_bounds.bottom) {
            return false;
        }
        const auto column = unsigned(x - m_bounds.left);
        return (row(y)[column / 64] >> (column % 64) & 1) != 0;
    }
    /// The 64 pixels from `x` rightward, with `x` in bit 0. Those outside the block are 0.
    [[nodiscard]] std::uint64_t bitsAt(int x, int y) const;
    /// Replaces `runs` with the set pixels of a row between two columns, from left to right.
    void runsOf(int y, Run columns, std::vector<Run>& runs) const;
    [[nodiscard]] std::uint64_t count() const;
    /// The smallest block that holds all set pixels. Empty if there is none.
    [[nodiscard]] PixelBox tightBounds() const;

    /// What lies outside the block is left out.
    void set(int x, int y) { fill(y, {x, x + 1}); }
    void fill(int y, Run run);

    bool operator==(const Mask&) const = default;

private:
    PixelBox m_bounds;
    int m_wordsPerRow = 0;
    std::vector<std::uint64_t> m_words;
};

/// How many pixels both have, once `b` is moved by (`x`, `y`).
[[nodiscard]] std::uint64_t countShared(const Mask& a, const Mask& b, int x = 0, int y = 0);
[[nodiscard]] bool anyShared(const Mask& a, const Mask& b, int x = 0, int y = 0);

/// The opaque pixels of one frame, before the stretch, with the frame's corner at (0, 0). Empty without pixels.
[[nodiscard]] Mask opaqueMask(const Asset& asset, int frame);

} // namespace graze
