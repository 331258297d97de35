#include "formats/godot/picture.h"

#include "formats/common/outlines.h"
#include "formats/common/spelling.h"
#include "formats/godot/values.h"

#include <graze/experimental/basics.h>

#include <algorithm>
#include <unordered_set>

namespace graze {
namespace {

/// Up to this size, a frame's pixels are each placed on purpose.
constexpr double largestSurePixelArt = 64;
constexpr std::size_t largestPalette = 256;

/// Godot would repeat the image's edge where a region reaches past it.
FrameSource clippedSource(const Asset& asset, int frame)
{
    FrameSource source = asset.source(frame);
    const int across = std::max(0, asset.art->image->width - source.x);
    const int down = std::max(0, asset.art->image->height - source.y);
    const int height = std::min(source.height, source.turned ? across : down);
    const int width = std::min(source.width, source.turned ? down : across);
    source.offsetX += source.upsideDown ? source.width - width : 0;
    source.offsetY += source.turned != source.upsideDown ? source.height - height : 0;
    source.height = height;
    source.width = width;
    return source;
}

/// The columns and rows, if the frames are cells of an even grid over the whole image.
std::optional<std::pair<int, int>> evenGrid(const Asset& asset)
{
    const Image& image = *asset.art->image;
    const FrameSource first = asset.source(0);
    if (first.width < 1 || first.height < 1 || image.width % first.width != 0 || image.height % first.height != 0) {
        return std::nullopt;
    }
    const int columns = image.width / first.width;
    const int rows = image.height / first.height;
    for (int frame = 0; frame < asset.frames; ++frame) {
        const FrameSource cell{frame % columns * first.width, frame / columns * first.height, first.width,
                               first.height};
        if (frame >= columns * rows || asset.source(frame) != cell) {
            return std::nullopt;
        }
    }
    return std::pair(columns, rows);
}

/// The region of a frame that is stored turned starts at another corner of the picture, and is turned back about it.
void addRegion(GodotNode& node, const GodotSpelling& spell, const Asset& asset, Vec2 scale)
{
    const Vec2 stretch = stretched(asset.art->stretch, scale);
    const Vec2 pivot = stretched(asset.pivotOrCenter(), scale);
    const auto region = [spell, &asset](int frame) {
        const FrameSource source = clippedSource(asset, frame);
        return spell.call("Rect2", joined({std::to_string(source.x), std::to_string(source.y),
                                           std::to_string(source.turned ? source.height : source.width),
                                           std::to_string(source.turned ? source.width : source.height)}));
    };
    const auto position = [spell, &asset, stretch, pivot](int frame) {
        const FrameSource source = clippedSource(asset, frame);
        const int left = source.offsetX + (source.upsideDown ? source.width : 0);
        const int top = source.offsetY + (source.turned != source.upsideDown ? source.height : 0);
        return spell.vector(Vec2{left * stretch.x, top * stretch.y} - pivot);
    };
    const auto rotation = [&asset](int frame) {
        const FrameSource source = asset.source(frame);
        return godotFloat(toRadians((source.upsideDown ? 180 : 0) - (source.turned ? 90 : 0)));
    };
    const auto size = [spell, &asset, stretch](int frame) {
        return spell.vector(asset.source(frame).turned ? Vec2{stretch.y, stretch.x} : stretch);
    };
    node.properties.emplace_back("region_enabled", "true");
    node.properties.emplace_back(spell.pick("region_filter_clip", "region_filter_clip_enabled"), "true");
    addPerFrame(node, asset.frames, {"region_rect", region}, "");
    addPerFrame(node, asset.frames, {"position", position}, spell.vector({}));
    addPerFrame(node, asset.frames, {"rotation", rotation}, "0.0");
    addPerFrame(node, asset.frames, {"scale", size}, spell.vector({1, 1}));
}

/// Few colors, and no soft edge, which would take many levels of alpha.
bool hasPixelPalette(const Image& image)
{
    constexpr std::size_t mostAlphaLevels = 8;
    std::unordered_set<std::uint32_t> colors;
    std::unordered_set<std::uint32_t> alphas;
    std::uint32_t last = 0;
    for (const std::uint32_t pixel : image.pixels) {
        if (pixel != last && pixel >> 24 != 0) {
            colors.insert(last = pixel);
            alphas.insert(pixel >> 24);
            if (colors.size() > largestPalette || alphas.size() > mostAlphaLevels) {
                return false;
            }
        }
    }
    return true;
}

} // namespace

bool PixelArtFinder::isPixelArt(const Asset& asset)
{
    const Vec2 size = asset.unstretchedSize();
    if (std::max(size.x, size.y) <= largestSurePixelArt) {
        return true;
    }
    const auto [entry, isNew] = m_verdicts.try_emplace(asset.art->image.get());
    if (isNew) {
        entry->second = hasPixelPalette(*asset.art->image);
    }
    return entry->second;
}

GodotNode pictureNode(const GodotSpelling& spell, const Asset& asset, const GodotPicture& picture, Vec2 scale)
{
    GodotNode node{.type = spell.pick("Sprite", "Sprite2D"),
                   .properties = {{"texture_filter", spell.isFour() && picture.sharp ? "1" : ""},
                                  {"texture", picture.texture},
                                  {"centered", "false"}}};
    const auto grid = evenGrid(asset);
    if (!grid) {
        addRegion(node, spell, asset, scale);
        return node;
    }
    const Vec2 stretch = stretched(asset.art->stretch, scale);
    node.properties.emplace_back("position", spell.vector(-stretched(asset.pivotOrCenter(), scale)));
    node.properties.emplace_back("scale", stretch == Vec2{1, 1} ? "" : spell.vector(stretch));
    node.properties.emplace_back("hframes", grid->first > 1 ? std::to_string(grid->first) : "");
    node.properties.emplace_back("vframes", grid->second > 1 ? std::to_string(grid->second) : "");
    addPerFrame(node, asset.frames, {"frame", [](int frame) { return std::to_string(frame); }}, "0");
    return node;
}

} // namespace graze
