#pragma once

#include "play/play_colliders.h"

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

/// Whether neither is a polygon. Their contact then costs no more than their verdict, and far less than their sweep.
inline bool arePlain(const PlacedBody& a, const PlacedBody& b)
{
    return a.body().pieces() == nullptr && b.body().pieces() == nullptr;
}

/// Whether they touch or overlap.
[[nodiscard]] bool areJoined(const PlacedBody& a, const PlacedBody& b);

/// The first moment of overlap while b moves and a stands still. Of several at the start, the deepest.
[[nodiscard]] std::optional<Meeting> firstMeeting(const PlayColliders& colliders, Spot a, Spot b, Vec2 move);
/// Whether there is such a moment.
[[nodiscard]] bool everMeet(const PlayColliders& colliders, Spot a, Spot b, Vec2 move);

/// Like `firstOverlap`, but an overlap at the start only counts once the move deepens it, so b may leave or slide.
[[nodiscard]] std::optional<Impact> firstObstacle(const PlacedBody& a, const PlacedBody& b, Vec2 move);
[[nodiscard]] std::optional<Meeting> firstObstacle(const PlayColliders& colliders, Spot a, Spot b, Vec2 move);
/// Whether there is such an obstacle, other than the parts `except`.
[[nodiscard]] bool hasObstacle(const PlayColliders& colliders, Spot a, Spot b, Vec2 move, std::optional<Parts> except);

} // namespace graze
