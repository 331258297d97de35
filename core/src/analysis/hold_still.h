#pragma once

#include "analysis/fit_subject.h"

#include <span>

/// Trades a little error for shapes that do not jitter. A frame's error at most doubles, so an exact fit stays exact.
namespace graze {

/// Each subject has one shape of that kind. Runs of frames come to share one, and sides that would move a little from
/// one run to the next stay. No error goes above `tolerance`.
void holdPrimitivesStill(std::span<FitSubject* const> subjects, FitShape kind, double tolerance, const Job& job);

/// Gives the subject the polygons of the frame before, if they fit it nearly as well as its own.
void holdPolygonsStill(FitSubject& subject, const std::vector<Shape>& before, double tolerance);

} // namespace graze
