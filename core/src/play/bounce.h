#pragma once

#include "play/pusher.h"

#include <span>

namespace graze {

/// The responses `bounce` and `impulse` to these hits, for sprites as they stand now. Where the method merges walls,
/// hits with those are left to `bounceOffWalls`. `published` is for `Pusher::plan`.
Result<void> bounce(Actors& actors, const Solids& solids, Pusher& pusher, std::span<const Pair> hits,
                    const SpatialIndex* published);

} // namespace graze
