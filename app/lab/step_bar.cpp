#include "lab/step_bar.h"

#include "document/stepper.h"
#include "widgets/icons.h"
#include "widgets/localize.h"
#include "widgets/sizing.h"
#include "words/trace_text.h"
#include "words/wording.h"

#include <QHBoxLayout>
#include <QLabel>
#include <QPushButton>
#include <QSlider>

namespace graze::app {

StepBar::StepBar(Workspace& workspace)
    : Panel(workspace), m_sentence(makeParagraph()), m_count(makeLabel()), m_slider(new QSlider(Qt::Horizontal)),
      m_controls(new QWidget)
{
    Stepper& stepper = workspace.stepper();
    // A fixed height, since nothing may move the canvas in mid-drag.
    onTextSize(m_sentence, [this] {
        m_sentence->setFont(scaledFont(14));
        m_sentence->setFixedHeight(scaled(44));
    });
    m_sentence->setAlignment(Qt::AlignLeft | Qt::AlignVCenter);
    m_sentence->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    keepScaled(m_count, &QWidget::setMinimumWidth, 96);
    m_count->setContentsMargins(6, 0, 6, 0);
    m_count->setAlignment(Qt::AlignCenter);
    nameWidget(m_slider, Text::tr("Step", "of an algorithm"));
    m_slider->setFocusPolicy(Qt::TabFocus);
    keepScaled(m_slider, &QWidget::setMinimumWidth, 32);
    connect(m_slider, &QSlider::valueChanged, &stepper,
            [&stepper](int step) { stepper.goTo(static_cast<std::uint64_t>(step)); });
    m_play =
        makeIconButton("play", Text::tr("Play the Steps"), [&stepper] { stepper.setPlaying(!stepper.isPlaying()); });

    auto* buttons = new QHBoxLayout(m_controls);
    buttons->setContentsMargins({});
    buttons->setSpacing(2);
    buttons->addWidget(makeIconButton("first", Text::tr("First Step"), [&stepper] { stepper.goTo(0); }));
    buttons->addWidget(makeIconButton("previous", Text::tr("Previous Step"), [&stepper] { stepper.stepBy(-1); }));
    buttons->addWidget(m_play);
    buttons->addWidget(makeIconButton("next", Text::tr("Next Step"), [&stepper] { stepper.stepBy(1); }));
    buttons->addWidget(makeIconButton("last", Text::tr("Last Step"), [&stepper] { stepper.goTo(lastStep); }));
    buttons->addSpacing(6);
    buttons->addWidget(m_slider, 1);
    buttons->addWidget(m_count);
    auto* row = new QHBoxLayout;
    row->addWidget(m_controls, 1);
    row->addWidget(makeButton(Text::tr("Leave the Lab"), [&workspace] { workspace.setShowsLab(false); }));
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(10, 2, 8, 4);
    column->setSpacing(0);
    column->addWidget(m_sentence);
    column->addLayout(row);
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
}

QString StepBar::sentence() const
{
    const Stepper& stepper = workspace().stepper();
    if (const Trace* trace = stepper.trace()) {
        return sentenceText(trace->step.sentence, workspace().scene().settings);
    }
    if (const std::optional<Problem> problem = stepper.problem()) {
        return problemText(*problem);
    }
    if (stepper.isWorking()) {
        return Text::tr("Working…");
    }
    return workspace().hidesVerdict() ? Text::tr("Answer the lesson's question first.")
                                      : Text::tr("Select a sprite, or two, for the algorithm to run on.");
}

void StepBar::refresh()
{
    const Stepper& stepper = workspace().stepper();
    const Trace* trace = stepper.trace();
    m_sentence->setText(sentence());
    m_sentence->setEnabled(!stepper.isLate());
    m_controls->setEnabled(trace != nullptr);
    const QSignalBlocker quiet(m_slider);
    m_slider->setRange(0, trace != nullptr ? static_cast<int>(trace->stepCount - 1) : 0);
    if (trace == nullptr || !stepper.isWorking()) {
        m_slider->setValue(trace != nullptr ? static_cast<int>(trace->step.index) : 0);
    }
    m_slider->setPageStep(m_slider->maximum() / 10 + 1);
    m_count->setText(
        trace != nullptr
            ? Text::tr("Step %1 of %2", "of an algorithm").arg(m_slider->value() + 1).arg(m_slider->maximum() + 1)
            : Text());
    if (std::exchange(m_showsPause, stepper.isPlaying()) != stepper.isPlaying()) {
        m_play->setIcon(themedIcon(m_showsPause ? "pause" : "play"));
    }
}

} // namespace graze::app
