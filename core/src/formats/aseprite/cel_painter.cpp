#include "formats/aseprite/cel_painter.h"

#include "formats/aseprite/bytes.h"
#include "formats/common/inflate.h"

#include <graze/experimental/cause.h>

#include <algorithm>
#include <bit>

namespace graze::aseprite {
namespace {

constexpr Cause externalTiles{
    "aseprite-external-tiles",
    GRAZE_TEXT("Problem", "The tiles of the layer “%1” are kept in another file, which Graze does not read.")};

/// Exactly `size` bytes. No memory is taken for more than the data could expand to.
std::optional<std::string> unpacked(std::string_view content, bool isDeflated, std::size_t size)
{
    constexpr std::size_t bestDeflation = 1032;
    if (size > content.size() * (isDeflated ? bestDeflation : 1)) {
        return std::nullopt;
    }
    std::optional<std::string> bytes = isDeflated ? inflated(content, size) : std::string(content.substr(0, size));
    return bytes && bytes->size() == size ? std::move(bytes) : std::nullopt;
}

/// A rectangle of pixels as the file stores them, and where it goes.
struct Stamp {
    std::string_view pixels;
    int width = 0;
    int height = 0;
    std::int64_t x = 0;
    std::int64_t y = 0;
    bool flipX = false;
    bool flipY = false;
    bool flipDiagonal = false; ///< Comes before the other two.
};

struct Brush {
    ColorMode colors = ColorMode::Rgba;
    const Palette& palette;
    int transparentIndex = -1;
    BlendMode mode = BlendMode::Normal;
    int opacity = 255;

    [[nodiscard]] std::uint32_t colorAt(std::string_view pixels, std::size_t index) const
    {
        const auto at = [&](int offset) -> int {
            return static_cast<unsigned char>(pixels[index * static_cast<int>(colors) + offset]);
        };
        switch (colors) {
        case ColorMode::Indexed: return at(0) == transparentIndex ? 0 : palette[at(0)];
        case ColorMode::Gray: return Rgba{at(0), at(0), at(0), at(1)}.packed();
        case ColorMode::Rgba: break;
        }
        return Rgba{at(0), at(1), at(2), at(3)}.packed();
    }

    void press(Image& canvas, const Stamp& stamp) const
    {
        const std::int64_t right = std::min<std::int64_t>(stamp.x + stamp.width, canvas.width);
        const std::int64_t bottom = std::min<std::int64_t>(stamp.y + stamp.height, canvas.height);
        const std::int64_t left = std::max<std::int64_t>(stamp.x, 0);
        for (std::int64_t y = std::max<std::int64_t>(stamp.y, 0); y < bottom && left < right; ++y) {
            for (std::int64_t x = left; x < right; ++x) {
                std::int64_t column = stamp.flipX ? stamp.x + stamp.width - 1 - x : x - stamp.x;
                std::int64_t row = stamp.flipY ? stamp.y + stamp.height - 1 - y : y - stamp.y;
                if (stamp.flipDiagonal) {
                    std::swap(column, row);
                }
                if (column < stamp.width && row < stamp.height) {
                    std::uint32_t& pixel = canvas.pixels[y * canvas.width + x];
                    pixel = blend(pixel, colorAt(stamp.pixels, row * stamp.width + column), mode, opacity);
                }
            }
        }
    }
};

void pressTiles(Image& canvas, const Brush& brush, const Cel& cel, const TileBits& bits, Bytes cells,
                const Tileset& tileset, std::string_view tiles)
{
    const std::size_t tileBytes =
        std::size_t{1} * tileset.tileWidth * tileset.tileHeight * static_cast<int>(brush.colors);
    for (std::int64_t row = 0; row < cel.height; ++row) {
        for (std::int64_t column = 0; column < cel.width; ++column) {
            const std::uint32_t cell = Bytes(cells.take(bits.bytes)).dword();
            const std::uint32_t index = (cell & bits.index) >> std::countr_zero(bits.index);
            if (index < tileset.count && (index > 0 || !tileset.zeroIsEmpty)) {
                brush.press(canvas,
                            {tiles.substr(index * tileBytes, tileBytes), tileset.tileWidth, tileset.tileHeight,
                             cel.x + column * tileset.tileWidth, cel.y + row * tileset.tileHeight,
                             (cell & bits.flipX) != 0, (cell & bits.flipY) != 0, (cell & bits.flipDiagonal) != 0});
            }
        }
    }
}

} // namespace

double CelPainter::cost(int layer, const Cel& cel) const
{
    const double size = 1.0 * cel.width * cel.height;
    const auto tileset = m_document.tilesets.find(m_document.layers[layer].tileset);
    if (!cel.tiles || tileset == m_document.tilesets.end()) {
        return size;
    }
    const double covered = size * tileset->second.tileWidth * tileset->second.tileHeight;
    return size + std::min(covered, 1.0 * m_document.width * m_document.height);
}

Result<void> CelPainter::draw(Image& canvas, int frame, int layer, BlendMode mode, int opacity)
{
    const Layer& owner = m_document.layers[layer];
    const Cel& cel = m_document.frames[frame].cels.at(layer);
    const std::size_t cellBytes = cel.tiles ? cel.tiles->bytes : static_cast<int>(m_document.mode);
    const std::optional<std::string> content =
        unpacked(cel.content, cel.isDeflated, cellBytes * cel.width * cel.height);
    if (!content) {
        return tl::unexpected(damageIn(frame));
    }
    const Brush brush{m_document.mode, *m_document.frames[frame].palette,
                      owner.isBackground ? -1 : m_document.transparentIndex, mode, opacity};
    if (!cel.tiles) {
        brush.press(canvas, {*content, cel.width, cel.height, cel.x, cel.y});
        return {};
    }
    const Result<const std::string*> tiles = tilesOf(owner, frame);
    if (!tiles) {
        return tl::unexpected(tiles.error());
    }
    pressTiles(canvas, brush, cel, *cel.tiles, Bytes(*content), m_document.tilesets.at(owner.tileset), **tiles);
    return {};
}

Result<const std::string*> CelPainter::tilesOf(const Layer& layer, int frame)
{
    if (const auto known = m_tiles.find(layer.tileset); known != m_tiles.end()) {
        return &known->second;
    }
    const auto found = m_document.tilesets.find(layer.tileset);
    if (found == m_document.tilesets.end()) {
        return tl::unexpected(damageIn(frame));
    }
    const Tileset& tileset = found->second;
    if (tileset.content.empty() && tileset.count > 0) {
        return refusal(externalTiles, {layer.name});
    }
    const std::size_t pixels = std::size_t{tileset.count} * tileset.tileWidth * tileset.tileHeight;
    std::optional<std::string> tiles =
        pixels == 0 ? "" : unpacked(tileset.content, true, pixels * static_cast<int>(m_document.mode));
    if (!tiles) {
        return tl::unexpected(damageIn(frame));
    }
    return &(m_tiles[layer.tileset] = std::move(*tiles));
}

} // namespace graze::aseprite
