#pragma once

#include "drawing/labels.h"
#include "drawing/sight.h"

#include <graze/explain.h>

class QPainter;

namespace graze::app {

/// The axis that decides, or -1. An axis of two convex pieces does not tell the way out of a concave shape.
[[nodiscard]] int defaultAxis(const Explanation& explanation);

/// The explained pair's center line, with its state and distance.
void paintVerdict(QPainter& painter, const Sight& sight, const Explanation& explanation, Labels& labels);

/// The numbers that the test compared, where they lie. `axis` picks one of the axes tried; -1 is the deciding one.
void paintEvidence(QPainter& painter, const Sight& sight, const Explanation& explanation, int axis, Labels& labels);

} // namespace graze::app
