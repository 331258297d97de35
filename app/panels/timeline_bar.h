#pragma once

#include "panels/panel.h"

class QLabel;

namespace graze::app {

class TimelineSlider;

/// Under the canvas during a run: the ticks played with their events, and the speed.
class TimelineBar final : public Panel {
public:
    explicit TimelineBar(Workspace& workspace);

private:
    void refresh() override;

    TimelineSlider* m_slider;
    QLabel* m_tick;
};

} // namespace graze::app
