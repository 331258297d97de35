#include "lesson/lesson_panel.h"

#include "lesson/goal_row.h"
#include "widgets/localize.h"
#include "words/language.h"

#include <QLabel>
#include <QPushButton>
#include <QScrollArea>
#include <QScrollBar>
#include <QVBoxLayout>

namespace graze::app {
namespace {

QWidget* buttonRow(std::initializer_list<QPushButton*> buttons)
{
    auto* bar = new QWidget;
    auto* row = new QHBoxLayout(bar);
    row->setContentsMargins({});
    row->setSpacing(4);
    for (QPushButton* button : buttons) {
        button->setMinimumWidth(40);
        row->addWidget(button);
    }
    return bar;
}

} // namespace

LessonPanel::LessonPanel(Workspace& workspace)
    : Panel(workspace), m_session(workspace), m_scroller(new QScrollArea), m_title(makeParagraph()),
      m_note(makeParagraph()), m_role(makeParagraph()), m_place(makeParagraph()), m_stepText(makeParagraph()),
      m_hint(makeParagraph()), m_score(makeParagraph()), m_goals(new QVBoxLayout)
{
    auto* body = new QWidget;
    auto* column = new QVBoxLayout(body);
    column->setContentsMargins(12, 8, 10, 8);
    column->addWidget(m_teacherBar = makeTeacherBar());
    column->addWidget(m_title);
    column->addWidget(m_note);
    column->addWidget(m_stepPart = makeStepPart());
    column->addStretch(1);
    m_scroller->setFrameShape(QFrame::NoFrame);
    m_scroller->setWidgetResizable(true);
    m_scroller->setFocusPolicy(Qt::TabFocus);
    m_scroller->setWidget(body);
    nameWidget(m_scroller, Text::tr("Note"));
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(m_scroller);
    layout->addWidget(m_stepBar = makeStepBar());
    connect(&m_session, &LessonSession::changed, this, &LessonPanel::refreshSoon);
}

QPushButton* LessonPanel::makeCommandButton(const Text& text, const char* id)
{
    return makeButton(text, [this, id] { m_run(id); });
}

QWidget* LessonPanel::makeTeacherBar()
{
    QPushButton* editSteps = makeCommandButton(Text::tr("Steps…"), "editLesson");
    m_try = makeCommandButton(Text::tr("Try It"), "tryLesson");
    m_stopTrying = makeCommandButton(Text::tr("Stop Trying"), "tryLesson");
    m_role->setForegroundRole(QPalette::PlaceholderText);
    auto* bar = new QWidget;
    auto* column = new QVBoxLayout(bar);
    column->setContentsMargins(0, 0, 0, 6);
    column->addWidget(m_role);
    column->addWidget(buttonRow({editSteps, m_try, m_stopTrying}));
    return bar;
}

QWidget* LessonPanel::makeStepPart()
{
    auto* rule = new QFrame;
    rule->setFrameShape(QFrame::HLine);
    rule->setForegroundRole(QPalette::Mid);
    m_place->setForegroundRole(QPalette::PlaceholderText);
    m_hint->setAutoFillBackground(true);
    m_hint->setBackgroundRole(QPalette::Base);
    m_hint->setMargin(6);
    m_hintButton = makeButton(Text::tr("Hint"), [this] { toggleHint(); });
    m_hintButton->setCheckable(true);
    m_saveAnswer = makeCommandButton(Text::tr("Save Answer…"), "saveAnswer");
    m_goals->setSpacing(10);
    m_goals->setContentsMargins(0, 4, 0, 4);
    auto* part = new QWidget;
    auto* column = new QVBoxLayout(part);
    column->setContentsMargins({});
    column->addWidget(rule);
    column->addWidget(m_place);
    column->addWidget(m_stepText);
    column->addLayout(m_goals);
    column->addWidget(m_hintButton, 0, Qt::AlignLeft);
    column->addWidget(m_hint);
    column->addWidget(m_score);
    column->addWidget(m_saveAnswer, 0, Qt::AlignLeft);
    return part;
}

QWidget* LessonPanel::makeStepBar()
{
    m_back = makeCommandButton(Text::tr("Back", "a step"), "previousLessonStep");
    m_reset = makeCommandButton(Text::tr("Reset", "a step"), "resetLessonStep");
    m_next = makeCommandButton(Text::tr("Next", "a step"), "nextLessonStep");
    m_nextLesson = makeCommandButton(Text::tr("Next Lesson"), "nextLesson");
    setTip(m_reset, Text::tr("Put the scene back to how this step starts"));
    QWidget* bar = buttonRow({m_back, m_reset, m_next, m_nextLesson});
    m_nextLesson->setMinimumWidth(0);
    bar->layout()->setContentsMargins(10, 6, 8, 8);
    return bar;
}

bool LessonPanel::hasHint() const
{
    const Lesson& lesson = m_session.lesson();
    return !lesson.steps.empty() && !lesson.steps[m_session.step()].hint.empty();
}

void LessonPanel::toggleHint()
{
    m_showsHint = !m_showsHint;
    refresh();
    QTimer::singleShot(0, this, [this] { m_scroller->ensureWidgetVisible(m_hint); });
}

void LessonPanel::refresh()
{
    const SceneSettings& settings = document().scene().settings;
    const bool hasSteps = !m_session.lesson().steps.empty();
    QFont heading = font();
    heading.setBold(true);
    heading.setPixelSize(fontInfo().pixelSize() * 5 / 4);
    m_title->setFont(heading);
    m_title->setText(inCurrentLanguage(settings.title));
    m_title->setVisible(!settings.title.empty());
    showNote(*m_note, settings.note.empty() && !hasSteps
                          ? Text::tr("This scene has no note. Write one with Edit > Scene Note.").now()
                          : inCurrentLanguage(settings.note));

    const bool isTrying = m_session.mode() == LessonSession::Mode::Trying;
    m_teacherBar->setVisible(hasSteps && m_session.mode() != LessonSession::Mode::Taking);
    m_role->setText(isTrying ? Text::tr("You are trying your lesson. What you move is not saved.")
                             : Text::tr("You are editing this lesson. Students get the scene as you save it."));
    m_try->setVisible(!isTrying);
    m_stopTrying->setVisible(isTrying);
    m_stepPart->setVisible(hasSteps);
    m_stepBar->setVisible(hasSteps);
    if (hasSteps) {
        refreshStep();
    }
}

void LessonPanel::makeRows(const SceneSettings& start)
{
    for (GoalRow* row : std::exchange(m_rows, {})) {
        row->hide();
        row->deleteLater();
    }
    const std::vector<Goal>& goals = m_session.lesson().steps[m_session.step()].goals;
    for (std::size_t i = 0; i < goals.size(); ++i) {
        const auto reply = [this, i](double value) {
            // The panel catches up a moment after the step has changed.
            if (m_session.step() == m_shown.step && m_session.task().settings.lesson == m_shown.lesson) {
                m_session.reply(i, value);
            }
        };
        m_goals->addWidget(m_rows.emplace_back(new GoalRow(goals[i], start, reply)));
    }
}

void LessonPanel::refreshStep()
{
    const Lesson& lesson = m_session.lesson();
    const int index = m_session.step();
    const LessonStep& step = lesson.steps[index];
    const SceneSettings start = m_session.startSettings();
    const Shown now{start.lesson, start.spriteNames, start.lab.pair, index, currentLanguage(), fontMetrics().height()};
    if (const Shown before = std::exchange(m_shown, now); before != now) {
        makeRows(start);
        if (before.step != index || before.lesson != now.lesson) {
            m_showsHint = false;
            m_scroller->verticalScrollBar()->setValue(0);
        }
    }
    const bool isUnderWay = m_session.isUnderWay();
    bool isDone = isUnderWay;
    for (std::size_t i = 0; i < m_rows.size(); ++i) {
        const GoalState state = isUnderWay ? m_session.sheet().stateOf(index, i) : GoalState();
        m_rows[i]->showState(state, start, isUnderWay);
        isDone = isDone && (state.result == GoalState::Result::Met || (state.reply && takesOneReply(step.goals[i])));
    }
    m_place->setText(Text::tr("Step %1 of %2", "of a lesson").arg(index + 1).arg(std::ssize(lesson.steps)));
    showNote(*m_stepText, inCurrentLanguage(step.text));
    m_hintButton->setVisible(hasHint() && (!isDone || m_showsHint));
    m_hintButton->setChecked(m_showsHint);
    showNote(*m_hint, m_showsHint ? inCurrentLanguage(step.hint) : QString());

    const bool isLast = index + 1 == std::ssize(lesson.steps);
    const bool isAtEnd = isLast && m_session.mode() == LessonSession::Mode::Taking;
    m_score->setText(
        Text::tr("Goals met in this lesson: %1 of %2").arg(m_session.sheet().metCount()).arg(goalCount(lesson)));
    m_score->setVisible(isLast && isUnderWay && goalCount(lesson) > 0);
    m_saveAnswer->setVisible(isAtEnd && goalCount(lesson) > 0);
    m_back->setEnabled(m_session.canGoTo(index - 1));
    m_reset->setEnabled(isUnderWay);
    m_next->setEnabled(m_session.canGoTo(index + 1));
    m_next->setVisible(!isAtEnd);
    m_nextLesson->setVisible(isAtEnd);
    QPalette onward = palette();
    if (isDone) {
        onward.setColor(QPalette::Button, onward.color(QPalette::Highlight));
        onward.setColor(QPalette::ButtonText, onward.color(QPalette::HighlightedText));
    }
    m_next->setPalette(isLast ? palette() : onward);
    m_nextLesson->setPalette(onward);
}

} // namespace graze::app
