#include "formats/tiled/shape_copy.h"

#include "formats/common/outlines.h"
#include "formats/tiled/shape_merge.h"
#include "formats/tiled/shapes.h"

#include <graze/experimental/tile_map.h>
#include <graze/experimental/write_back.h>

#include <algorithm>

namespace graze {
namespace {

Shape shapeInFrame(const Collider& collider, Vec2 ownSize, Vec2 size)
{
    return stretched(collider.shape(ownSize), {size.x / ownSize.x, size.y / ownSize.y}, tiled::curveTolerance);
}

} // namespace

Asset withShapesOf(Asset tile, const Asset& other)
{
    const Vec2 size = tile.frameSize();
    const Vec2 otherSize = other.frameSize();
    const std::vector<Collider>& own = tile.collidersOrDefault();
    std::vector<Collider> colliders;
    for (Collider collider : other.collidersOrDefault()) {
        if (tile.frames != other.frames) {
            if (!collider.existsOn(0)) {
                continue;
            }
            collider.frames.reset();
            collider.tweened = false;
        }
        if (size != otherSize) {
            // A circle that a stretch made a polygon of is still the circle.
            const auto same = std::ranges::find_if(own, [&](const Collider& old) {
                return tiled::isSameShape(shapeInFrame(old, size, otherSize), collider.shape(otherSize));
            });
            collider.setShape(same != own.end() ? same->shape(size) : shapeInFrame(collider, otherSize, size), size);
        }
        colliders.push_back(std::move(collider));
    }
    tile.colliders = std::move(colliders);
    return tile;
}

bool tiled::repeatsAnEdit(const Asset& asset, const std::vector<const Asset*>& tiles)
{
    bool isEarlier = true;
    return asset.art->stretch != Vec2{1, 1} && std::ranges::any_of(tiles, [&](const Asset* other) {
               isEarlier = isEarlier && other != &asset;
               return other->link->part == asset.link->part && (isEarlier || other->art->stretch == Vec2{1, 1}) &&
                      hasEditedTileShapes(*other) &&
                      tiled::haveSameShapes(*withShapesOf(asset, *other).colliders, asset.collidersOrDefault(),
                                            asset.frameSize());
           });
}

} // namespace graze
