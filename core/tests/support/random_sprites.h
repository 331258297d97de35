#pragma once

#include "support/random_shapes.h"

#include <graze/scene.h>

#include <string>
#include <vector>

namespace graze::test {

inline Shared<Asset> plainAsset(Vec2 size, const std::vector<Shape>& shapes)
{
    std::vector<Collider> colliders(shapes.size());
    for (std::size_t index = 0; index < shapes.size(); ++index) {
        colliders[index].setShape(shapes[index], size);
    }
    return Asset{.width = size.x, .height = size.y, .colliders = std::move(colliders)};
}

inline Shared<Asset> rectAsset(double width, double height)
{
    return Asset{.width = width, .height = height};
}

inline Shared<Asset> discAsset(double side)
{
    return plainAsset({side, side}, {Circle{{side / 2, side / 2}, side / 2}});
}

/// A picture in which `#` is opaque.
inline Asset drawnAsset(const std::vector<std::string>& rows)
{
    Image image{int(rows.front().size()), int(rows.size()), {}};
    for (const std::string& row : rows) {
        for (const char pixel : row) {
            image.pixels.push_back(pixel == '#' ? 0xff000000 : 0);
        }
    }
    return {.art = Art{.file = "/drawn.png", .image = std::make_shared<const Image>(std::move(image))}};
}

/// Valid assets and sprites of every kind from a seed, about 12 px a side.
class RandomSprites : public RandomShapes {
public:
    explicit RandomSprites(std::uint64_t seed) : RandomShapes(seed)
    {
        for (int count = 0; count < 4; ++count) {
            m_assets.insert(m_assets.end(), {rectAsset(whole(1, 16), whole(1, 16)), discAsset(whole(2, 16)),
                                             rectAsset(real(0.1, 20), real(0.1, 20)), artAsset(), colliderAsset()});
        }
    }

    /// Noise in two frames, cut from a grid or an atlas that may reach past the image.
    Asset artAsset()
    {
        Image image{28, 20, {}};
        for (int count = 0; count < image.width * image.height; ++count) {
            image.pixels.push_back(std::uint32_t(whole(0, 255)) << 24 | (whole(0, 5) == 0 ? 0xff00ff : 0x102030));
        }
        Art art{.file = "/noise.png", .image = std::make_shared<const Image>(std::move(image))};
        art.alphaThreshold = whole(1, 220);
        art.colorKey = coin() ? std::optional(Color{255, 0, 255}) : std::nullopt;
        art.stretch = whole(0, 2) == 0 ? point(0.5, 2) : Vec2{1, 1};
        if (coin()) {
            art.margin = whole(0, 2);
            art.spacing = whole(0, 2);
        } else {
            for (int frame = 0; frame < 2; ++frame) {
                art.atlas.push_back(
                    {whole(0, 20), whole(0, 12), whole(4, 11), whole(4, 11), whole(0, 3), whole(0, 3), coin()});
            }
        }
        return {.width = whole(16, 24) / 2.0, .height = whole(8, 12), .frames = 2, .art = std::move(art)};
    }

    /// Up to three colliders, on the layers "a" and "b", some of them on only one of the two frames.
    Asset colliderAsset()
    {
        std::vector<Collider> colliders(whole(0, 3));
        for (Collider& collider : colliders) {
            collider.setShape(coin() ? shape(12) : gridShape(), {12, 12});
            collider.layer = coin() ? "a" : "b";
            collider.frames = whole(0, 3) == 0 ? std::optional(std::vector{whole(0, 1)}) : std::nullopt;
        }
        const std::optional<Vec2> pivot = coin() ? std::optional(gridPoint(0, 12)) : std::nullopt;
        return {.width = 12, .height = 12, .pivot = pivot, .frames = 2, .colliders = std::move(colliders)};
    }

    /// Often on whole or half pixels, so that touches are common.
    Vec2 position(int reach)
    {
        return whole(0, 2) == 0 ? point(-reach, reach)
                                : gridPoint(-reach, reach) + gridPoint(0, 1) * (coin() ? 0.5 : 0);
    }

    Sprite sprite(int reach)
    {
        Sprite made{.name = "s" + std::to_string(++m_made),
                    .asset = m_assets[whole(0, int(m_assets.size()) - 1)],
                    .position = position(reach)};
        made.frame = whole(0, made.asset->frames - 1);
        if (coin()) {
            made.rotation = coin() ? 90.0 * whole(0, 3) : real(-360, 360);
            made.scale = coin() ? whole(1, 4) / 2.0 : real(0.3, 3);
            made.flipX = coin();
            made.flipY = coin();
        }
        return made;
    }

    Scene scene(int count, int reach, Method method)
    {
        Scene made;
        made.settings.method = method;
        if (coin()) {
            made.settings.ignore = {{"a", "b"}, {"default", coin() ? "default" : "b"}};
        }
        for (int index = 0; index < count; ++index) {
            made.sprites.push_back(sprite(reach));
        }
        return made;
    }

private:
    std::vector<Shared<Asset>> m_assets;
    int m_made = 0;
};

} // namespace graze::test
