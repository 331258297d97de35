#pragma once

#include <graze/asset.h>

#include <cstddef>
#include <cstdint>

namespace graze {

/// The pixels of one frame, read where they lie in the asset's image, which must outlive this. Coordinates are the
/// frame's, before the stretch. A pixel that does not show is 0.
class FramePixels {
public:
    /// The asset has its image. `colorKey` counts instead of the asset's own.
    FramePixels(const Asset& asset, int frame, std::optional<Color> colorKey);

    /// The part of the frame that the image covers. `right` and `bottom` are just outside it.
    int left = 0;
    int top = 0;
    int right = 0;
    int bottom = 0;

    [[nodiscard]] std::uint32_t at(int x, int y) const
    {
        const bool isInside = x >= left && x < right && y >= top && y < bottom;
        return isInside ? shown(m_pixels[m_origin + x * m_xStep + y * m_yStep]) : 0;
    }

    /// Writes the pixels from `left` to `right` of a row from `top` to `bottom`.
    void readRow(int y, std::uint32_t* row) const;

private:
    [[nodiscard]] std::uint32_t shown(std::uint32_t pixel) const
    {
        const std::uint32_t visible = pixel >> 24 == 0 ? 0 : pixel;
        return (pixel & 0xffffff) == m_key ? 0 : visible;
    }

    const std::uint32_t* m_pixels = nullptr;
    std::ptrdiff_t m_origin = 0; ///< Where the frame's corner would lie.
    std::ptrdiff_t m_xStep = 1;
    std::ptrdiff_t m_yStep = 0;
    std::uint32_t m_key = ~0U;
};

} // namespace graze
