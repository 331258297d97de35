#pragma once

#include "drawing/labels.h"
#include "drawing/sight.h"

#include <graze/explain.h>

class QPainter;

namespace graze::app {

/// All hits in sight, and for the pair that is explained, if there is one, its center line and its verdict. With
/// `evidence` also the numbers that the test compared, where they lie.
void paintExplainedHits(QPainter& painter, const Sight& sight, const Explanation* explanation, bool evidence,
                        Labels& labels);

} // namespace graze::app
