#pragma once

#include "canvas/handles.h"
#include "drawing/labels.h"
#include "drawing/sight.h"

/// What the canvas draws for the editor's sake, beyond the scene and its contacts.
namespace graze::app {

/// The selection's frames, and the stems of the handles.
void paintSelection(QPainter& painter, const Sight& sight, const Workspace& workspace, const Box& selectionBounds,
                    std::span<const Handle> handles);
/// The spatial index's cells, the pairs tested and the time taken.
void paintIndex(QPainter& painter, const Sight& sight, Labels& labels);
/// Why the hits shown are not all, if they are not.
void paintNotice(QPainter& painter, const Sight& sight, Labels& labels);

} // namespace graze::app
