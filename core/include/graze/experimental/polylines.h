#pragma once

#include <graze/asset.h>
#include <graze/polygon.h>

namespace graze {

[[nodiscard]] inline bool isPolyline(const Collider& collider)
{
    const auto* polygon = std::get_if<Polygon>(&collider.geometry);
    return polygon != nullptr && polygon->open;
}

/// The frame of a plain sprite that is this shape: its bounds, which get some width or height where a polyline has
/// none.
[[nodiscard]] Box frameAround(const Shape& shape);

/// The polygon as a polyline, without the side that starts at `vertex`.
[[nodiscard]] Polygon openedAt(Polygon polygon, int vertex);
/// The polyline with its ends joined. That may not be a valid polygon.
[[nodiscard]] Polygon closed(Polygon polyline);

} // namespace graze
