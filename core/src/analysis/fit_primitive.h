#pragma once

#include "analysis/error_gauge.h"
#include "analysis/job.h"

/// Each gives the shape of its kind with the least error that was found, in numbers as short as that error allows.
/// Once the job is cancelled, the shape is valid but may fit badly.
namespace graze {

[[nodiscard]] Circle fitCircle(ErrorGauge& gauge, const Job& job);
[[nodiscard]] Rect fitUprightRect(ErrorGauge& gauge, const Job& job);
/// Upright, unless turning it helps. Its rotation is from -45 to 45.
[[nodiscard]] Rect fitRect(ErrorGauge& gauge, const Job& job);
[[nodiscard]] Capsule fitCapsule(ErrorGauge& gauge, const Job& job);

} // namespace graze
