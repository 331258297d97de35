#pragma once

#include <graze/asset.h>
#include <graze/experimental/basics.h>

#include <array>
#include <cstdint>
#include <random>

/// Large outlines and art from a seed, for the benchmarks of the library and of the editor.
namespace graze::bench {

enum class Outline { Oval, Bean, Blob, Traced, Rough, Star, Gear, Comb, Spiral, Terrain, Scribble };

struct OutlineKind {
    Outline outline;
    const char* name;
};

inline constexpr std::array<OutlineKind, 11> outlineKinds{{{Outline::Oval, "convex ovals"},
                                                           {Outline::Bean, "smooth beans"},
                                                           {Outline::Blob, "ragged blobs"},
                                                           {Outline::Traced, "traced pixels"},
                                                           {Outline::Rough, "rough discs"},
                                                           {Outline::Star, "spiky stars"},
                                                           {Outline::Gear, "gears"},
                                                           {Outline::Comb, "combs"},
                                                           {Outline::Spiral, "spirals"},
                                                           {Outline::Terrain, "terrain polylines"},
                                                           {Outline::Scribble, "scribbled polylines"}}};

/// From 0 to 1. Standard distributions differ between libraries.
inline double fractionFrom(std::mt19937_64& random)
{
    return static_cast<double>(random() >> 11) * 0x1p-53;
}

/// A closed curve with bays and capes of every size, as a coast has.
class Coast {
public:
    explicit Coast(std::uint64_t seed)
    {
        std::mt19937_64 random(seed);
        for (double& phase : m_phases) {
            phase = 360 * fractionFrom(random);
        }
    }

