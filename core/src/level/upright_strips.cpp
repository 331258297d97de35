#include "level/upright_strips.h"

#include <algorithm>
#include <array>
#include <iterator>

namespace graze::level {
namespace {

constexpr std::size_t pointsInAStrip = 8000;

std::vector<std::int64_t> columnsOf(const std::vector<GridRing>& loops)
{
    std::vector<std::int64_t> columns;
    for (const GridRing& loop : loops) {
        std::ranges::transform(loop, std::back_inserter(columns), &GridPoint::x);
    }
    return columns;
}

/// The same point whichever way the edge runs.
GridPoint pointAtColumn(GridPoint from, GridPoint to, std::int64_t x)
{
    const auto [left, right] = std::minmax(from, to);
    const Vec2 along = stepsBetween(left, right);
    return {x, left.y + std::llround(along.y * (static_cast<double>(x - left.x) / along.x))};
}

/// What lies left of the line, and what lies right of it. Each part runs along the line where its loop was beyond it.
std::array<std::vector<GridRing>, 2> cutAtColumn(const std::vector<GridRing>& loops, std::int64_t x)
{
    std::array<std::vector<GridRing>, 2> halves;
    for (const GridRing& loop : loops) {
        std::array<GridRing, 2> parts;
        GridPoint from = loop.back();
        for (const GridPoint to : loop) {
            if ((from.x < x) != (to.x < x)) {
                parts[0].push_back(pointAtColumn(from, to, x));
                parts[1].push_back(parts[0].back());
            }
            parts[to.x < x ? 0 : 1].push_back(to);
            from = to;
        }
        for (const std::size_t side : {0, 1}) {
            if (!parts[side].empty()) {
                halves[side].push_back(std::move(parts[side]));
            }
        }
    }
    return halves;
}

void addStrips(std::vector<GridRing> loops, std::size_t pointsBefore, std::vector<std::vector<GridRing>>& strips)
{
    std::vector<std::int64_t> columns = columnsOf(loops);
    // Where most points lie in one column, or most edges span the strip, cutting gains nothing.
    if (columns.size() <= pointsInAStrip || columns.size() > pointsBefore / 4 * 3) {
        strips.push_back(std::move(loops));
        return;
    }
    const auto middle = columns.begin() + std::ssize(columns) / 2;
    std::nth_element(columns.begin(), middle, columns.end());
    constexpr std::int64_t clearOfCorners = 137'137;
    for (std::vector<GridRing>& half : cutAtColumn(loops, *middle + clearOfCorners)) {
        addStrips(std::move(half), columns.size(), strips);
    }
}

} // namespace

std::vector<std::vector<GridRing>> uprightStrips(std::vector<GridRing> loops)
{
    std::vector<std::vector<GridRing>> strips;
    addStrips(std::move(loops), SIZE_MAX, strips);
    return strips;
}

} // namespace graze::level
