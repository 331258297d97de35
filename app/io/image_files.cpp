#include "io/image_files.h"

#include "io/animation.h"
#include "io/exif.h"
#include "io/image_layout.h"
#include "io/png_decoder.h"
#include "io/tga.h"

#include <graze/art.h>
#include <graze/experimental/cause.h>
#include <graze/experimental/other_kinds.h>
#include <graze/experimental/paths.h>
#include <graze/limits.h>

#include <QBuffer>
#include <QFile>
#include <QFileInfo>
#include <QImageReader>
#include <QLoggingCategory>
#include <QtEndian>

#include <stb_image.h>

#include <algorithm>
#include <cstring>
#include <memory>
#include <mutex>

namespace graze::app {
namespace {

constexpr Cause imageMissing{"missing-image", GRAZE_TEXT("Problem", "The image “%1” was not found.")};
constexpr Cause imageUnreadable{"unreadable-image", GRAZE_TEXT("Problem", "The image “%1” cannot be opened.")};
constexpr Cause imageUnknown{"not-an-image",
                             GRAZE_TEXT("Problem", "“%1” is not a PNG, TGA, BMP, GIF, JPEG or WebP image.")};
constexpr Cause imageTruncated{"truncated-image",
                               GRAZE_TEXT("Problem", "The image “%1” is truncated: the file ends too soon.")};
constexpr Cause imageDamaged{"damaged-image", GRAZE_TEXT("Problem", "The image “%1” is damaged.")};
constexpr Cause imageTooLarge{"image-too-large",
                              GRAZE_TEXT("Problem", "The image “%1” is %2 × %3 px. The limit is %4 px a side.")};
constexpr Cause imageFileTooLarge{"image-file-too-large",
                                  GRAZE_TEXT("Problem", "The image “%1” is larger than the limit of %2 MiB.")};
constexpr Cause imageOutOfMemory{"image-out-of-memory",
                                 GRAZE_TEXT("Problem", "There is not enough memory for the image “%1”.")};
constexpr Cause imagePluginMissing{
    "image-plugin-missing", GRAZE_TEXT("Problem", "The image “%1” needs Qt's plugin for %2, which is not installed.")};
constexpr Cause animationTooLarge{
    "animation-too-large",
    GRAZE_TEXT("Problem", "The frames of the image “%1” together hold more than the limit of %2 pixels.")};

QByteArray qtFormatOf(ImageKind kind)
{
    switch (kind) {
    case ImageKind::Jpeg: return "jpeg";
    case ImageKind::Gif: return "gif";
    case ImageKind::WebP: return "webp";
    default: return "bmp";
    }
}

Result<void> checkImageSize(const std::string& path, QSize size)
{
    if (size.width() > limits::imageSide || size.height() > limits::imageSide) {
        return refusal(imageTooLarge, {path, std::to_string(size.width()), std::to_string(size.height()),
                                       std::to_string(limits::imageSide)});
    }
    if (size.isEmpty()) {
        return refusal(imageDamaged, {path});
    }
    return {};
}

/// The size by the header alone, where Qt would refuse a huge one without telling it.
std::optional<QSize> declaredSize(ImageKind kind, std::string_view bytes)
{
    if (kind == ImageKind::Png && bytes.size() >= 24) {
        return QSize(qFromBigEndian<qint32>(&bytes[16]), qFromBigEndian<qint32>(&bytes[20]));
    }
    if (kind == ImageKind::Bmp && bytes.size() >= 26 && littleEndian(bytes, 14, 4) > 12) {
        const auto height = qFromLittleEndian<qint32>(&bytes[22]);
        return QSize(qFromLittleEndian<qint32>(&bytes[18]), std::abs(std::max(height, -INT_MAX)));
    }
    if (const auto header = kind == ImageKind::Tga ? TgaHeader::read(bytes) : std::nullopt) {
        return QSize(header->width, header->height);
    }
    return std::nullopt;
}

Image blankImage(QSize size)
{
    return {size.width(), size.height(),
            std::vector<std::uint32_t>(static_cast<std::size_t>(size.width()) * size.height())};
}

/// Converts a strip at a time, so that a large picture is not held three times over. 16-bit channels are rounded.
void copyPixels(const QImage& from, Image& to)
{
    constexpr int stripRows = 256;
    for (int top = 0; top < to.height; top += stripRows) {
        const int rows = std::min(stripRows, to.height - top);
        const QImage strip = from.copy(0, top, to.width, rows).convertToFormat(QImage::Format_ARGB32);
        if (strip.isNull()) {
            throw std::bad_alloc();
        }
        std::memcpy(&to.pixels[static_cast<std::size_t>(top) * to.width], strip.constBits(), strip.sizeInBytes());
    }
}

Result<Image> decodeWithQt(const std::string& path, ImageKind kind, const QByteArray& bytes)
{
    static std::once_flag once;
    std::call_once(once, [] {
        QImageReader::setAllocationLimit(0); // The limit on a side takes its place.
        QLoggingCategory::setFilterRules(QStringLiteral("qt.gui.imageio*=false\nqt.gui.icc=false"));
    });

    QBuffer buffer;
    // Newer Qt refuses a WebP file of fewer bytes than this. What follows the file's end is not read.
    constexpr qsizetype leastWebPBytes = 40;
    buffer.setData(kind == ImageKind::WebP ? bytes.leftJustified(leastWebPBytes, '\0') : bytes);
    QImageReader reader(&buffer, qtFormatOf(kind));
    if (!QImageReader::supportedImageFormats().contains(reader.format())) {
        return refusal(imagePluginMissing, {path, reader.format().toStdString()});
    }
    const QSize size = reader.size();
    if (auto fits = checkImageSize(path, size); !fits) {
        return tl::unexpected(fits.error());
    }
    Image image = blankImage(size);
    // Qt decodes straight into this memory where the file's format is the same.
    auto* memory = reinterpret_cast<uchar*>(image.pixels.data());
    const auto format = reader.imageFormat() == QImage::Format_RGB32 ? QImage::Format_RGB32 : QImage::Format_ARGB32;
    QImage decoded(memory, image.width, image.height, format);
    if (!reader.read(&decoded) || decoded.size() != size) {
        return refusal(imageDamaged, {path});
    }
    if (decoded.constBits() != memory) {
        copyPixels(decoded, image);
    }
    return image;
}

/// Qt drops the alpha of a 32-bit BMP with the common header, and leaves a 16-bit BMP short of full brightness.
bool qtMisreads(ImageKind kind, std::string_view bytes)
{
    const std::uint32_t bits = littleEndian(bytes, 28, 2);
    return kind == ImageKind::Bmp && littleEndian(bytes, 14, 4) > 12 && (bits == 16 || bits == 32);
}

std::optional<Image> decodeWithStb(std::string_view bytes)
{
    QSize size;
    const std::unique_ptr<stbi_uc, void (*)(void*)> rgba(
        stbi_load_from_memory(reinterpret_cast<const stbi_uc*>(bytes.data()), static_cast<int>(bytes.size()),
                              &size.rwidth(), &size.rheight(), nullptr, 4),
        stbi_image_free);
    if (!rgba) {
        return std::nullopt;
    }
    Image image = blankImage(size);
    copyPixels(QImage(rgba.get(), image.width, image.height, QImage::Format_RGBA8888), image);
    return image;
}

Result<Image> decodeBytes(const std::string& path, const QByteArray& data)
{
    const std::string_view bytes(data.constData(), data.size());
    const ImageKind kind = imageKindOf(bytes);
    if (kind == ImageKind::Unknown) {
        return tl::unexpected(adviceOn(bytes, path).value_or(Problem{imageUnknown, {path}}));
    }
    if (const auto size = declaredSize(kind, bytes)) {
        if (auto fits = checkImageSize(path, *size); !fits) {
            return tl::unexpected(fits.error());
        }
    }
    if (isTruncated(kind, bytes)) {
        return refusal(imageTruncated, {path});
    }
    if (kind == ImageKind::Tga || kind == ImageKind::Png) {
        auto image = kind == ImageKind::Tga ? decodeTga(bytes) : decodePng(bytes);
        return image ? Result<Image>(std::move(*image)) : refusal(imageDamaged, {path});
    }
    if (auto image = qtMisreads(kind, bytes) ? decodeWithStb(bytes) : std::nullopt) {
        return std::move(*image);
    }
    return decodeWithQt(path, kind, data);
}

Result<void> checkAnimationSize(const std::string& path, const AnimationLayout& layout)
{
    double pixels = 0;
    for (const Patch& patch : layout.patches) {
        pixels += 1.0 * patch.place.width() * patch.place.height();
    }
    if (pixels > limits::layerPixels) {
        return refusal(animationTooLarge, {path, std::to_string(limits::layerPixels)});
    }
    return checkImageSize(path, layout.canvas).and_then([&] {
        return checkFrameGrid(layout.canvas.width(), layout.canvas.height(), layout.patches.size());
    });
}

Result<ImageFrames> decodeAllFrames(const std::string& path, const QByteArray& data)
{
    const std::string_view bytes(data.constData(), data.size());
    const ImageKind kind = imageKindOf(bytes);
    const AnimationLayout layout = isTruncated(kind, bytes) ? AnimationLayout() : animationLayoutOf(kind, bytes);
    if (layout.patches.size() > 1) {
        const auto decode = [&](const Patch& patch) {
            return decodeBytes(path, fileOfPatch(kind, bytes, layout, patch));
        };
        return checkAnimationSize(path, layout).and_then([&] { return composeAnimation(layout, decode); });
    }
    return decodeBytes(path, data).map([&](Image stored) {
        const int orientation = exifOrientation(kind, bytes);
        ImageFrames frames{.wasTurned = orientation != 1};
        frames.pictures.push_back(frames.wasTurned ? turnedUpright(stored, orientation) : std::move(stored));
        return frames;
    });
}

Result<int> orientationOf(const std::string&, const QByteArray& data)
{
    const std::string_view bytes(data.constData(), data.size());
    return exifOrientation(imageKindOf(bytes), bytes);
}

Result<std::size_t> frameCountOf(const std::string&, const QByteArray& data)
{
    const std::string_view bytes(data.constData(), data.size());
    return animationLayoutOf(imageKindOf(bytes), bytes).patches.size();
}

/// What `decode` makes of the file's path and bytes.
template <class Decoded>
Result<Decoded> decodeFile(const std::string& path, Result<Decoded> (*decode)(const std::string&, const QByteArray&))
{
    const QFileInfo info(QString::fromStdString(path));
    if (!info.exists()) {
        return refusal(imageMissing, {path});
    }
    QFile file(info.filePath());
    if (!info.isFile() || !file.open(QIODevice::ReadOnly)) {
        return refusal(imageUnreadable, {path});
    }
    if (static_cast<std::uint64_t>(file.size()) > limits::fileBytes) {
        return refusal(imageFileTooLarge, {path, std::to_string(limits::fileBytes >> 20)});
    }
    try {
        return decode(path, file.readAll());
    } catch (const std::bad_alloc&) {
        return refusal(imageOutOfMemory, {path});
    }
}

} // namespace

Result<Image> decodeImage(const std::string& path)
{
    return decodeFile(path, decodeBytes);
}

Result<ImageFrames> decodeFrames(const std::string& path)
{
    return decodeFile(path, decodeAllFrames);
}

const Files& programFiles()
{
    static const Files files{.image = decodeImage, .frames = decodeFrames};
    return files;
}

Result<Art> stillArtOf(const std::string& path)
{
    const bool isTurned = decodeFile(path, orientationOf).value_or(1) != 1;
    Art art = reloadArt({.file = path, .upright = isTurned}, programFiles());
    art.file = absolutePath(path);
    return art.image ? Result<Art>(std::move(art)) : tl::unexpected(*art.fault);
}

bool isAnimatedImage(const std::string& path)
{
    return decodeFile(path, frameCountOf).value_or(0) > 1;
}

bool looksLikeImage(const QString& path)
{
    QFile file(path);
    return QFileInfo(path).isFile() && file.open(QIODevice::ReadOnly) &&
           imageKindOf(file.read(32).toStdString()) != ImageKind::Unknown;
}

QImage toQImage(const Image& image)
{
    const auto* memory = reinterpret_cast<const uchar*>(image.pixels.data());
    return QImage(memory, image.width, image.height, QImage::Format_ARGB32).copy();
}

} // namespace graze::app
