#pragma once

#include "analysis/corridor.h"

#include <graze/job.h>

namespace graze {

/// A simple polygon in the corridor with as few vertices as were found. `effort`, from 8 up, is how many places are
/// followed up for each vertex, and the time is in proportion. None if every way tried crossed itself, if it needs more
/// points than a polygon may have, or if the job was cancelled.
[[nodiscard]] std::optional<Polygon> shortestPolygon(const Corridor& corridor, int effort, const Job& job);

} // namespace graze
