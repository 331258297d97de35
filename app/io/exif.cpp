#include "io/exif.h"

#include <utility>

namespace graze::app {
namespace {

constexpr std::string_view exifMark{"Exif\0\0", 6};

/// The EXIF data, or nothing.
std::string_view exifBlock(ImageKind kind, std::string_view bytes)
{
    if (kind == ImageKind::Jpeg) {
        constexpr std::uint32_t application1 = 0xffe1;
        constexpr std::uint32_t startOfScan = 0xffda;
        for (std::size_t at = 2; at + 4 < bytes.size() && bigEndian(bytes, at, 2) != startOfScan;) {
            const std::size_t size = bigEndian(bytes, at + 2, 2);
            if (bigEndian(bytes, at, 2) == application1 && bytes.substr(at + 4).starts_with(exifMark)) {
                return bytes.substr(at + 4, size);
            }
            at += bytes[at + 1] == '\xff' ? 1 : 2 + size;
        }
    } else if (kind == ImageKind::Png) {
        for (std::size_t at = 8; at + 8 < bytes.size(); at += std::size_t{12} + bigEndian(bytes, at, 4)) {
            if (bytes.substr(at + 4, 4) == "eXIf") {
                return bytes.substr(at + 8, bigEndian(bytes, at, 4));
            }
        }
    } else if (kind == ImageKind::WebP) {
        for (std::string_view rest = webPChunks(bytes); !rest.empty();) {
            if (const RiffChunk chunk = takeRiffChunk(rest); chunk.type == "EXIF") {
                return chunk.data;
            }
        }
    }
    return {};
}

} // namespace

int exifOrientation(ImageKind kind, std::string_view bytes)
{
    constexpr std::uint32_t orientationTag = 0x0112;
    constexpr std::size_t entryBytes = 12;
    std::string_view tiff = exifBlock(kind, bytes);
    tiff.remove_prefix(tiff.starts_with(exifMark) ? exifMark.size() : 0);
    const auto number = tiff.starts_with("II") ? littleEndian : bigEndian;
    const std::size_t directory = number(tiff, 4, 4);
    for (std::size_t entry = 0; entry < number(tiff, directory, 2); ++entry) {
        const std::size_t at = directory + 2 + entry * entryBytes;
        if (number(tiff, at, 2) == orientationTag) {
            const std::uint32_t orientation = number(tiff, at + 8, 2);
            return orientation >= 1 && orientation <= 8 ? static_cast<int>(orientation) : 1;
        }
    }
    return 1;
}

Image turnedUpright(const Image& stored, int orientation)
{
    const bool mirrorsX = orientation == 2 || orientation == 3 || orientation == 7 || orientation == 8;
    const bool mirrorsY = orientation == 3 || orientation == 4 || orientation == 6 || orientation == 7;
    const bool swapsAxes = orientation >= 5;
    Image upright = stored;
    if (swapsAxes) {
        std::swap(upright.width, upright.height);
    }
    for (int y = 0; y < stored.height; ++y) {
        for (int x = 0; x < stored.width; ++x) {
            const std::size_t column = mirrorsX ? stored.width - 1 - x : x;
            const std::size_t row = mirrorsY ? stored.height - 1 - y : y;
            upright.pixels[swapsAxes ? column * upright.width + row : row * upright.width + column] =
                stored.pixels[static_cast<std::size_t>(y) * stored.width + x];
        }
    }
    return upright;
}

} // namespace graze::app
