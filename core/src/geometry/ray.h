#pragma once

#include <graze/experimental/basics.h>

#include <graze/body.h>

#include <optional>

namespace graze {

struct Ray {
    Ray(Vec2 start, Vec2 move) : from(start), direction(unitOr(move, {1, 0})), reach(length(move)) {}

    Vec2 from;
    Vec2 direction; ///< Unit length, even if the ray has none.
    double reach;   ///< Its length.
};

struct RayEntry {
    double distance = 0; ///< From the ray's start to the outline. 0 if it starts inside.
    Vec2 normal;         ///< Outward. After a start inside, toward the nearest point of the outline.
};

/// Where the ray first enters the body to get more than `touchDepth` inside it, or first crosses a polyline.
[[nodiscard]] std::optional<RayEntry> entryOf(const Ray& ray, const PlacedBody& body);

} // namespace graze
