#include "drawing/crowd_raster.h"

#include <graze/experimental/hit_search.h>
#include <graze/experimental/inspect.h>
#include <graze/experimental/prefetch.h>

#include <array>

namespace graze::app {
namespace {

/// All four channels times `factor` / 256.
QRgb scaledBy(QRgb pixel, unsigned factor)
{
    return (((pixel & 0xff00ffU) * factor >> 8) & 0xff00ffU) | (((pixel >> 8) & 0xff00ffU) * factor & 0xff00ff00U);
}

QRgb multiplied(QRgb pixel, QRgb tint)
{
    if (pixel == 0xffffffffU) {
        return tint;
    }
    return qRgba(qRed(pixel) * (qRed(tint) + 1) >> 8, qGreen(pixel) * (qGreen(tint) + 1) >> 8,
                 qBlue(pixel) * (qBlue(tint) + 1) >> 8, qAlpha(pixel) * (qAlpha(tint) + 1) >> 8);
}

void blendOver(QRgb& below, QRgb pixel)
{
    below = qAlpha(pixel) == 255 ? pixel : pixel + scaledBy(below, 256 - qAlpha(pixel));
}

/// Mixes a premultiplied color into the pixel, as far as that shows. Multiplying by it would darken the art.
QRgb washed(QRgb pixel, QRgb wash)
{
    return scaledBy(pixel, 255 - qAlpha(wash)) + scaledBy(wash, qAlpha(pixel) + 1);
}

/// The sprite's own color and opacity, and what marks it as selected or hit.
struct Shade {
    QRgb tint = 0xffffffffU;
    QRgb wash = 0;

    [[nodiscard]] QRgb over(QRgb pixel) const
    {
        const QRgb tinted = tint == 0xffffffffU ? pixel : multiplied(pixel, tint);
        return wash == 0 ? tinted : washed(tinted, wash) | (qAlpha(tinted) == 255 ? 0xff000000U : 0);
    }
};

class CrowdRaster {
public:
    CrowdRaster(const Sight& sight, ArtCache& cache, QImage& target)
        : m_cache(cache), m_origin(sight.camera.origin), m_zoom(sight.camera.zoom * sight.pixelRatio),
          m_pixels(reinterpret_cast<QRgb*>(target.bits())), m_width(target.width()), m_height(target.height())
    {
    }

    void draw(const Sprite& sprite, Shade shade)
    {
        Look& look = lookOf(sprite);
        const double density = sprite.scale * m_zoom;
        // Specks of more than a pixel would leave gaps between tiles.
        if (look.longerSide * density < (sprite.mapLayer >= 0 ? 1 : 3)) {
            drawSpeck(sprite, look, shade);
            return;
        }
        if (look.density != density) {
            look.density = density;
            look.picture = &m_cache.picture(sprite.asset, sprite.frame, density);
        }
        drawPicture(sprite, look, shade);
    }

private:
    /// What sprites with the same asset and frame have in common.
    struct Look {
        const Asset* asset = nullptr;
        int frame = 0;
        QRgb average = 0;
        Vec2 pivot;
        Box area;
        double longerSide = 0;
        double density = 0;
        const QImage* picture = nullptr;
    };

    Look& lookOf(const Sprite& sprite)
    {
        const Asset* asset = sprite.asset.get();
        const auto hash = (reinterpret_cast<std::uintptr_t>(asset) + sprite.frame) * 0x9e3779b97f4a7c15ULL;
        Look& look = m_looks[hash >> (64 - lookBits)];
        if (look.asset != asset || look.frame != sprite.frame) {
            look = {asset, sprite.frame, 0xffffffffU, asset->pivotOrCenter(), paintedArea(*asset, sprite.frame)};
            look.longerSide = std::max(look.area.width(), look.area.height());
            if (asset->hasImage()) {
                const QImage& speck = m_cache.picture(sprite.asset, sprite.frame, 0.5 / look.longerSide);
                look.average = *reinterpret_cast<const QRgb*>(speck.constBits());
            }
        }
        return look;
    }

    static Placement placementOf(const Sprite& sprite, const Look& look)
    {
        return {sprite.position, look.pivot, sprite.scale, sprite.rotation, sprite.flipX, sprite.flipY};
    }

    /// One or four pixels of the average color, so that even the smallest sprite stays visible.
    void drawSpeck(const Sprite& sprite, const Look& look, Shade shade)
    {
        const Vec2 middle = look.area.center();
        const Vec2 center =
            middle == look.pivot ? sprite.position + middle * sprite.scale : placementOf(sprite, look).toWorld(middle);
        const Vec2 at = (center - m_origin) * m_zoom;
        if (at.x < 0 || at.y < 0 || at.x >= m_width - 1 || at.y >= m_height - 1) {
            return;
        }
        const QRgb color = shade.over(look.average);
        QRgb* pixel = m_pixels + static_cast<int>(at.y) * m_width + static_cast<int>(at.x);
        blendOver(pixel[0], color);
        if (look.longerSide * sprite.scale * m_zoom > 1.5) {
            blendOver(pixel[1], color);
            blendOver(pixel[m_width], color);
            blendOver(pixel[m_width + 1], color);
        }
    }

