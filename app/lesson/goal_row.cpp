#include "lesson/goal_row.h"

#include "drawing/score_colors.h"
#include "widgets/localize.h"
#include "widgets/number_field.h"
#include "words/goal_text.h"
#include "words/language.h"
#include "words/note_markup.h"
#include "words/sprite_names.h"
#include "words/wording.h"

#include <graze/experimental/cause.h>

#include <QBoxLayout>
#include <QLabel>
#include <QPainter>
#include <QPushButton>
#include <QTimer>

namespace graze::app {
namespace {

/// A button whose words wrap, as those of a long choice must.
class ChoiceButton final : public QPushButton {
public:
    explicit ChoiceButton(const QString& words)
    {
        QLabel* label = makeParagraph();
        showNote(*label, words);
        label->setAlignment(Qt::AlignCenter);
        label->setAttribute(Qt::WA_TransparentForMouseEvents);
        auto* row = new QHBoxLayout(this);
        row->setContentsMargins(8, 4, 8, 4);
        row->addWidget(label);
        setAccessibleName(words);
        setFocusPolicy(Qt::TabFocus);
        setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Preferred);
    }

    [[nodiscard]] QSize sizeHint() const override { return layout()->sizeHint(); }
    [[nodiscard]] QSize minimumSizeHint() const override { return layout()->minimumSize(); }
};

} // namespace

void paintGoalMark(QPainter& painter, const QRectF& area, GoalState::Result result, const QPalette& palette)
{
    const auto at = [&](double x, double y) { return area.topLeft() + QPointF(x * area.width(), y * area.height()); };
    const double line = area.width() / 8;
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    if (result == GoalState::Result::Open) {
        painter.setPen(QPen(palette.color(QPalette::PlaceholderText), line * 0.75));
        painter.setBrush(Qt::NoBrush);
        painter.drawEllipse(area.marginsRemoved(QMarginsF() + line / 2));
    } else {
        const bool met = result == GoalState::Result::Met;
        painter.setPen(Qt::NoPen);
        painter.setBrush(met ? rightColor : wrongColor);
        painter.drawEllipse(area);
        painter.setPen(QPen(Qt::white, line, Qt::SolidLine, Qt::RoundCap));
        painter.drawLine(met ? QLineF(at(0.27, 0.53), at(0.43, 0.69)) : QLineF(at(0.33, 0.33), at(0.67, 0.67)));
        painter.drawLine(met ? QLineF(at(0.43, 0.69), at(0.73, 0.35)) : QLineF(at(0.33, 0.67), at(0.67, 0.33)));
    }
    painter.restore();
}

void showNote(QLabel& label, const QString& note)
{
    const std::optional<QString> html = noteHtml(note);
    if (label.text() != html.value_or(note)) {
        label.clear();
        label.setTextFormat(html ? Qt::RichText : Qt::PlainText);
        label.setText(html.value_or(note));
    }
    // Showing a label that has no parent yet would make a window of it.
    if (note.isEmpty() || label.parentWidget() != nullptr) {
        label.setVisible(!note.isEmpty());
    }
}

