#pragma once

#include "drawing/camera.h"
#include "drawing/labels.h"

#include <graze/explain.h>

class QPainter;

namespace graze::app {

/// The explained pair's center line and its verdict. With `evidence` also the numbers that the test compared, where
/// they lie.
void paintExplanation(QPainter& painter, const Camera& camera, const Theme& theme, const Explanation& explanation,
                      bool evidence, Labels& labels);

} // namespace graze::app
