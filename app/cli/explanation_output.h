#pragma once

#include "cli/json_output.h"

#include <graze/explain.h>

/// What `check --explain` prints for one pair.
namespace graze::app {

void printExplanation(Output& output, const Scene& scene, const Explanation& explanation);
void writeExplanation(JsonOutput& json, const Scene& scene, const Explanation& explanation);

} // namespace graze::app
