#include "formats/ldtk/patches.h"

#include "formats/common/outlines.h"

#include <graze/experimental/basics.h>

#include <algorithm>
#include <array>
#include <cmath>

namespace graze::ldtk {
namespace {

Vec2 sizeOfPart(const FrameSource& source)
{
    return {1.0 * source.width, 1.0 * source.height};
}

/// Lies in `area` so that the point `pivot` of both is the same.
Box alignedIn(const Box& area, Vec2 size, Vec2 pivot)
{
    const Vec2 corner = Vec2{area.left, area.top} + stretched(Vec2{area.width(), area.height()} - size, pivot);
    return {corner.x, corner.y, corner.x + size.x, corner.y + size.y};
}

/// What shows of the patch inside `area`, to the nearest pixel of the image.
Patch croppedTo(const Box& area, const Patch& patch)
{
    const Box shown = sharedBox(area, patch.box);
    const auto cut = [](double from, double length, double whole, int pixels) {
        const int count = std::clamp(static_cast<int>(std::round(length / whole * pixels)), 1, pixels);
        return std::pair(std::clamp(static_cast<int>(std::round(from / whole * pixels)), 0, pixels - count), count);
    };
    const auto [x, width] = cut(shown.left - patch.box.left, shown.width(), patch.box.width(), patch.source.width);
    const auto [y, height] = cut(shown.top - patch.box.top, shown.height(), patch.box.height(), patch.source.height);
    return {{patch.source.x + x, patch.source.y + y, width, height}, shown};
}

void addCopies(std::vector<Patch>& patches, const FrameSource& source, const Box& area, Vec2 pivot,
               tiled::Progress& progress)
{
    if (source.width <= 0 || source.height <= 0 || area.width() <= 0 || area.height() <= 0) {
        return;
    }
    const Vec2 size = sizeOfPart(source);
    const Box one = alignedIn(area, size, pivot);
    const auto before = [](double at, double edge, double step) {
        return edge + std::floor(at - edge) - std::ceil(std::floor(at - edge) / step) * step;
    };
    const Vec2 first{before(one.left, area.left, size.x), before(one.top, area.top, size.y)};
    const Vec2 copies{std::ceil((area.right - first.x) / size.x), std::ceil((area.bottom - first.y) / size.y)};
    progress.addSprites(copies.x * copies.y);
    for (int row = 0; row < copies.y; ++row) {
        for (int column = 0; column < copies.x; ++column) {
            const Vec2 corner = first + Vec2{column * size.x, row * size.y};
            patches.push_back(croppedTo(area, {source, {corner.x, corner.y, corner.x + size.x, corner.y + size.y}}));
        }
    }
}

/// The corners as they are, and the sides and the middle repeated.
void addNineSlices(std::vector<Patch>& patches, const FrameSource& source, const EntityType& type,
                   tiled::Progress& progress)
{
    const auto cuts = [](auto size, int low, int high) {
        using Number = decltype(size);
        const Number start = std::min<Number>(low, size);
        return std::array<Number, 4>{0, start, std::max<Number>(size - high, start), size};
    };
    const auto [top, right, bottom, left] = type.borders;
    const std::array<int, 4> fromX = cuts(source.width, left, right);
    const std::array<int, 4> fromY = cuts(source.height, top, bottom);
    const std::array<double, 4> toX = cuts(type.size.x, left, right);
    const std::array<double, 4> toY = cuts(type.size.y, top, bottom);
    for (std::size_t y = 0; y < 3; ++y) {
        for (std::size_t x = 0; x < 3; ++x) {
            addCopies(patches,
                      {source.x + fromX[x], source.y + fromY[y], fromX[x + 1] - fromX[x], fromY[y + 1] - fromY[y]},
                      {toX[x], toY[y], toX[x + 1], toY[y + 1]}, {}, progress);
        }
    }
}

} // namespace

std::vector<Patch> patchesOf(const FrameSource& source, const EntityType& type, tiled::Progress& progress)
{
    const Box area{0, 0, type.size.x, type.size.y};
    const Vec2 size = sizeOfPart(source);
    const Vec2 pivot{std::clamp(type.pivot.x, 0.0, 1.0), std::clamp(type.pivot.y, 0.0, 1.0)};
    const auto scaled = [&](double scale) { return Patch{source, alignedIn(area, size * scale, pivot)}; };
    const Vec2 ratio{type.size.x / size.x, type.size.y / size.y};
    std::vector<Patch> patches;
    switch (type.fit) {
    case EntityType::Fit::Stretch: patches.push_back({source, area}); break;
    case EntityType::Fit::Inside: patches.push_back(scaled(std::min(ratio.x, ratio.y))); break;
    case EntityType::Fit::Cover: patches.push_back(croppedTo(area, scaled(std::max(ratio.x, ratio.y)))); break;
    case EntityType::Fit::Cropped: patches.push_back(croppedTo(area, scaled(1))); break;
    case EntityType::Fit::Uncropped: patches.push_back(scaled(1)); break;
    case EntityType::Fit::Repeat: addCopies(patches, source, area, {}, progress); break;
    case EntityType::Fit::NineSlice: addNineSlices(patches, source, type, progress); break;
    }
    return patches;
}

std::vector<Patch> patchesOf(const Background& background, tiled::Progress& progress)
{
    std::vector<Patch> patches;
    if (background.repeats) {
        addCopies(patches, background.source, background.box, background.pivot, progress);
    } else {
        patches.push_back({background.source, background.box});
    }
    return patches;
}

} // namespace graze::ldtk
