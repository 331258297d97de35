#pragma once

#include "canvas/navigator.h"
#include "document/workspace.h"

#include <graze/experimental/walk.h>

namespace graze::app {

class CanvasView;

/// Walk: a run in which the keys move one character through the level, with the camera following it.
class Walk final : public QObject {
public:
    /// It belongs to the canvas.
    Walk(Workspace& workspace, CanvasView& canvas);

    /// With the selected sprite, or else the level's body, or else a box that is there for this run only. During a walk
    /// it starts again.
    void start(WalkStyle style);

private:
    void followPlayer();
    /// Pans only as far as it takes to keep the walker near the middle, and stops at the edge of the world.
    void keepInSight(const Box& walker);

    Workspace& m_workspace;
    CanvasView& m_canvas;
    std::optional<Navigator::Bookmark> m_viewBefore;
};

} // namespace graze::app