    /// Between about 0.5 and 1, at a share of the way around.
    [[nodiscard]] double radiusAt(double share) const
    {
        double radius = 0.75;
        int waves = 2;
        for (const double phase : m_phases) {
            radius += 0.11 * std::pow(waves, -0.6) * directionOf(360 * waves * share + phase).y;
            waves += waves / 2;
        }
        return std::min(radius, 1.0);
    }

private:
    std::array<double, 18> m_phases{};
};

/// Steps along whole pixels through every other point of an outline that goes around the middle of its frame.
inline Polygon steppedOutline(const Polygon& outline, Vec2 middle)
{
    Polygon stepped;
    for (std::size_t i = 0; i + 1 < outline.points.size(); i += 2) {
        const Vec2 from = outline.points[i];
        const Vec2 to = outline.points[(i + 2) % outline.points.size()];
        const Vec2 corner{from.x, to.y};
        const bool between = cross(from - middle, corner - middle) > 0 && cross(corner - middle, to - middle) > 0;
        stepped.points.insert(stepped.points.end(), {from, between ? corner : (from + to) / 2});
    }
    return stepped;
}

/// A valid outline of `count` points, a multiple of 4, in a frame of `size` px a side. More points add detail to the
/// same figure: a gear and a comb get more teeth, and a star more spikes.
inline Polygon largeOutline(Outline kind, int count, std::uint64_t seed, double size = 2048)
{
    std::mt19937_64 random(seed);
    const Coast coast(seed);
    const double own = fractionFrom(random);
    Vec2 pen;
    double heading = 0;
    // Within 1 of the origin.
    const auto pointAt = [&](int i) -> Vec2 {
        const double share = double(i) / count;
        const Vec2 around = directionOf(360 * share);
        const bool onTooth = i % 4 == 1 || i % 4 == 2;
        switch (kind) {
        case Outline::Oval: return {around.x, around.y * (0.6 + 0.3 * own)};
        case Outline::Bean: return around * (0.75 + 0.2 * directionOf(720 * share + 360 * own).y + 0.05 * around.x);
        case Outline::Blob: return around * coast.radiusAt(share);
        case Outline::Traced: return around * (0.8 + 0.1 * directionOf(1080 * share + 360 * own).y + 0.1 * around.x);
        case Outline::Rough: return around * (1 - 0.05 * fractionFrom(random));
        case Outline::Star: return around * (1 - 0.8 * fractionFrom(random));
        case Outline::Gear: return around * (onTooth ? 1 : 0.9 - 0.05 * own);
        case Outline::Comb: {
            const int side = i / 2;
            const bool onBack = i == 0 || i == count - 1;
            return {4.0 * side / (count - 2) - 1, onBack ? 0.6 : (onTooth ? -0.4 - 0.2 * own : 0.4)};
        }
        case Outline::Spiral: {
            const double along = 1 - std::abs(2 * (i + 0.5) / count - 1);
            return directionOf((900 + 180 * own) * along) * (0.2 + 0.7 * along + (2 * i < count ? 0.06 : -0.06));
        }
        case Outline::Terrain: return {2 * share - 1, 2 * (coast.radiusAt(share) - 0.75)};
        case Outline::Scribble: break;
        }
        heading += (fractionFrom(random) - 0.5) * 1200 / std::sqrt(count);
        pen = pen + directionOf(heading) * (12.0 / count);
        pen = pen / std::max(length(pen), 1.0);
        return pen;
    };
    const Vec2 middle{size / 2, size / 2};
    Polygon outline{.open = kind == Outline::Terrain || kind == Outline::Scribble};
    outline.points.reserve(count);
    for (int i = 0; i < count; ++i) {
        const Vec2 point = middle + pointAt(i) * (size / 2);
        outline.points.push_back(kind == Outline::Traced ? Vec2{std::round(point.x), std::round(point.y)} : point);
    }
    return kind == Outline::Traced ? steppedOutline(outline, middle) : outline;
}

/// A plain shape whose collider is the outline.
inline Asset outlineAsset(Polygon outline, double size = 2048)
{
    return {.width = size, .height = size, .colliders = std::vector<Collider>{{.geometry = std::move(outline)}}};
}

/// A plain shape of `count` ragged islands of 16 points, each a collider, as a fit of scattered art gives.
inline Asset islandsAsset(int count, std::uint64_t seed, double size = 2048)
{
    const int columns = static_cast<int>(std::ceil(std::sqrt(count)));
    const double cell = size / columns;
    std::vector<Collider> colliders;
    colliders.reserve(count);
    for (int i = 0; i < count; ++i) {
        Polygon island = largeOutline(Outline::Blob, 16, seed * count + i, cell);
        const int row = i / columns;
        for (Vec2& point : island.points) {
            point = point + Vec2{cell * (i % columns), cell * row};
        }
        colliders.push_back({.geometry = std::move(island)});
    }
    return {.width = size, .height = size, .colliders = std::move(colliders)};
}

/// An island that fills much of a square picture. Its coast frays into specks, and it has lakes.
inline Image raggedImage(int side, std::uint64_t seed)
{
    const Coast coast(seed);
    std::vector<double> radii(4 * static_cast<std::size_t>(side));
    for (std::size_t i = 0; i < radii.size(); ++i) {
        radii[i] = coast.radiusAt(double(i) / double(radii.size())) * side / 2;
    }
    std::mt19937_64 random(seed);
    Image image{side, side};
    image.pixels.reserve(static_cast<std::size_t>(side) * side);
    for (int y = 0; y < side; ++y) {
        for (int x = 0; x < side; ++x) {
            const Vec2 point{x + 0.5 - side / 2.0, y + 0.5 - side / 2.0};
            const double inland =
                radii[std::size_t((angleOf(point) + 180) / 360 * double(radii.size() - 1))] - length(point);
            const bool inLake = length(Vec2{x % 300 - 150.0, y % 260 - 130.0}) < 24;
            const bool opaque = std::abs(inland) < 6 ? inland > 12 * fractionFrom(random) - 6 : inland > 0;
            image.pixels.push_back(opaque && !inLake ? 0xff4f8a5b : 0);
        }
    }
    return image;
}

/// `file` is only a name: nothing is read from it.
inline Asset raggedAsset(int side, std::uint64_t seed, const std::string& file = "/ragged.png")
{
    return {.art = Art{.file = file, .image = std::make_shared<const Image>(raggedImage(side, seed))}};
}

} // namespace graze::bench
