#pragma once

#include <array>
#include <span>

namespace graze {

using Parameters = std::array<double, 5>;

/// A function's value, and how it changes with each parameter.
struct Plane {
    double value = 0;
    Parameters slope{};
};

struct MinimaxStep {
    Parameters move{};
    double value = 0; ///< Of the highest plane after the move.
};

/// The move from `least` to `most` that brings the highest of the planes lowest. There must be at least one.
[[nodiscard]] MinimaxStep minimaxStep(std::span<const Plane> planes, const Parameters& least, const Parameters& most);

} // namespace graze
