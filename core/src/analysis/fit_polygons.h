#pragma once

#include "analysis/fit_subject.h"

#include <graze/job.h>

namespace graze {

/// Gives the subject simple polygons whose area is within `tolerance` of its own: one for each island, in order, unless
/// it needs more points than a polygon may have. `before` is null, or the frame before with its polygons, whose
/// vertices stay where the art does. Once the job is cancelled, the answer is not whole.
void fitPolygons(FitSubject& subject, const FitSubject* before, double tolerance, const Job& job);

} // namespace graze
