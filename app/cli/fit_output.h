#pragma once

#include "cli/fit_batch.h"
#include "cli/output.h"

namespace graze::app {

void writeFitsJson(Output& output, const std::vector<FittedFile>& files, const FitRequest& request);

/// Frames in a row with the same shapes share a line. Several assets get a line that sums them up.
void printFitsTable(Output& output, const std::vector<FittedFile>& files);

void noteEmptyFrames(const FittedAsset& asset);

} // namespace graze::app
