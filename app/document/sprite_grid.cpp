#include "document/sprite_grid.h"

#include "drawing/paths.h"

#include <algorithm>
#include <cmath>

namespace graze::app {
namespace {

constexpr double gridGap = 16;

struct Rows {
    std::vector<Vec2> corners; ///< From (0, 0).
    Vec2 size;                 ///< With a gap after the last of each row and column.
};

/// Each cell starts on a multiple of `column`.
Rows rowsOf(const std::vector<Vec2>& cells, double column, double width)
{
    Rows rows;
    Vec2 next;
    for (const Vec2 cell : cells) {
        if (next.x > 0 && next.x + cell.x > width) {
            next = {0, rows.size.y};
        }
        rows.corners.push_back(next);
        rows.size = {std::max(rows.size.x, next.x + cell.x), std::max(rows.size.y, next.y + cell.y)};
        next.x += std::ceil(cell.x / column) * column;
    }
    return rows;
}

/// A block of about the room's proportions. It gives up its columns only if it fits the room without them.
Rows bestRows(const std::vector<Vec2>& cells, Vec2 room)
{
    // The few that are far wider than most take several columns.
    std::vector<double> widths(cells.size());
    std::ranges::transform(cells, widths.begin(), &Vec2::x);
    std::ranges::sort(widths);
    const double column = *std::prev(std::ranges::upper_bound(widths, 1.5 * widths[(widths.size() - 1) / 2]));
    double area = 0;
    for (const Vec2 cell : cells) {
        area += std::ceil(cell.x / column) * column * cell.y;
    }
    const double ideal = std::sqrt(area * room.x / room.y) + column;
    for (const Rows& rows : {rowsOf(cells, column, ideal), rowsOf(cells, column, room.x), rowsOf(cells, 1, room.x)}) {
        if (rows.size.x <= room.x && rows.size.y <= room.y) {
            return rows;
        }
    }
    return rowsOf(cells, column, ideal);
}

/// The corner nearest to `wanted` at which a block covers no sprite, or else `wanted`. `last` is the farthest corner.
/// All count from the world's top left.
Vec2 freeCorner(const World& world, Vec2 size, Vec2 wanted, Vec2 last)
{
    constexpr int steps = 8;
    std::vector<Vec2> corners{wanted};
    for (int row = 0; row <= steps; ++row) {
        for (int column = 0; column <= steps; ++column) {
            corners.push_back({std::floor(std::lerp(gridGap, last.x, 1.0 * column / steps)),
                               std::floor(std::lerp(gridGap, last.y, 1.0 * row / steps))});
        }
    }
    std::ranges::stable_sort(corners, {}, [&](Vec2 corner) { return length(corner - wanted); });
    const auto found = std::ranges::find_if(corners, [&](Vec2 corner) {
        const Vec2 at = corner + world.scene().settings.world.origin;
        return world.spritesIn({at.x, at.y, at.x + size.x - gridGap, at.y + size.y - gridGap}).empty();
    });
    return found != corners.end() ? *found : wanted;
}

} // namespace

Vec2 arrangeInGrid(std::vector<Sprite>& sprites, const World& world, Vec2 point)
{
    const WorldSize& extent = world.scene().settings.world;
    const Vec2 whole{extent.width, extent.height};
    const Vec2 origin = extent.origin;
    std::vector<Vec2> cells;
    for (const Sprite& sprite : sprites) {
        const Box frame = frameBounds(sprite);
        cells.push_back({std::ceil(frame.width()) + gridGap, std::ceil(frame.height()) + gridGap});
    }
    const auto [corners, size] = bestRows(cells, {std::max(whole.x - gridGap, 1.0), std::max(whole.y - gridGap, 1.0)});
    const Vec2 last{std::floor(whole.x - size.x), std::floor(whole.y - size.y)};
    Vec2 corner{gridGap, gridGap};
    if (last.x >= gridGap && last.y >= gridGap) {
        const Vec2 wanted{std::clamp(std::round(point.x - origin.x - size.x / 2), gridGap, last.x),
                          std::clamp(std::round(point.y - origin.y - size.y / 2), gridGap, last.y)};
        corner = freeCorner(world, size, wanted, last);
    } else {
        for (const SpriteId id : world.spritesIn(extent.box())) {
            corner.y =
                std::max(corner.y, std::ceil(frameBounds(world.scene().sprites[id]).bottom - origin.y) + gridGap);
        }
    }
    for (std::size_t index = 0; index < sprites.size(); ++index) {
        const Box frame = frameBounds(sprites[index]);
        sprites[index].position =
            sprites[index].position + origin + corner + corners[index] - Vec2{frame.left, frame.top};
    }
    return {std::max(whole.x, corner.x + size.x), std::max(whole.y, corner.y + size.y)};
}

} // namespace graze::app