GoalRow::GoalRow(Goal goal, const SceneSettings& start, const std::function<void(double)>& reply)
    : m_goal(std::move(goal)), m_text(makeParagraph()), m_remark(makeParagraph()), m_after(makeParagraph()),
      m_replies(new QWidget)
{
    auto* replies = new QBoxLayout(
        m_goal.kind == Goal::Kind::Choice ? QBoxLayout::TopToBottom : QBoxLayout::LeftToRight, m_replies);
    replies->setContentsMargins({});
    replies->setSpacing(4);
    const QStringList offered = repliesOf(m_goal);
    for (int i = 0; i < offered.size(); ++i) {
        auto* button = new ChoiceButton(offered[i]);
        connect(button, &QPushButton::clicked, this, [reply, i] { reply(i); });
        replies->addWidget(button);
    }
    if (m_goal.kind == Goal::Kind::Number) {
        m_number = new QLineEdit;
        m_number->setAccessibleName(Text::tr("Your answer"));
        m_number->setPlaceholderText(Text::tr("A number"));
        const auto check = [this, reply] {
            const std::optional<double> value = parseNumber(m_number->text());
            m_awaitsJudgment = value.has_value();
            value ? reply(*value) : offerAnotherTry();
        };
        connect(m_number, &QLineEdit::returnPressed, this, check);
        replies->addWidget(m_number, 1);
        replies->addWidget(makeButton(Text::tr("Check", "an answer"), check));
    }
    m_remark->setForegroundRole(QPalette::PlaceholderText);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(fontMetrics().height() + 6, 0, 0, 0);
    column->setSpacing(4);
    for (QWidget* part : std::initializer_list<QWidget*>{m_text, m_replies, m_remark, m_after}) {
        column->addWidget(part);
    }
    QFont bold;
    bold.setWeight(QFont::DemiBold);
    m_text->setFont(bold);
    showNote(*m_text, goalText(m_goal, start));
}

void GoalRow::offerAnotherTry()
{
    // Enter gives the keys to the canvas, where the next digits would switch the method.
    QTimer::singleShot(0, m_number, [this] {
        m_number->setFocus();
        m_number->selectAll();
    });
}

QString GoalRow::remarkOn(const GoalState& state, const SceneSettings& start) const
{
    const QStringList offered = repliesOf(m_goal);
    const auto wordsOf = [&](double reply) {
        return offered.value(static_cast<qsizetype>(std::clamp(reply, -1.0, 1e6)),
                             QString::fromStdString(numberText(reply)));
    };
    if (state.problem) {
        return problemText(*state.problem);
    }
    if (state.result == GoalState::Result::Open) {
        return state.uncounted ? Text::tr("Your change to “%1” does not count here. Reset takes it back.")
                                     .arg(shownName(start, *state.uncounted))
                                     .now()
                               : progressText(m_goal, state.check);
    }
    if (!state.reply) {
        return {};
    }
    if (state.result == GoalState::Result::Met) {
        return Text::tr("Right: %1").arg(wordsOf(*state.reply));
    }
    if (takesOneReply(m_goal)) {
        return Text::tr("You said: %1\nThe answer: %2")
            .arg(wordsOf(*state.reply))
            .arg(wordsOf(state.check.value.value_or(0)));
    }
    // A measure is taken in the scene as the step starts, whatever the canvas shows by now.
    const Text retry = m_goal.quantity ? Text::tr("It is not %1. If you have moved anything, Reset and look again.")
                                       : Text::tr("It is not %1. Try again.");
    return retry.arg(wordsOf(*state.reply));
}

void GoalRow::showState(const GoalState& state, const SceneSettings& start, bool takesReplies)
{
    using enum GoalState::Result;
    const bool isSettled = state.result == Met || (state.reply && takesOneReply(m_goal));
    m_replies->setVisible(isQuestion(m_goal) && !isSettled);
    m_replies->setEnabled(takesReplies);
    const QString remark = remarkOn(state, start);
    m_remark->setText(remark);
    m_remark->setVisible(!remark.isEmpty());
    showNote(*m_after, isSettled ? inCurrentLanguage(m_goal.after) : QString());
    m_result = state.result;
    if (m_result != Open && std::exchange(m_awaitsJudgment, false) && m_result == Wrong) {
        offerAnotherTry();
    }
    setAccessibleName(m_result == Met ? Text::tr("Goal met") : Text::tr("Goal not met"));
    update();
}

void GoalRow::paintEvent(QPaintEvent* /*event*/)
{
    const double side = fontMetrics().height() - 2;
    QPainter painter(this);
    paintGoalMark(painter, {0, 1, side, side}, m_result, palette());
}

} // namespace graze::app
