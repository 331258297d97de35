#pragma once

#include "detect/colliders.h"
#include "play/solids.h"

#include <graze/body.h>

#include <optional>

namespace graze {

/// Where a straight move brings two sprites' colliders together.
struct Meeting {
    double time = 0; ///< From 0 to 1.
    Parts parts;
    Vec2 normal{1, 0};
    double depth = 0; ///< Above 0 only for colliders that overlapped from the start.
};

[[nodiscard]] SpriteColliders collidersAt(const World& world, Spot spot);

/// Whether they touch or overlap.
[[nodiscard]] bool areJoined(const PlacedBody& a, const PlacedBody& b);

/// The first moment of overlap while b moves and a stands still. Of several at the start, the deepest.
[[nodiscard]] std::optional<Meeting> firstMeeting(const World& world, Spot a, Spot b, Vec2 move);

/// Like `firstOverlap`, but an overlap at the start only counts once the move deepens it, so b may leave or slide.
[[nodiscard]] std::optional<Impact> firstObstacle(const PlacedBody& a, const PlacedBody& b, Vec2 move);
[[nodiscard]] std::optional<Meeting> firstObstacle(const World& world, Spot a, Spot b, Vec2 move,
                                                   std::optional<Parts> except = {});

} // namespace graze
