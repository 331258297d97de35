#pragma once

#include "play/actors.h"
#include "play/play_colliders.h"
#include "play/pusher.h"

#include <algorithm>
#include <span>
#include <vector>

namespace graze {

/// Meetings that differ by no more than this part of a tick happen together, as both walls of a corner do.
inline constexpr double sameMoment = 1e-12;

/// A sprite's straight move in a tick.
struct Path {
    Vec2 from;
    Vec2 to;
    double stop = 1; ///< When a bounce ends the move.
    bool stopped = false;

    [[nodiscard]] Vec2 at(double time) const
    {
        const double moved = std::min(time, stop);
        return moved == 1 ? to : from + (to - from) * moved;
    }
    [[nodiscard]] Vec2 restFrom(double time) const { return at(1) - at(time); }
    /// The move of a whole tick, at the pace with which it arrives at that time.
    [[nodiscard]] Vec2 paceAt(double time) const { return time <= stop + sameMoment ? to - from : Vec2{}; }
};

struct Bounces {
    std::vector<FirstHit> hits; ///< Sorted.
    std::vector<Push> pushes;   ///< What puts each bounce back to a touch.
};

/// Plays a tick's bounces in the order of time, and stops the paths that they end. `pairs` are all that may meet and
/// have a yielding sprite. Both lists are sorted.
[[nodiscard]] Bounces playBounces(const PlayColliders& colliders, Actors& actors, std::span<Path> paths,
                                  std::span<const Pair> pairs, std::span<const Pair> hitBefore);

} // namespace graze
