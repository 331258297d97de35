#include "io/image_layout.h"

#include "io/tga.h"

#include <algorithm>
#include <cstdlib>

namespace graze::app {
namespace {

std::uint32_t byteAt(std::string_view bytes, std::size_t at)
{
    return at < bytes.size() ? static_cast<unsigned char>(bytes[at]) : 0U;
}

bool pngIsWhole(std::string_view bytes)
{
    constexpr std::size_t chunkFraming = 12; // Length, type and checksum.
    for (std::size_t at = 8; at + chunkFraming <= bytes.size(); at += chunkFraming + bigEndian(bytes, at, 4)) {
        if (bytes.substr(at + 4, 4) == "IEND") {
            return true;
        }
    }
    return false;
}

/// Segments are skipped by their length, since a thumbnail inside one has an end marker of its own.
bool jpegIsWhole(std::string_view bytes)
{
    constexpr std::uint32_t endOfImage = 0xd9;
    for (std::size_t at = bytes.find('\xff', 2); at < bytes.size(); at = bytes.find('\xff', at)) {
        const std::uint32_t marker = byteAt(bytes, at + 1);
        if (marker == endOfImage) {
            return true;
        }
        const bool hasLength = marker >= 0xc0 && marker != 0xff && (marker < 0xd0 || marker > endOfImage);
        at += hasLength ? 2 + bigEndian(bytes, at + 2, 2) : 1;
    }
    return false;
}

std::size_t gifPaletteBytes(std::uint32_t flags)
{
    return (flags & 0x80) != 0 ? std::size_t{6} << (flags & 7) : 0;
}

/// Old programs often leave out the trailer, so the file may end after any whole picture.
bool gifIsWhole(std::string_view bytes)
{
    bool afterPicture = false;
    std::size_t at = firstGifBlock(bytes);
    while (at < bytes.size()) {
        if (bytes[at] != ',' && bytes[at] != '!') {
            return true;
        }
        afterPicture = bytes[at] == ',';
        at = endOfGifBlock(bytes, at);
    }
    return afterPicture && at == bytes.size();
}

bool bmpIsWhole(std::string_view bytes)
{
    const std::uint64_t headerBytes = littleEndian(bytes, 14, 4);
    const std::uint64_t start = littleEndian(bytes, 10, 4);
    if (bytes.size() < 14 + headerBytes || bytes.size() < start) {
        return false;
    }
    const bool oldHeader = headerBytes == 12;
    const std::uint32_t compression = oldHeader ? 0 : littleEndian(bytes, 30, 4);
    if (compression == 1 || compression == 2) {
        return start + littleEndian(bytes, 34, 4) <= bytes.size();
    }
    const std::uint64_t width = littleEndian(bytes, 18, oldHeader ? 2 : 4);
    const std::int64_t height =
        static_cast<std::int32_t>(oldHeader ? littleEndian(bytes, 20, 2) : littleEndian(bytes, 22, 4));
    const std::uint64_t rowBytes = (width * littleEndian(bytes, oldHeader ? 24 : 28, 2) + 31) / 32 * 4;
    return rowBytes == 0 || (bytes.size() - start) / rowBytes >= static_cast<std::uint64_t>(std::abs(height));
}

} // namespace

std::uint32_t littleEndian(std::string_view bytes, std::size_t at, int size)
{
    std::uint32_t value = 0;
    for (int i = 0; i < size; ++i) {
        value |= byteAt(bytes, at + i) << (8 * i);
    }
    return value;
}

std::uint32_t bigEndian(std::string_view bytes, std::size_t at, int size)
{
    std::uint32_t value = 0;
    for (int i = 0; i < size; ++i) {
        value = value << 8 | byteAt(bytes, at + i);
    }
    return value;
}

std::size_t firstGifBlock(std::string_view bytes)
{
    return 13 + gifPaletteBytes(byteAt(bytes, 10));
}

std::size_t endOfGifBlock(std::string_view bytes, std::size_t at)
{
    at += byteAt(bytes, at) == ',' ? 11 + gifPaletteBytes(byteAt(bytes, at + 9)) : 2;
    while (byteAt(bytes, at) != 0) {
        at += 1 + byteAt(bytes, at);
    }
    return at + 1;
}

std::string_view webPChunks(std::string_view bytes)
{
    bytes = bytes.substr(0, std::size_t{8} + littleEndian(bytes, 4, 4));
    return bytes.substr(std::min<std::size_t>(12, bytes.size()));
}

RiffChunk takeRiffChunk(std::string_view& chunks)
{
    const std::size_t size = littleEndian(chunks, 4, 4);
    const RiffChunk chunk{chunks.substr(0, 4), chunks.substr(std::min<std::size_t>(8, chunks.size()), size)};
    chunks.remove_prefix(std::min(8 + size + size % 2, chunks.size()));
    return chunk;
}

ImageKind imageKindOf(std::string_view bytes)
{
    if (bytes.starts_with("\x89PNG")) {
        return ImageKind::Png;
    }
    if (bytes.starts_with("\xff\xd8\xff")) {
        return ImageKind::Jpeg;
    }
    if (bytes.starts_with("GIF8")) {
        return ImageKind::Gif;
    }
    if (bytes.starts_with("RIFF") && bytes.size() >= 12 && bytes.substr(8, 4) == "WEBP") {
        return ImageKind::WebP;
    }
    if (bytes.starts_with("BM") && littleEndian(bytes, 14, 4) <= 124) {
        return ImageKind::Bmp;
    }
    return TgaHeader::read(bytes) ? ImageKind::Tga : ImageKind::Unknown;
}

bool isTruncated(ImageKind kind, std::string_view bytes)
{
    switch (kind) {
    case ImageKind::Png: return !pngIsWhole(bytes);
    case ImageKind::Jpeg: return !jpegIsWhole(bytes);
    case ImageKind::Gif: return !gifIsWhole(bytes);
    case ImageKind::WebP: return std::uint64_t{8} + littleEndian(bytes, 4, 4) > bytes.size();
    case ImageKind::Bmp: return !bmpIsWhole(bytes);
    case ImageKind::Tga: return !tgaIsWhole(bytes);
    case ImageKind::Unknown: break;
    }
    return false;
}

} // namespace graze::app
