#pragma once

#include "analysis/error_gauge.h"

#include <graze/analysis.h>

#include <limits>
#include <optional>

namespace graze {

/// The circle, rectangle or capsule with the least error that was found, in numbers as short as that error allows.
/// A rectangle is upright unless turning it helps, and is turned by at most 45° either way.
/// None as soon as it is clear that the error will be above `useless`. Once the job is cancelled, it may fit badly.
[[nodiscard]] std::optional<Shape> fitPrimitive(ErrorGauge& gauge, FitShape kind, const Job& job,
                                                double useless = std::numeric_limits<double>::infinity());

} // namespace graze
