#include "pixels/texels.h"

#include <graze/experimental/prefetch.h>

namespace graze {

Texels::Texels(const Asset& asset, int frame)
    : m_pixels(asset.art->image->pixels.data()), m_threshold(asset.art->alphaThreshold)
{
    if (const std::optional<Color>& key = asset.art->colorKey) {
        m_key = std::uint32_t(key->red << 16 | key->green << 8 | key->blue);
    }
    const Image& sheet = *asset.art->image;
    const FrameSource source = asset.source(frame);
    const std::ptrdiff_t pitch = sheet.width;

    // Both are measured from the corner of the upright source rectangle.
    PixelBox wholeSheet;
    if (source.turned) {
        const int end = source.x + source.height;
        wholeSheet = {-source.y, end - sheet.width, sheet.height - source.y, end};
        m_origin = source.y * pitch + end - 1;
        m_stepX = pitch;
        m_stepY = -1;
    } else {
        wholeSheet = {-source.x, -source.y, sheet.width - source.x, sheet.height - source.y};
        m_origin = source.y * pitch + source.x;
        m_stepX = 1;
        m_stepY = pitch;
    }
    if (source.upsideDown) {
        wholeSheet = {source.width - wholeSheet.right, source.height - wholeSheet.bottom,
                      source.width - wholeSheet.left, source.height - wholeSheet.top};
        m_origin += (source.width - 1) * m_stepX + (source.height - 1) * m_stepY;
        m_stepX = -m_stepX;
        m_stepY = -m_stepY;
    }
    const PixelBox stored = common(wholeSheet, {0, 0, source.width, source.height});

    const Vec2 size = asset.unstretchedSize();
    m_origin -= source.offsetX * m_stepX + source.offsetY * m_stepY;
    m_bounds =
        common(shifted(stored, source.offsetX, source.offsetY), pixelsIn({0, 0, std::ceil(size.x), std::ceil(size.y)}));
}

std::uint64_t Texels::opaqueBits(int x, int y, int count) const
{
    const std::uint32_t* first = m_pixels + (m_origin + x * m_stepX + y * m_stepY);
    if (count == 64 && m_stepX == 1) {
        // Rows are read one below the other, too far apart for the processor to see the next one coming.
        for (int i = 0; i < 64 && y + 8 < m_bounds.bottom; i += 16) {
            prefetch(first + 8 * m_stepY + i);
        }
        // Most rows are all of one kind, and compilers turn this count into vector instructions.
        int set = 0;
        for (int i = 0; i < 64; ++i) {
            set += int(isOpaque(first[i]));
        }
        if (set % 64 == 0) {
            return set == 0 ? 0 : lowBits(64);
        }
    }
    std::uint64_t bits = 0;
    for (int i = 0; i < count; ++i) {
        bits |= std::uint64_t(isOpaque(first[i * m_stepX])) << i;
    }
    return bits;
}

} // namespace graze
