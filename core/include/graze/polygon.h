#pragma once

#include <graze/geometry.h>

#include <optional>
#include <vector>

namespace graze {

struct PolygonFault {
    enum class Kind { NoArea, CrossesItself };
    Kind kind = Kind::NoArea;
    Vec2 where; ///< The crossing, or a point of the flat polygon.
};

/// Why the polygon cannot be a collider, if it cannot.
[[nodiscard]] std::optional<PolygonFault> faultOf(const Polygon& polygon);

/// Convex pieces that tile a valid polygon, each with at most `maxVertices` (3 or more; 0 for any number).
[[nodiscard]] std::vector<Polygon> convexPieces(const Polygon& polygon, int maxVertices = 0);

/// With `convexVertices` of 3 or more, a polygon's convex pieces. With 0, and for other kinds, the shape itself.
[[nodiscard]] std::vector<Shape> piecesOf(const Shape& shape, int convexVertices);

} // namespace graze
