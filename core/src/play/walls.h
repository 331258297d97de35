#pragma once

#include "play/actors.h"
#include "play/neighbors.h"
#include "play/solids.h"

#include <span>

/// To a sprite that bounces or slides, all that no push moves is wall. It is taken as a whole, never piece by piece.
namespace graze {

/// For a sprite that did not get into `hit` by its own move. It leaves each wall by the shortest way, unless that leads
/// into something else of this `kind`: then it is wedged, and the surfaces are given without the move.
[[nodiscard]] Exit leaveWalls(const Actors& actors, const Solids& solids, Neighbors& neighbors, Spot mover,
                              std::span<const Spot> hit, Neighbors::Kind kind, Neighbors::When when);

/// Turns a sprite's velocity at each of the surfaces that it is heading into, the most head-on first.
void turnAt(Actors& actors, SpriteId sprite, std::vector<Surface> surfaces);

/// The response of yielding sprites to those of the hits that are with a wall. The method must merge walls.
void bounceOffWalls(Actors& actors, const Solids& solids, Neighbors& neighbors, std::span<const Pair> hits);

} // namespace graze
