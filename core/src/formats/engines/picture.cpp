#include "formats/engines/picture.h"

#include <graze/experimental/paths.h>

#include <algorithm>
#include <cmath>

namespace graze {
namespace {

/// Places each frame's pixels on shelves, and gives the empty image that holds them.
Image shelve(std::vector<FrameSource>& sources)
{
    constexpr int gap = 2; // So that filtering takes nothing from a neighbor.
    double area = 0;
    for (const FrameSource& source : sources) {
        area += static_cast<double>(source.width + gap) * (source.height + gap);
    }
    Image image{1, 1, {}};
    int x = 0;
    int y = 0;
    for (FrameSource& source : sources) {
        if (x > std::sqrt(area)) {
            x = 0;
            y = image.height + gap;
        }
        source = {x, y, source.width, source.height, source.offsetX, source.offsetY};
        image.width = std::max(image.width, x + source.width);
        image.height = std::max(image.height, y + source.height);
        x += source.width + gap;
    }
    image.pixels.resize(static_cast<std::size_t>(image.width) * image.height);
    return image;
}

void copyOntoShelf(const Image& frame, const FrameSource& place, Image& sheet)
{
    const int right = std::min(place.width, frame.width - place.offsetX);
    const int bottom = std::min(place.height, frame.height - place.offsetY);
    for (std::ptrdiff_t y = std::max(0, -place.offsetY); y < bottom; ++y) {
        for (int x = std::max(0, -place.offsetX); x < right; ++x) {
            sheet.pixels[(place.y + y) * sheet.width + place.x + x] =
                frame.pixels[(place.offsetY + y) * frame.width + place.offsetX + x];
        }
    }
}

/// A path to another drive is absolute.
bool leadsOutside(const std::string& path)
{
    return path.starts_with("../") || nativePath(path).has_root_path();
}

} // namespace

EnginePicture enginePicture(const Asset& asset, SidePictures& pictures, const ExportRequest& request)
{
    if (!asset.hasImage()) {
        return {};
    }
    const Art& art = *asset.art;
    std::vector<FrameSource> sources(asset.frames);
    for (int frame = 0; frame < asset.frames; ++frame) {
        sources[frame] = asset.source(frame);
    }
    const auto isTurned = [](const FrameSource& source) { return source.turned || source.upsideDown; };
    if (!art.image || std::ranges::none_of(sources, isTurned)) {
        const bool isCopied =
            art.image && (art.colorKey || !isPngFile(art, request.files) || leadsOutside(request.pathTo(art.file)));
        return {request.pathTo(isCopied ? pictures.sheet(asset) : art.file), std::move(sources)};
    }
    Image sheet = shelve(sources);
    for (int frame = 0; frame < asset.frames; ++frame) {
        request.stopIfCancelled();
        copyOntoShelf(frameImage(asset, frame), sources[frame], sheet);
    }
    const std::string name = asset.name.empty() ? stemOf(art.file) : asset.name;
    return {request.pathTo(pictures.add(name, ".png", std::move(sheet))), std::move(sources)};
}

} // namespace graze
