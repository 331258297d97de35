#pragma once

#include "analysis/error_gauge.h"

#include <graze/job.h>

#include <optional>

namespace graze {

enum class Primitive { Circle, UprightRect, Rect, LyingCapsule, StandingCapsule, Capsule };

/// The shape of that kind with the least error that was found. One that cannot turn has its lowest point on `ground`,
/// if that is given. None as soon as it is clear that the error will be above `useless`.
[[nodiscard]] std::optional<RoundedRect> searchPrimitive(ErrorGauge& gauge, Primitive kind,
                                                         std::optional<double> ground, double useless, const Job& job);

} // namespace graze
