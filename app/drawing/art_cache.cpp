#include "drawing/art_cache.h"

#include "drawing/paths.h"
#include "drawing/theme.h"
#include "io/image_files.h"

#include <graze/asset.h>
#include <graze/experimental/basics.h>
#include <graze/experimental/polylines.h>

#include <QPainter>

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
    } else {
        const QImage& larger = atLevel(asset, frame, level - 1, tint);
        image = larger.scaled((larger.width() + 1) / 2, (larger.height() + 1) / 2, Qt::IgnoreAspectRatio,
                              Qt::SmoothTransformation);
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
