#include "formats/tiled/grid.h"

#include <graze/experimental/basics.h>

#include <algorithm>
#include <cmath>
#include <tuple>

namespace graze::tiled {

Grid::Grid(const Map& map) : m_map(map), m_size{1.0 * map.tileWidth, 1.0 * map.tileHeight}, m_slope(m_size / 2)
{
    if (isStaggered()) {
        // Tiled keeps the corners of these cells on whole pixels, which can make them a pixel smaller.
        const double length = map.orientation == TileMap::Orientation::Hexagonal ? map.hexSide : 0;
        const Vec2 side = map.staggersColumns ? Vec2{length, 0} : Vec2{0, length};
        m_slope = {std::trunc((m_size.x - side.x) / 2), std::trunc((m_size.y - side.y) / 2)};
        m_size = m_slope * 2 + side;
    }
}

bool Grid::isStaggered() const
{
    return m_map.orientation == TileMap::Orientation::Staggered || m_map.orientation == TileMap::Orientation::Hexagonal;
}

bool Grid::isShifted(Cell cell) const
{
    return ((m_map.staggersColumns ? cell.x : cell.y) % 2 == 0) == m_map.staggersEven;
}

std::vector<Vec2> Grid::cellOutline() const
{
    if (m_map.orientation == TileMap::Orientation::Orthogonal || m_slope.x <= 0 || m_slope.y <= 0) {
        return {};
    }
    const Vec2 start = m_slope;
    const Vec2 end = m_size - m_slope;
    std::vector<Vec2> outline{{start.x, 0},      {end.x, 0},          {m_size.x, start.y}, {m_size.x, end.y},
                              {end.x, m_size.y}, {start.x, m_size.y}, {0, end.y},          {0, start.y}};
    outline.erase(std::unique(outline.begin(), outline.end()), outline.end());
    return outline;
}

Vec2 Grid::bottomLeft(Cell cell) const
{
    const Vec2 at{1.0 * cell.x, 1.0 * cell.y};
    if (const std::optional<Projection> slant = projection()) {
        return slant->origin + Vec2{(at.x - at.y - 1) * m_slope.x, (at.x + at.y + 2) * m_slope.y};
    }
    if (!isStaggered()) {
        return {at.x * m_size.x, (at.y + 1) * m_size.y};
    }
    const Vec2 step = m_size - m_slope;
    const double shift = isShifted(cell) ? 1 : 0;
    const Vec2 steps = m_map.staggersColumns ? Vec2{at.x, 2 * at.y + shift} : Vec2{2 * at.x + shift, at.y};
    return {steps.x * step.x, steps.y * step.y + m_size.y};
}

Box Grid::bounds() const
{
    Box bounds;
    const auto include = [&](Cell cell) {
        const Vec2 corner = bottomLeft(cell);
        bounds = united(bounds, {corner.x, corner.y - m_size.y, corner.x + m_size.x, corner.y});
    };
    if (const Cell last{m_map.columns - 1, m_map.rows - 1}; last.x >= 0 && last.y >= 0) {
        // The last row or column may be one that is not shifted.
        for (const Cell cell :
             {last, Cell{last.x, 0}, Cell{last.x, std::max(last.y - 1, 0)}, Cell{std::max(last.x - 1, 0), last.y}}) {
            include(cell);
        }
    }
    if (m_map.infinite) {
        for (const Layer& layer : m_map.layers) {
            std::ranges::for_each(layer.cells, include);
        }
    }
    return bounds;
}

std::optional<Projection> Grid::projection() const
{
    if (m_map.orientation != TileMap::Orientation::Isometric) {
        return std::nullopt;
    }
    return Projection{.cell = m_size, .origin = {std::floor(m_map.rows * m_slope.x), 0}};
}

void Grid::sort(std::vector<Cell>& cells, const std::string& renderOrder) const
{
    const int across = renderOrder.starts_with("left") ? -1 : 1;
    const int down = renderOrder.ends_with("up") ? -1 : 1;
    std::ranges::stable_sort(cells, {}, [&](Cell cell) {
        if (m_map.orientation == TileMap::Orientation::Orthogonal) {
            return std::tuple(cell.y * down, false, cell.x * across);
        }
        return isStaggered() ? std::tuple(cell.y, isShifted(cell), cell.x) : std::tuple(cell.x + cell.y, false, cell.x);
    });
}

} // namespace graze::tiled
