#pragma once

#include "analysis/corridor.h"

#include <graze/job.h>

namespace graze {

/// A simple polygon in the corridor with as few vertices as were found. `effort`, from 8 up, is how many places are
/// weighed for each vertex. None if every way tried crossed itself, if it needs more
/// points than a polygon may have, or if the job was cancelled. If there are `anchors`, which are as for
/// `Corridor::vertexAt`, one of them is a vertex.
[[nodiscard]] std::optional<Polygon> shortestPolygon(const Corridor& corridor, int effort, const Job& job,
                                                     std::span<const int> anchors = {});

/// The same for an open chain from one pin to another, which are given by their indices in the outline. Empty if none
/// was found. If the pins are level or plumb, there is a vertex between them.
[[nodiscard]] std::vector<Vec2> shortestChain(const Corridor& corridor, int from, int to, int effort, const Job& job);

} // namespace graze
