#pragma once

#include "panels/panel.h"

class QAbstractButton;
class QLabel;
class QSlider;

namespace graze::app {

/// Under the canvas in the Lab: says what the step does, and moves through the steps.
class StepBar final : public Panel {
public:
    explicit StepBar(Workspace& workspace);

private:
    void refresh() override;
    [[nodiscard]] QString sentence() const;

    QLabel* m_sentence;
    QLabel* m_count;
    QSlider* m_slider;
    QAbstractButton* m_play;
    QWidget* m_controls;
    bool m_showsPause = false;
};

} // namespace graze::app
