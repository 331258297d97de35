#include "map/cell_shape.h"

#include "formats/common/outlines.h"
#include "formats/ldtk/links.h"
#include "formats/tiled/shapes.h"
#include "geometry/outline.h"

#include <graze/experimental/basics.h>

#include <algorithm>
#include <cmath>
#include <utility>

namespace graze {
namespace {

/// The top-left corner of the cell's bounds, from the middle of the tile.
Vec2 cellCornerFrom(const Sprite& tile, Vec2 cellSize)
{
    const Asset& asset = *tile.asset;
    const Vec2 stretch = asset.art->stretch * tile.scale;
    const Vec2 offset = stretched(asset.tileOffset, stretch);
    if (stretch != Vec2{1, 1}) {
        return -cellSize / 2 - offset; // Its tileset fits it into the cell.
    }
    // A tile stands on its cell's bottom-left corner, also after a quarter turn. Any other turn is about its middle.
    Vec2 size = asset.frameSize();
    if (std::abs(std::remainder(tile.rotation, 180)) == 90) {
        std::swap(size.x, size.y);
    }
    return Vec2{-size.x / 2, size.y / 2 - cellSize.y} - offset;
}

/// Clockwise from the top-left point, and a rectangle where it is one.
Shape canonicalShape(std::vector<Vec2> points)
{
    const Box box = boundsOfPoints(points);
    const auto isCorner = [&box](Vec2 point) {
        return (point.x == box.left || point.x == box.right) && (point.y == box.top || point.y == box.bottom);
    };
    if (points.size() == 4 && std::ranges::all_of(points, isCorner)) {
        return Rect{box.left, box.top, box.width(), box.height()};
    }
    startAtTop(points);
    if (cross(points[1] - points.front(), points.back() - points.front()) < 0) {
        std::reverse(points.begin() + 1, points.end());
    }
    return Polygon{std::move(points)};
}

} // namespace

Shape cellInFrame(const TileMap& map, const Sprite& tile)
{
    const Vec2 frame = tile.asset->frameSize();
    const Vec2 size = map.cellSize;
    // Each layer of LDtk has a grid of its own, which is that of its tiles.
    if (size.x <= 0 || size.y <= 0 || ldtk::isProjectArt(*tile.asset) || !tile.asset->hasImage()) {
        return Rect{0, 0, frame.x, frame.y};
    }
    std::vector<Vec2> points = map.cellOutline;
    if (points.size() < 3) {
        points = {{0, 0}, {size.x, 0}, size, {0, size.y}};
    }
    const Vec2 corner = cellCornerFrom(tile, size);
    const Placement placement = tile.placement();
    for (Vec2& point : points) {
        point = tiled::rounded(frame / 2 + placement.turnBack(corner + point) / tile.scale);
    }
    return canonicalShape(std::move(points));
}

} // namespace graze
