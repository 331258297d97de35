#pragma once

#include "document/workbench.h"

/// Whole undo steps on the named animations and the durations of the workbench's asset.
namespace graze::app {

/// Of the selected frames, or from the one shown up to the next animation. It becomes the chosen one.
void addClip(Workbench& bench);
/// Changes the chosen animation. Sprites that play it follow a new name.
void editClip(Workbench& bench, const Text& name, const std::function<void(Clip&)>& change);
/// Gives a line for the status bar if the name cannot be had.
Text renameClip(Workbench& bench, const std::string& name);
/// Its frames stay, and sprites that played it go on with them at an even pace.
void removeClip(Workbench& bench);

[[nodiscard]] Asset withDurations(Asset asset, std::span<const int> frames, double milliseconds);

} // namespace graze::app
