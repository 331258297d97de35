#pragma once

#include "analysis/silhouette.h"

#include <graze/job.h>

namespace graze {

/// Simple polygons whose area is within `tolerance` of the islands': one for each island, in order, unless it needs
/// more points than a polygon may have. Once the job is cancelled, the answer is not whole.
[[nodiscard]] std::vector<Shape> fitPolygons(const std::vector<Silhouette>& islands, double tolerance, const Job& job);

} // namespace graze
