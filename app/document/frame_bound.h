#pragma once

#include "document/workspace.h"

namespace graze::app {

/// Gives each selected sprite's asset a rectangle or a circle that follows its frame, in place of the colliders on
/// the layer of its body. Other layers stay. The status bar says what was lost.
void giveFrameBound(Workspace& workspace, bool round);

} // namespace graze::app
