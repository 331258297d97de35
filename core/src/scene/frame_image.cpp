#include <graze/asset.h>

#include <algorithm>

namespace graze {

Image frameImage(const Asset& asset, int frame)
{
    const Art& art = *asset.art;
    if (!art.image) {
        return {};
    }
    const Image& sheet = *art.image;
    const FrameSource source = asset.source(frame);
    const Vec2 size = asset.unstretchedSize();
    Image image{static_cast<int>(std::ceil(size.x)), static_cast<int>(std::ceil(size.y)), {}};
    image.pixels.resize(static_cast<std::size_t>(image.width) * image.height);

    const Color key = art.colorKey.value_or(Color{});
    const auto keyRgb = static_cast<std::uint32_t>(key.red << 16 | key.green << 8 | key.blue);
    const int right = std::min(source.width, image.width - source.offsetX);
    const int bottom = std::min(source.height, image.height - source.offsetY);
    for (int y = std::max(0, -source.offsetY); y < bottom; ++y) {
        for (int x = std::max(0, -source.offsetX); x < right; ++x) {
            const int across = source.upsideDown ? source.width - 1 - x : x;
            const int down = source.upsideDown ? source.height - 1 - y : y;
            const int sheetX = source.x + (source.turned ? source.height - 1 - down : across);
            const int sheetY = source.y + (source.turned ? across : down);
            if (sheetX < 0 || sheetY < 0 || sheetX >= sheet.width || sheetY >= sheet.height) {
                continue;
            }
            const std::uint32_t pixel = sheet.pixels[static_cast<std::size_t>(sheetY) * sheet.width + sheetX];
            if (!art.colorKey || (pixel & 0xffffff) != keyRgb) {
                image.pixels[static_cast<std::size_t>(y + source.offsetY) * image.width + x + source.offsetX] = pixel;
            }
        }
    }
    return image;
}

} // namespace graze
