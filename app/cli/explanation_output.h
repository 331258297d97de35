#pragma once

#include "cli/output.h"

#include <graze/explain.h>

/// What `check --explain` prints for one pair.
namespace graze::app {

void printExplanation(Output& output, const Scene& scene, const Explanation& explanation);
void writeExplanation(JsonWriter& json, const Scene& scene, const Explanation& explanation);

} // namespace graze::app
