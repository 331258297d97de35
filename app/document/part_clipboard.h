#pragma once

#include "document/workbench.h"

class QMimeData;

/// Colliders and points travel as a scene with one plain sprite, so they can be pasted into another window too.
namespace graze::app {

void copyPicked(const Workbench& bench);

/// Pastes the colliders and points of the first sprite that the data holds, at the same place beside the pivot. One
/// whose name has a row becomes a key of that row. What is there already is added as a new row, around `cursor` if
/// that is given in frame coordinates. False if the data holds no sprite.
bool pasteParts(Workbench& bench, const QMimeData& data, std::optional<Vec2> cursor);

} // namespace graze::app
