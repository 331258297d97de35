#include "drawing/art_cache.h"

#include "drawing/paths.h"
#include "drawing/theme.h"
#include "io/image_files.h"

#include <graze/asset.h>
#include <graze/experimental/basics.h>
#include <graze/experimental/polylines.h>

#include <QPainter>

#include <array>

namespace graze::app {
namespace {

constexpr qsizetype cacheBudget = 256 << 20;
constexpr int largestStamp = 512;

QImage tintedFrame(const Asset& asset, int frame, Color tint)
{
    Image image = frameImage(asset, frame);
    if (tint != Color{}) {
        for (std::uint32_t& pixel : image.pixels) {
            pixel = qRgba(qRed(pixel) * tint.red / 255, qGreen(pixel) * tint.green / 255,
                          qBlue(pixel) * tint.blue / 255, qAlpha(pixel) * tint.alpha / 255);
        }
    }
    return toQImage(image).convertToFormat(QImage::Format_ARGB32_Premultiplied);
}

/// Whether the frame is a rectangle of the image as it lies there.
bool liesPlainly(const Asset& asset, const FrameSource& source)
{
    const Image& sheet = *asset.art->image;
    return !asset.art->colorKey && !source.turned && !source.upsideDown && source.offsetX == 0 && source.offsetY == 0 &&
           asset.unstretchedSize() == Vec2{double(source.width), double(source.height)} && source.x >= 0 &&
           source.y >= 0 && source.x + source.width <= sheet.width && source.y + source.height <= sheet.height;
}

/// Such a rectangle halved `level` times, each pixel from at most 4 × 4 of its own. The cost is that of the result, so
/// a thumbnail of large art needs no copy of it.
QImage sampledFrame(const Image& sheet, const FrameSource& source, int level)
{
    const int across = std::min(level > 1 ? 4 : 2, source.width);
    const int down = std::min(level > 1 ? 4 : 2, source.height);
    QImage image(((source.width - 1) >> level) + 1, ((source.height - 1) >> level) + 1,
                 QImage::Format_ARGB32_Premultiplied);
    const auto samplesAlong = [](int side, int count) {
        std::vector<int> places(count);
        for (int i = 0; i < count; ++i) {
            places[i] = static_cast<int>((i + 0.5) * side / count);
        }
        return places;
    };
    const int width = image.width();
    const std::vector<int> columns = samplesAlong(source.width, width * across);
    const std::vector<int> rows = samplesAlong(source.height, image.height() * down);
    const float share = 1.0F / static_cast<float>(across * down);
    // Two channels to a word: 16 samples of a byte fit in its half.
    std::vector<std::array<std::uint32_t, 2>> sums;
    for (int y = 0; y < image.height(); ++y) {
        sums.assign(width, {});
        for (int row = y * down; row < (y + 1) * down; ++row) {
            const std::uint32_t* line = &sheet.pixels[std::size_t(source.y + rows[row]) * sheet.width + source.x];
            for (int x = 0; x < width; ++x) {
                for (int column = x * across; column < (x + 1) * across; ++column) {
                    const QRgb pixel = qPremultiply(line[columns[column]]);
                    sums[x][0] += pixel & 0xff00ffU;
                    sums[x][1] += pixel >> 8 & 0xff00ffU;
                }
            }
        }
        const auto mean = [share](std::uint32_t sum) { return int(float(sum & 0xffffU) * share + 0.25F); };
        auto* target = reinterpret_cast<QRgb*>(image.scanLine(y));
        for (const auto& [redAndBlue, alphaAndGreen] : sums) {
            *target++ = qRgba(mean(redAndBlue >> 16), mean(alphaAndGreen), mean(redAndBlue), mean(alphaAndGreen >> 16));
        }
    }
    return image;
}

QImage halved(const QImage& image)
{
    return image.scaled((image.width() + 1) / 2, (image.height() + 1) / 2, Qt::IgnoreAspectRatio,
                        Qt::SmoothTransformation);
}

/// A plain shape, or the gray that stands for a missing image.
QImage stamp(const Asset& asset, int frame, double density, Color tint)
{
    const Box area = paintedArea(asset, frame);
    const auto side = [&](double size) {
        return static_cast<int>(std::clamp<double>(std::ceil(size * density), 1, largestStamp));
    };
    QImage image(side(area.width()), side(area.height()), QImage::Format_ARGB32_Premultiplied);
    image.fill(asset.hasImage() ? QColor(128, 128, 128, 128) : Qt::transparent);
    if (asset.hasImage()) {
        return image;
    }
    QPainter painter(&image);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.scale(image.width() / area.width(), image.height() / area.height());
    for (const Collider& collider : asset.collidersOrDefault()) {
        if (!collider.existsOn(frame)) {
            continue;
        }
        const QPainterPath path = pathOf(collider.shape(asset.frameSize()), {.origin = {area.left, area.top}});
        if (isPolyline(collider)) {
            painter.strokePath(path, QPen(toQColor(tint), 0));
        } else {
            painter.fillPath(path, toQColor(tint));
        }
    }
    return image;
}

} // namespace

Box paintedArea(const Asset& asset, int frame)
{
    const Vec2 size = asset.frameSize();
    std::optional<Box> area;
    if (!asset.hasImage() && asset.colliders) {
        for (const Collider& collider : *asset.colliders) {
            if (collider.existsOn(frame)) {
                const Box box = frameAround(collider.shape(size));
                area = united(area.value_or(box), box);
            }
        }
    }
    return area.value_or(Box{0, 0, size.x, size.y});
}

const QImage& ArtCache::picture(const Shared<Asset>& asset, int frame, double density, Color tint)
{
    const Vec2 stretch = asset->art->stretch;
    const bool hasPixels = asset->art->image != nullptr;
    const int level = -std::ilogb(density * (hasPixels ? std::max(stretch.x, stretch.y) : 1)) - 1;
    return atLevel(asset, frame, std::clamp(level, hasPixels ? 0 : -8, 24), tint);
}

const QImage& ArtCache::atLevel(const Shared<Asset>& asset, int frame, int level, Color tint)
{
    // Editing colliders makes new assets that share their art, so the art is what identifies a picture.
    const void* source = asset->hasImage() ? static_cast<const void*>(asset->art.get()) : asset->colliders.get();
    const Vec2 size = asset->frameSize();
    const Key key{source, size.x, size.y, frame, level, toQColor(tint).rgba()};
    if (const auto found = m_entries.find(key); found != m_entries.end()) {
        return found->second.picture;
    }
    QImage image;
    if (!asset->art->image) {
        image = stamp(*asset, frame, std::ldexp(1.0, -level), tint);
    } else if (level == 0) {
        image = tintedFrame(*asset, frame, tint);
    } else if (const FrameSource place = asset->source(frame);
               level > 1 && tint == Color{} && liesPlainly(*asset, place)) {
        image = halved(sampledFrame(*asset->art->image, place, level - 1));
    } else {
        image = halved(atLevel(asset, frame, level - 1, tint));
    }
    if (image.isNull()) {
        image = QImage(1, 1, QImage::Format_ARGB32_Premultiplied);
        image.fill(Qt::gray);
    }
    m_bytes += image.sizeInBytes() + 256;
    return m_entries.emplace(key, Entry{asset, image}).first->second.picture;
}

void ArtCache::trim()
{
    // A few pictures may be that large on their own, and would be made again for every frame.
    if (m_bytes > cacheBudget && m_entries.size() > 64) {
        m_entries.clear();
        m_bytes = 0;
    }
}

} // namespace graze::app
