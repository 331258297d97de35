#pragma once

#include "canvas/canvas_view.h"

class QSplitter;

namespace graze::app {

class TimelineView;

/// The middle of the window: the canvas, and under it the controls of editing, of an animation, of a run or of the Lab.
class CanvasArea final : public QWidget {
public:
    CanvasArea(Workspace& workspace, CanvasView& canvas);

    [[nodiscard]] TimelineView& timeline() const { return *m_timeline; }

private:
    void showControls();

    Workspace& m_workspace;
    CanvasView& m_canvas;
    QSplitter* m_splitter;
    QWidget* m_editing;
    TimelineView* m_timeline;
    QWidget* m_run;
    QWidget* m_steps;
};

} // namespace graze::app
