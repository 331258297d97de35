#pragma once

#include "support/random_sprites.h"

#include <graze/scene.h>

#include <functional>
#include <string>

/// Made-up art for the tests and benchmarks of audits and fits.
namespace graze::test {

using Paint = std::function<bool(int x, int y)>;

inline Image paintedImage(int width, int height, const Paint& opaque)
{
    Image image{width, height};
    for (int y = 0; y < height; ++y) {
        for (int x = 0; x < width; ++x) {
            image.pixels.push_back(opaque(x, y) ? 0xff336699 : 0x7f336699);
        }
    }
    return image;
}

inline Asset assetOf(Image image, Art art = {})
{
    art.file = "/art.png";
    art.image = std::make_shared<const Image>(std::move(image));
    return {.art = std::move(art)};
}

inline Asset paintedAsset(int width, int height, const Paint& opaque)
{
    return assetOf(paintedImage(width, height, opaque));
}

/// The pixels whose centers lie in the shape.
inline Paint inside(const Shape& shape)
{
    return [shape](int x, int y) { return contains(shape, {x + 0.5, y + 0.5}); };
}

enum class Texture { Solid, Ragged, Noise, Checkers, Gradient, Specks };

inline constexpr std::array allTextures{Texture::Solid,    Texture::Ragged,   Texture::Noise,
                                        Texture::Checkers, Texture::Gradient, Texture::Specks};

/// Whether ordered dithering with an 8 × 8 Bayer matrix sets the pixel, at a density from 0 to 1.
inline bool dithered(int x, int y, double density)
{
    int threshold = 0;
    for (int bit = 0; bit < 3; ++bit) {
        threshold = threshold * 4 + ((x ^ y) >> bit & 1) * 2 + (y >> bit & 1);
    }
    return threshold < density * 64;
}

/// A rock that nearly fills the frame: smooth, or with spikes and a frayed edge, or filled with a pattern.
inline Asset texturedAsset(Texture texture, int width, int height, RandomShapes& random)
{
    const std::array phases{random.real(0, 6), random.real(0, 6), random.real(0, 6)};
    return paintedAsset(width, height, [&](int x, int y) {
        const Vec2 p{(2 * x + 1.0) / width - 1, (2 * y + 1.0) / height - 1};
        const double angle = std::atan2(p.y, p.x);
        const double edge = 0.9 + 0.06 * std::sin(2 * angle + phases[0]) + 0.04 * std::sin(5 * angle + phases[1]);
        const bool within = length(p) < edge;
        switch (texture) {
        case Texture::Ragged:
            return length(p) < edge - 0.15 + 0.15 * std::sin(23 * angle + phases[2]) + random.real(-3, 3) / width;
        case Texture::Noise: return within && random.coin();
        case Texture::Checkers: return within && (x + y) % 2 == 0;
        case Texture::Gradient: return within && dithered(x, y, 0.5 - 0.45 * length(p));
        case Texture::Specks: return random.whole(0, 15) == 0;
        case Texture::Solid: break;
        }
        return within;
    });
}

inline Scene sceneOf(const Shared<Asset>& a, const Shared<Asset>& b)
{
    return {.sprites = {{.name = "a", .asset = a}, {.name = "b", .asset = b}}};
}

} // namespace graze::test
