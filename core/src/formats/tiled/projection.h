#pragma once

#include "formats/tiled/model.h"

/// An isometric map, or a tileset with an isometric grid, measures its objects along the sides of its cells.
namespace graze::tiled {

/// Makes a diamond of the square that is as high as a cell.
struct Projection {
    Vec2 cell;   ///< The size of that diamond.
    Vec2 origin; ///< Where the point 0, 0 shows.

    [[nodiscard]] Vec2 placed(Vec2 point) const { return origin + slanted(point); }
    /// For directions, which `origin` does not move.
    [[nodiscard]] Vec2 slanted(Vec2 v) const { return {(v.x - v.y) * cell.x / (2 * cell.y), (v.x + v.y) / 2}; }
    [[nodiscard]] Vec2 straightened(Vec2 v) const { return Vec2{v.y, v.y} + Vec2{1, -1} * (v.x * cell.y / cell.x); }
};

/// That of the shapes of a tile whose picture is so high. None unless the tileset's grid is isometric.
[[nodiscard]] std::optional<Projection> projectionOf(const Tileset& tileset, double tileHeight);

/// The object that looks the same without the projection. An ellipse stays one, and a rectangle or a capsule becomes a
/// polygon, which is fine enough for `stretch`. A tile only moves.
[[nodiscard]] Object projected(Object object, const std::optional<Projection>& projection, Vec2 stretch = {1, 1});

/// The way back, for `edited`, which is `projected(original)` with other geometry. It stays a rectangle, an ellipse or
/// a capsule where Tiled has one that looks so, and is a polygon otherwise.
[[nodiscard]] Object unprojected(Object edited, const Object& original, const Projection& projection, Vec2 stretch);

} // namespace graze::tiled
