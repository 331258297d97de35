#include "code/mask_excerpts.h"

#include <algorithm>
#include <bit>

namespace graze {
namespace {

constexpr int longestExcerptSide = 96;

/// The first pixel that both have, or else the middle between them.
std::array<int, 2> whereMasksMeet(const Mask& a, const Mask& b)
{
    const PixelBox shared = common(a.tightBounds(), b.tightBounds());
    for (int y = shared.top; y < shared.bottom; ++y) {
        for (int x = shared.left; x < shared.right; x += 64) {
            if (const std::uint64_t both = a.bitsAt(x, y) & b.bitsAt(x, y); both != 0) {
                return {x + std::countr_zero(both), y};
            }
        }
    }
    return {(shared.left + shared.right) / 2, (shared.top + shared.bottom) / 2};
}

MaskExcerpt excerptAround(const Mask& mask, std::array<int, 2> focus)
{
    const PixelBox tight = mask.tightBounds();
    if (tight.empty()) {
        return {};
    }
    const int width = std::min(tight.width(), longestExcerptSide);
    const int height = std::min(tight.height(), longestExcerptSide);
    const int left = std::clamp(focus[0] - width / 2, tight.left, tight.right - width);
    const int top = std::clamp(focus[1] - height / 2, tight.top, tight.bottom - height);
    MaskExcerpt part{.window = {left, top, left + width, top + height}};
    part.whole = part.window == tight;
    for (int y = top; y < top + height; ++y) {
        std::string& row = part.rows.emplace_back();
        for (int x = left; x < left + width; ++x) {
            row += mask.at(x, y) ? '#' : '.';
        }
    }
    return part;
}

} // namespace

std::array<MaskExcerpt, 2> excerptsOf(const Mask& a, const Mask& b)
{
    const std::array<int, 2> focus = whereMasksMeet(a, b);
    return {excerptAround(a, focus), excerptAround(b, focus)};
}

} // namespace graze
