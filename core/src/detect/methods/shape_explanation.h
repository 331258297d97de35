#pragma once

#include "detect/method.h"

/// The parts of the `shape` method that only the explanation needs.
namespace graze {

/// Adds the axes, the nearest points and the steps for the colliders of the explanation's contact.
void explainBodies(const PlacedBody& a, const PlacedBody& b, Explanation& explanation);

[[nodiscard]] Verdict::Reason blameColliders(const Question& question, Verdict::Judgment judgment);

} // namespace graze
