#include "pixels/texels.h"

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

} // namespace graze
