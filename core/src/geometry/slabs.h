#pragma once

#include "geometry/pose.h"

#include <functional>

namespace graze {

using TrapezoidVisitor = std::function<void(std::span<const Corner> ofA, std::span<const Corner> ofB)>;

/// Cuts two large, simple outlines into trapezoids along the same parallel lines, and visits the pairs that may
/// overlap. The pieces of smooth outlines are long slivers, which all cross each other where these trapezoids cannot.
/// Returns false at once for other bodies, and for outlines so jagged that each line meets many sides.
bool forEachTrapezoidPair(const PosedPair& pair, const TrapezoidVisitor& visit);

} // namespace graze
