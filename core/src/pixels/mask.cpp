#include "pixels/mask.h"

#include "pixels/texels.h"

#include <bit>

namespace graze {
namespace {

/// Calls `visit` with each word of pixels that both have, until it returns false. Returns whether it got to the end.
template <class Visit>
bool forEachSharedWord(const Mask& a, const Mask& b, int moveX, int moveY, Visit visit)
{
    const PixelBox shared = common(a.bounds(), shifted(b.bounds(), moveX, moveY));
    for (int y = shared.top; y < shared.bottom; ++y) {
        for (int x = shared.left; x < shared.right; x += 64) {
            if (!visit(a.bitsAt(x, y) & b.bitsAt(x - moveX, y - moveY))) {
                return false;
            }
        }
    }
    return true;
}

} // namespace

PixelBox pixelsIn(const Box& box)
{
    // Beyond every valid sprite, and near enough for a difference of two to fit an `int`.
    const auto whole = [](double value) { return int(std::clamp(value, -1e9, 1e9)); };
    return {whole(std::ceil(box.left - 0.5)), whole(std::ceil(box.top - 0.5)), whole(std::floor(box.right + 0.5)),
            whole(std::floor(box.bottom + 0.5))};
}

Mask::Mask(const PixelBox& bounds)
    : m_bounds(bounds), m_wordsPerRow((bounds.width() + 63) / 64), m_words(std::size_t(m_wordsPerRow) * bounds.height())
{
}

std::uint64_t Mask::bitsAt(int x, int y) const
{
    if (y < m_bounds.top || y >= m_bounds.bottom) {
        return 0;
    }
    const std::span<const std::uint64_t> words = row(y);
    return bitsAcrossWords(x - m_bounds.left,
                           [&](int index) { return index >= 0 && index < m_wordsPerRow ? words[index] : 0; });
}

void Mask::runsOf(int y, Run columns, std::vector<Run>& runs) const
{
    runs.clear();
    const int right = std::min(columns.right, m_bounds.right);
    for (int x = std::max(columns.left, m_bounds.left); x < right;) {
        const std::uint64_t bits = bitsAt(x, y);
        if ((bits & 1) == 0) {
            x += std::countr_zero(bits);
            continue;
        }
        const int end = std::min(x + std::countr_one(bits), right);
        appendRun(runs, {x, end});
        x = end;
    }
}

std::uint64_t Mask::count() const
{
    std::uint64_t total = 0;
    for (const std::uint64_t word : m_words) {
        total += std::popcount(word);
    }
    return total;
}

PixelBox Mask::tightBounds() const
{
    PixelBox tight{m_bounds.right, m_bounds.bottom, m_bounds.left, m_bounds.top};
    for (int y = m_bounds.top; y < m_bounds.bottom; ++y) {
        int x = m_bounds.left;
        for (const std::uint64_t word : row(y)) {
            if (word != 0) {
                tight = {std::min(tight.left, x + std::countr_zero(word)), std::min(tight.top, y),
                         std::max(tight.right, x + 64 - std::countl_zero(word)), y + 1};
            }
            x += 64;
        }
    }
    return m_bounds.empty() || tight.empty() ? PixelBox{} : tight;
}

void Mask::fill(int y, Run run)
{
    if (y < m_bounds.top || y >= m_bounds.bottom) {
        return;
    }
    std::uint64_t* words = m_words.data() + std::size_t(y - m_bounds.top) * m_wordsPerRow;
    const int end = std::min(run.right, m_bounds.right) - m_bounds.left;
    for (int column = std::max(run.left, m_bounds.left) - m_bounds.left; column < end;) {
        const int count = std::min(64 - column % 64, end - column);
        words[column / 64] |= lowBits(count) << (column % 64);
        column += count;
    }
}

std::uint64_t countShared(const Mask& a, const Mask& b, int x, int y)
{
    std::uint64_t total = 0;
    forEachSharedWord(a, b, x, y, [&](std::uint64_t word) {
        total += std::popcount(word);
        return true;
    });
    return total;
}

bool anyShared(const Mask& a, const Mask& b, int x, int y)
{
    return !forEachSharedWord(a, b, x, y, [](std::uint64_t word) { return word == 0; });
}

Mask opaqueMask(const Asset& asset, int frame)
{
    if (!asset.art->image) {
        return {};
    }
    const Texels texels(asset, frame);
    const Vec2 size = asset.unstretchedSize();
    Mask mask({0, 0, int(std::ceil(size.x)), int(std::ceil(size.y))});
    const PixelBox& stored = texels.bounds();
    for (int y = stored.top; y < stored.bottom; ++y) {
        for (int x = stored.left; x < stored.right; ++x) {
            const int start = x;
            while (x < stored.right && texels.opaque(x, y)) {
                ++x;
            }
            mask.fill(y, {start, x});
        }
    }
    return mask;
}

} // namespace graze
