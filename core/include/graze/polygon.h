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

/// Why the polygon cannot be a collider, if it cannot. A polyline has a fault only if it has no length: `NoArea`.
[[nodiscard]] std::optional<PolygonFault> faultOf(const Polygon& polygon);

[[nodiscard]] bool isPolyline(const Shape& shape);

/// Whether the outline of a valid polygon meets itself, as a ring's does along the cut that leads to its hole.
/// A stretch that it walks both ways is no side. Few engines take such a polygon whole.
[[nodiscard]] bool touchesItself(const Polygon& polygon);

/// Convex pieces that tile a valid polygon, each with at most `maxVertices` (3 or more; 0 for any number).
/// A polyline has none.
[[nodiscard]] std::vector<Polygon> convexPieces(const Polygon& polygon, int maxVertices = 0);

/// With `convexVertices` of 3 or more, a polygon's convex pieces. With 0, and for a polyline or another kind, the
/// shape itself.
[[nodiscard]] std::vector<Shape> piecesOf(const Shape& shape, int convexVertices);

} // namespace graze
