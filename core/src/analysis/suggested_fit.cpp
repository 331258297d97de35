#include "pixels/texels.h"

#include <graze/experimental/fitting.h>
#include <graze/experimental/write_back.h>

#include <array>

namespace graze {
namespace {

/// Up to this size, a frame's pixels are each placed on purpose.
constexpr double largestPixelArt = 64;
constexpr int framesLookedAt = 64;

/// Whether the art covers most of one side of the frame.
bool fillsASide(const Texels& texels, int side)
{
    const PixelBox& box = texels.bounds();
    const auto opaque = [&](int x, int y) {
        return x >= box.left && x < box.right && y >= box.top && y < box.bottom && texels.opaque(x, y);
    };
    std::array<int, 4> counts{};
    for (int i = 0; i < side; ++i) {
        counts[0] += int(opaque(i, 0));
        counts[1] += int(opaque(i, side - 1));
        counts[2] += int(opaque(0, i));
        counts[3] += int(opaque(side - 1, i));
    }
    return std::ranges::max(counts) * 8 >= side * 7;
}

/// A grid of squares without animations, of which at least a third reach their neighbors.
bool looksLikeTiles(const Asset& asset)
{
    const Vec2 size = asset.unstretchedSize();
    const Art& art = *asset.art;
    if (!art.image || asset.frames < 2 || size.x != size.y || !art.animations.empty() || !art.durations.empty()) {
        return false;
    }
    const int count = std::min(asset.frames, framesLookedAt);
    int filled = 0;
    for (int i = 0; i < count; ++i) {
        filled += int(fillsASide(Texels(asset, int(std::int64_t{asset.frames} * i / count)), int(size.x)));
    }
    return filled * 3 >= count;
}

} // namespace

FitOptions suggestedFit(const Asset& asset)
{
    const Vec2 size = asset.unstretchedSize();
    const bool isTile = isLinkedTile(asset) || looksLikeTiles(asset);
    return {.pixelArt = isTile || std::max(size.x, size.y) <= largestPixelArt, .tile = isTile};
}

} // namespace graze
