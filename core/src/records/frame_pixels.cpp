#include "records/frame_pixels.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <cstring>
#include <utility>

namespace graze {

FramePixels::FramePixels(const Asset& asset, int frame, std::optional<Color> colorKey)
    : m_pixels(asset.art->image->pixels.data())
{
    const Image& image = *asset.art->image;
    const FrameSource source = asset.source(frame);
    const int roomRight = image.width - source.x;
    const int roomBelow = image.height - source.y;

    // First from the corner of the stored pixels, once they are upright.
    m_origin = std::ptrdiff_t{source.y} * image.width + source.x;
    m_yStep = image.width;
    right = std::min(source.width, source.turned ? roomBelow : roomRight);
    bottom = source.turned ? source.height : std::min(source.height, roomBelow);
    if (source.turned) {
        top = std::max(source.height - roomRight, 0);
        m_origin += source.height - 1;
        m_xStep = image.width;
        m_yStep = -1;
    }
    if (source.upsideDown) {
        m_origin += (source.width - 1) * m_xStep + (source.height - 1) * m_yStep;
        m_xStep = -m_xStep;
        m_yStep = -m_yStep;
        left = source.width - std::exchange(right, source.width - left);
        top = source.height - std::exchange(bottom, source.height - top);
    }

    const Vec2 size = asset.unstretchedSize();
    m_origin -= source.offsetX * m_xStep + source.offsetY * m_yStep;
    left = std::max(left + source.offsetX, 0);
    top = std::max(top + source.offsetY, 0);
    right = std::min(right + source.offsetX, static_cast<int>(std::ceil(size.x)));
    bottom = std::min(bottom + source.offsetY, static_cast<int>(std::ceil(size.y)));
    if (left >= right || top >= bottom) {
        left = top = right = bottom = 0;
    }
    if (colorKey) {
        m_key = static_cast<std::uint32_t>(colorKey->red << 16 | colorKey->green << 8 | colorKey->blue);
    }
}

void FramePixels::readRow(int y, std::uint32_t* row) const
{
    const std::uint32_t* first = m_pixels + (m_origin + left * m_xStep + y * m_yStep);
    const int width = right - left;
    int x = 0;
    // Blocks of a fixed size become vector instructions.
    constexpr int blockSize = 8;
    for (; m_xStep == 1 && x + blockSize <= width; x += blockSize) {
        std::array<std::uint32_t, blockSize> block{};
        std::memcpy(block.data(), first + x, sizeof(block));
        for (std::uint32_t& pixel : block) {
            pixel = shown(pixel);
        }
        std::memcpy(row + x, block.data(), sizeof(block));
    }
    for (; x < width; ++x) {
        row[x] = shown(first[x * m_xStep]);
    }
}

} // namespace graze
