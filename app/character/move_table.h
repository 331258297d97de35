#pragma once

#include "document/workspace.h"

#include <graze/experimental/reach.h>

class QWidget;

namespace graze::app {

/// The frame data of all the character's moves, with an export. A click on one shows it on the bench.
void showAllMoves(QWidget* parent, Workspace& workspace, const Duel& duel);

} // namespace graze::app
