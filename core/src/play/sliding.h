#pragma once

#include "play/actors.h"
#include "play/neighbors.h"
#include "play/spot.h"

#include <graze/play.h>

#include <vector>

namespace graze {

struct Slides {
    std::vector<FirstHit> presses; ///< The pairs in which one sprite stopped the other. Sorted.
    std::vector<Spot> starts; ///< Where steering has left the sprites whose straight move does not start as planned.
};

/// Corrects the actors' last move for all that follows a surface, which is always done with the colliders: jumps, the
/// response `slide`, and where the tick `isSwept`, the steering and the resting of yielding sprites.
[[nodiscard]] Slides slideActors(const World& world, Actors& actors, Neighbors& neighbors, Keys keys, bool isSwept);

} // namespace graze
