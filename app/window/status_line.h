#pragma once

#include "canvas/canvas_view.h"

#include <QStatusBar>

namespace graze::app {

/// What the mouse would do, where it is, the number of hits and the zoom. Messages pass through it too.
class StatusLine final : public QStatusBar {
public:
    StatusLine(Workspace& workspace, CanvasView& canvas, const std::function<void()>& showHits);
};

} // namespace graze::app
