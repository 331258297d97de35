#pragma once

#include "analysis/error_gauge.h"
#include "analysis/fit_rules.h"

namespace graze {

/// An upright circle, rectangle or capsule whose bounds lie on whole pixels, and which keeps the rules for pixel art.
/// `near` is a shape with little error. It stays off the walls of a tile, and trades no error beyond `useless` for
/// covering the art better.
[[nodiscard]] Shape pixelPrimitive(ErrorGauge& gauge, FitShape kind, const FitRules& rules, const Shape& near,
                                   double useless);

/// Rectangles that meet the walls of a tile exactly where the art does, which must be somewhere. One, if that can be.
[[nodiscard]] std::vector<Shape> tileRects(ErrorGauge& gauge, const FitRules& rules);

} // namespace graze
