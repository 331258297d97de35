#include "io/tga.h"

#include "io/image_layout.h"

#include <algorithm>

namespace graze::app {
namespace {

constexpr std::uint32_t opaqueAlpha = 0xff000000;

int bytesFor(int bits)
{
    return (bits + 7) / 8;
}

bool isColorDepth(int bits)
{
    return bits == 15 || bits == 16 || bits == 24 || bits == 32;
}

std::uint32_t tgaColor(std::uint32_t value, int bits, bool declaresAlpha)
{
    if (bits > 16) {
        return bits == 32 ? value : value | opaqueAlpha;
    }
    const auto channel = [value](int shift) { return ((value >> shift & 31) * 255 + 15) / 31; };
    const bool clear = bits == 16 && declaresAlpha && (value & 0x8000) == 0;
    return (clear ? 0 : opaqueAlpha) | channel(10) << 16 | channel(5) << 8 | channel(0);
}

/// Calls `take(at, count, repeated)` for each run of pixels, in the file's order. False if the file ends too soon.
template <class Take>
bool forEachTgaRun(const TgaHeader& header, std::string_view bytes, Take take)
{
    std::size_t at = header.pixelStart;
    for (std::size_t left = static_cast<std::size_t>(header.width) * header.height; left > 0;) {
        std::size_t count = left;
        bool repeated = false;
        if (header.packed) {
            const std::uint32_t packet = littleEndian(bytes, at++, 1);
            count = std::min<std::size_t>(left, (packet & 127) + 1);
            repeated = packet > 127;
        }
        const std::size_t end = at + (repeated ? 1 : count) * bytesFor(header.pixelBits);
        if (end > bytes.size()) {
            return false;
        }
        take(at, count, repeated);
        at = end;
        left -= count;
    }
    return true;
}

std::optional<std::uint32_t> tgaPixel(const TgaHeader& header, std::string_view bytes, std::size_t at)
{
    const std::uint32_t value = littleEndian(bytes, at, bytesFor(header.pixelBits));
    if (header.kind == TgaHeader::Kind::Color) {
        return tgaColor(value, header.pixelBits, header.declaresAlpha);
    }
    if (header.kind == TgaHeader::Kind::Gray) {
        return (header.pixelBits == 16 ? value >> 8 << 24 : opaqueAlpha) | (value & 255) * 0x010101;
    }
    const std::uint32_t entry = value - header.firstEntry;
    if (entry >= header.entries) {
        return std::nullopt;
    }
    const int size = bytesFor(header.entryBits);
    return tgaColor(littleEndian(bytes, header.paletteStart + entry * size, size), header.entryBits,
                    header.declaresAlpha);
}

void turnUpright(Image& image, const TgaHeader& header)
{
    if (!header.topToBottom) {
        std::reverse(image.pixels.begin(), image.pixels.end());
    }
    // Reversing all pixels has also mirrored each row.
    if (header.rightToLeft == header.topToBottom) {
        for (auto row = image.pixels.begin(); row != image.pixels.end(); row += image.width) {
            std::reverse(row, row + image.width);
        }
    }
}

} // namespace

std::optional<TgaHeader> TgaHeader::read(std::string_view bytes)
{
    constexpr std::size_t headerBytes = 18;
    const auto field = [bytes](std::size_t at, int size = 1) {
        return static_cast<int>(littleEndian(bytes, at, size));
    };
    const int type = field(2) & ~8;
    if (bytes.size() < headerBytes || field(1) > 1 || type < 1 || type > 3) {
        return std::nullopt;
    }
    const bool hasPalette = field(1) == 1;
    TgaHeader header{.kind = static_cast<Kind>(type),
                     .packed = (field(2) & 8) != 0,
                     .width = field(12, 2),
                     .height = field(14, 2),
                     .pixelBits = field(16),
                     .declaresAlpha = (field(17) & 15) != 0,
                     .rightToLeft = (field(17) & 16) != 0,
                     .topToBottom = (field(17) & 32) != 0,
                     .paletteStart = headerBytes + field(0),
                     .firstEntry = littleEndian(bytes, 3, 2),
                     .entries = hasPalette ? littleEndian(bytes, 5, 2) : 0,
                     .entryBits = field(7)};
    header.pixelStart = header.paletteStart + header.entries * bytesFor(header.entryBits);

    const bool depthFits =
        header.kind == Kind::Color ? isColorDepth(header.pixelBits) : header.pixelBits == 8 || header.pixelBits == 16;
    const bool paletteFits = header.kind != Kind::Palette || (hasPalette && isColorDepth(header.entryBits));
    if (!depthFits || !paletteFits || header.width == 0 || header.height == 0) {
        return std::nullopt;
    }
    return header;
}

bool tgaIsWhole(std::string_view bytes)
{
    const auto header = TgaHeader::read(bytes);
    return header && forEachTgaRun(*header, bytes, [](std::size_t, std::size_t, bool) {});
}

std::optional<Image> decodeTga(std::string_view bytes)
{
    const auto header = TgaHeader::read(bytes);
    if (!header) {
        return std::nullopt;
    }
    Image image{header->width, header->height, {}};
    image.pixels.reserve(static_cast<std::size_t>(image.width) * image.height);
    bool valid = true;
    const bool whole = forEachTgaRun(*header, bytes, [&](std::size_t at, std::size_t count, bool repeated) {
        const std::size_t stride = repeated ? 0 : bytesFor(header->pixelBits);
        for (std::size_t i = 0; i < count; ++i) {
            const auto pixel = tgaPixel(*header, bytes, at + i * stride);
            valid = valid && pixel;
            image.pixels.push_back(pixel.value_or(0));
        }
    });
    if (!whole || !valid) {
        return std::nullopt;
    }
    // Some programs fill a channel that they do not declare with zeros; others put real alpha there.
    if (!header->declaresAlpha && std::ranges::all_of(image.pixels, [](std::uint32_t p) { return p >> 24 == 0; })) {
        for (std::uint32_t& pixel : image.pixels) {
            pixel |= opaqueAlpha;
        }
    }
    turnUpright(image, *header);
    return image;
}

} // namespace graze::app
