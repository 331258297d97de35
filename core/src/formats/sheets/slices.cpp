#include "formats/sheets/slices.h"

#include <algorithm>
#include <numeric>

namespace graze {
namespace {

/// The part of an upright, trimmed picture that lies within `bounds`.
FrameSource partOf(const FrameSource& whole, const Rect& bounds)
{
    const int x = static_cast<int>(bounds.x) - whole.offsetX;
    const int y = static_cast<int>(bounds.y) - whole.offsetY;
    const int left = std::clamp(x, 0, whole.width);
    const int top = std::clamp(y, 0, whole.height);
    return {.x = whole.x + left,
            .y = whole.y + top,
            .width = std::clamp(x + static_cast<int>(bounds.width), left, whole.width) - left,
            .height = std::clamp(y + static_cast<int>(bounds.height), top, whole.height) - top,
            .offsetX = std::max(left - x, 0),
            .offsetY = std::max(top - y, 0)};
}

} // namespace

std::vector<Collider> collidersOf(const Slice& slice, int frames)
{
    std::vector<Collider> colliders;
    const Slice::Key* previous = nullptr;
    for (std::size_t i = 0; i < slice.keys.size(); ++i) {
        const Slice::Key& key = slice.keys[i];
        const int end = i + 1 < slice.keys.size() ? std::min(slice.keys[i + 1].frame, frames) : frames;
        if (key.frame >= end || key.bounds.width <= 0 || key.bounds.height <= 0) {
            continue;
        }
        if (previous == nullptr || previous->bounds != key.bounds || previous->kept != key.kept) {
            colliders.push_back(
                {.geometry = RectCollider{key.bounds.x, key.bounds.y, key.bounds.width, key.bounds.height},
                 .layer = slice.name.empty() ? "default" : slice.name,
                 .frames = std::vector<int>(),
                 .kept = key.kept});
        }
        previous = &key;
        if (key.frame == 0 && end == frames) {
            colliders.back().frames.reset();
            break;
        }
        std::vector<int>& list = *colliders.back().frames;
        list.resize(list.size() + static_cast<std::size_t>(end - key.frame));
        std::iota(list.end() - (end - key.frame), list.end(), key.frame);
    }
    return colliders;
}

std::vector<SheetPicture> picturesOfSlices(const Sheet& sheet)
{
    // Two of one size could be a pair of fists.
    constexpr std::size_t fewestParts = 3;
    if (sheet.pictures.size() != 1 || sheet.slices.size() < fewestParts || sheet.pictures.front().source.turned) {
        return {};
    }
    const SheetPicture& whole = sheet.pictures.front();
    std::vector<SheetPicture> parts;
    for (const Slice& slice : sheet.slices) {
        const Slice::Key key = slice.keys.empty() ? Slice::Key{} : slice.keys.front();
        const Vec2 corner{key.bounds.x, key.bounds.y};
        const Vec2 size{key.bounds.width, key.bounds.height};
        const bool isInside = std::min(corner.x, corner.y) >= 0 && std::min(size.x, size.y) >= 1 &&
                              corner.x + size.x <= whole.size.x && corner.y + size.y <= whole.size.y;
        if (!isInside || (!parts.empty() && size != parts.front().size)) {
            return {};
        }
        parts.push_back({.name = slice.name,
                         .page = whole.page,
                         .source = partOf(whole.source, key.bounds),
                         .size = size,
                         .pivot = key.pivot ? std::optional(*key.pivot - corner) : std::nullopt});
    }
    return parts;
}

} // namespace graze
