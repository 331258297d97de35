#pragma once

#include "drawing/labels.h"
#include "drawing/sight.h"

#include <graze/explain.h>

class QPainter;

namespace graze::app {

/// The explained pair's center line, with its state and distance.
void paintVerdict(QPainter& painter, const Sight& sight, const Explanation& explanation, Labels& labels);

/// The numbers that the test compared, where they lie.
void paintEvidence(QPainter& painter, const Sight& sight, const Explanation& explanation, Labels& labels);

} // namespace graze::app
