#pragma once

#include "analysis/error_gauge.h"
#include "analysis/fit_rules.h"

#include <graze/analysis.h>

#include <limits>
#include <optional>

namespace graze {

/// The circle, rectangle or capsule with the least error that was found, in numbers as short as that error allows.
/// It is upright unless the rules let it turn and that clearly helps. A rectangle turns by at most 45° either way.
/// Of the other rules, only the ground is heeded. None as soon as it is clear that the error will be above `useless`.
/// Once the job is cancelled, it may fit badly.
[[nodiscard]] std::optional<Shape> fitPrimitive(ErrorGauge& gauge, FitShape kind, const FitRules& rules, const Job& job,
                                                double useless = std::numeric_limits<double>::infinity());

} // namespace graze
