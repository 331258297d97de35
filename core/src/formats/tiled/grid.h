#pragma once

#include "formats/tiled/model.h"
#include "formats/tiled/projection.h"

#include <optional>
#include <string>
#include <vector>

namespace graze::tiled {

/// Where a map's cells and objects lie in the picture that Tiled draws of it.
class Grid {
public:
    /// `map` must outlive this.
    explicit Grid(const Map& map);

    /// Of a cell's bounds.
    [[nodiscard]] Vec2 cellSize() const { return m_size; }
    /// From the top-left corner of those bounds. Empty for a rectangle.
    [[nodiscard]] std::vector<Vec2> cellOutline() const;
    /// The corner of the cell's bounds that its tile stands on.
    [[nodiscard]] Vec2 bottomLeft(Cell cell) const;
    /// Of the map, which starts at 0, 0, and of all its cells if it is infinite.
    [[nodiscard]] Box bounds() const;
    /// None unless the map is isometric.
    [[nodiscard]] std::optional<Projection> projection() const;

    /// Into drawing order, which decides what is on top where tiles are larger than their cells. Only an orthogonal map
    /// heeds `renderOrder`.
    void sort(std::vector<Cell>& cells, const std::string& renderOrder) const;

private:
    [[nodiscard]] bool isStaggered() const;
    /// Whether the cell is in a row or a column that is moved by half a cell.
    [[nodiscard]] bool isShifted(Cell cell) const;

    const Map& m_map;
    Vec2 m_size;
    Vec2 m_slope; ///< How far each slanted side of a cell runs across and down.
};

} // namespace graze::tiled
