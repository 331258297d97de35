#pragma once

#include "pixels/mask.h"

#include <cstddef>

namespace graze {

/// One frame's pixels before the stretch, read in place from the asset's image, which must be there and outlive it.
class Texels {
public:
    Texels(const Asset& asset, int frame);

    /// The part of the frame that the image holds. The rest is transparent.
    [[nodiscard]] const PixelBox& bounds() const { return m_bounds; }
    /// The pixel must lie in `bounds()`.
    [[nodiscard]] bool opaque(int x, int y) const { return isOpaque(m_pixels[m_origin + x * m_stepX + y * m_stepY]); }
    /// Up to 64 pixels from `x` rightward, with `x` in bit 0. They must lie in `bounds()`.
    [[nodiscard]] std::uint64_t opaqueBits(int x, int y, int count) const;

    bool operator==(const Texels&) const = default;

private:
    [[nodiscard]] bool isOpaque(std::uint32_t pixel) const
    {
        return (int(int(pixel >> 24) >= m_threshold) & int((pixel & 0xffffff) != m_key)) != 0;
    }

    const std::uint32_t* m_pixels;
    int m_threshold;
    std::uint32_t m_key = 0xffffffff; ///< As made, it matches no color.
    PixelBox m_bounds;
    std::ptrdiff_t m_origin = 0;
    std::ptrdiff_t m_stepX = 0;
    std::ptrdiff_t m_stepY = 0;
};

} // namespace graze