    void drawPicture(const Sprite& sprite, const Look& look, Shade shade)
    {
        const Placement placement = placementOf(sprite, look);
        // A hair off, because a side through the very middle of a pixel would leave it to neither of two tiles.
        const Vec2 center = (placement.toWorld(look.area.center()) - m_origin) * m_zoom - Vec2{0.0013, 0.0013};
        const Vec2 across = placement.turn({look.area.width() * look.density / 2, 0});
        const Vec2 down = placement.turn({0, look.area.height() * look.density / 2});
        const Vec2 reach{std::abs(across.x) + std::abs(down.x), std::abs(across.y) + std::abs(down.y)};
        const auto within = [](double value, int size) {
            return static_cast<int>(std::clamp<double>(value + 0.5, 0, size));
        };
        const int left = within(center.x - reach.x, m_width);
        const int right = within(center.x + reach.x, m_width);
        const int top = within(center.y - reach.y, m_height);
        const int bottom = within(center.y + reach.y, m_height);

        // Source coordinates are linear in the target's, and are stepped in 32.32 fixed point.
        constexpr double one = 4294967296.0;
        const std::uint64_t columns = look.picture->width();
        const std::uint64_t rows = look.picture->height();
        const auto* source = reinterpret_cast<const QRgb*>(look.picture->constBits());
        const Vec2 perU = across * (one * static_cast<double>(columns) / 2 / dot(across, across));
        const Vec2 perV = down * (one * static_cast<double>(rows) / 2 / dot(down, down));
        const auto fixedPoint = [](double value) {
            return static_cast<std::uint64_t>(static_cast<std::int64_t>(std::clamp(value, -4e18, 4e18)));
        };
        const Vec2 start = Vec2{left + 0.5, top + 0.5} - center;
        std::uint64_t rowU = fixedPoint(dot(start, perU) + one * static_cast<double>(columns) / 2);
        std::uint64_t rowV = fixedPoint(dot(start, perV) + one * static_cast<double>(rows) / 2);
        const std::array steps{fixedPoint(perU.x), fixedPoint(perV.x), fixedPoint(perU.y), fixedPoint(perV.y)};
        for (int y = top; y < bottom; ++y, rowU += steps[2], rowV += steps[3]) {
            QRgb* row = m_pixels + y * m_width;
            std::uint64_t u = rowU;
            std::uint64_t v = rowV;
            for (int x = left; x < right; ++x, u += steps[0], v += steps[1]) {
                if (u >> 32 < columns && v >> 32 < rows) {
                    const QRgb pixel = source[(v >> 32) * columns + (u >> 32)];
                    blendOver(row[x], shade.over(pixel));
                }
            }
        }
    }

    static constexpr int lookBits = 13;

    ArtCache& m_cache;
    Vec2 m_origin;
    double m_zoom;
    QRgb* m_pixels;
    int m_width;
    int m_height;
    std::vector<Look> m_looks = std::vector<Look>(std::size_t{1} << lookBits);
};

} // namespace

QImage rasterizeCrowd(const Sight& sight, ArtCache& cache)
{
    QImage image((sight.camera.size * sight.pixelRatio).toSize().expandedTo({1, 1}),
                 QImage::Format_ARGB32_Premultiplied);
    image.setDevicePixelRatio(sight.pixelRatio);
    image.fill(Qt::transparent);
    CrowdRaster raster(sight, cache, image);
    const bool tintHits = sight.showsHits && sight.detail >= Detail::Outlines;
    // Without a list of hits, each sprite would have to ask all its neighbors.
    const auto hits = hitsArePutOff(sight.world) && sight.detail == Detail::Dots && !sight.patient ? wasHit : isHit;
    auto selected = sight.selection.begin();
    const std::vector<Sprite>& sprites = sight.world.scene().sprites;
    for (std::size_t i = 0; i < sight.sprites.size(); ++i) {
        // Waiting for memory is most of the cost of a speck.
        const Sprite& ahead = sprites[sight.sprites[std::min(i + 16, sight.sprites.size() - 1)]];
        prefetch(&ahead.asset);
        prefetch(&ahead.visible);
        const SpriteId id = sight.sprites[i];
        const Sprite& sprite = sprites[id];
        if (!sprite.visible) {
            continue;
        }
        Shade shade{.tint = qRgb(sprite.color.red, sprite.color.green, sprite.color.blue)};
        while (selected != sight.selection.end() && *selected < id) {
            ++selected;
        }
        if (selected != sight.selection.end() && *selected == id) {
            shade.wash = scaledBy(sight.theme.selection.rgb(), sprite.asset->hasImage() ? 64 : 176);
        } else if (tintHits && hits(sight.world, id)) {
            shade.wash = scaledBy(sight.theme.overlap.rgb(), sprite.asset->hasImage() ? 90 : 128);
        }
        if (sprite.opacity < 1 || sprite.color.alpha < 255) {
            shade.tint = scaledBy(shade.tint, static_cast<unsigned>(sprite.opacity * (sprite.color.alpha + 1)));
        }
        raster.draw(sprite, shade);
    }
    return image;
}

} // namespace graze::app
