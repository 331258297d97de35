#pragma once

#include <graze/geometry.h>
#include <graze/job.h>

#include <limits>
#include <vector>

namespace graze {

/// The farthest that a point of either area lies from the other, where an area is all that its shapes cover.
/// The answer is never too large. It is too small by at most 0.02 px for small shapes, and 0.1 px for shapes of up to
/// 50,000 px. Neither list may be empty. Polygons may touch themselves.
/// `atMost` is a bound that the caller is sure of, or beyond which it does not care. The search ends once it is as good
/// as reached.
[[nodiscard]] double hausdorffDistance(const std::vector<Shape>& a, const std::vector<Shape>& b, const Job& job,
                                       double atMost = std::numeric_limits<double>::infinity());

} // namespace graze
