#pragma once

#include "lesson/answer_sheet.h"

#include <QWidget>

#include <functional>

class QLabel;
class QLineEdit;
class QPainter;

namespace graze::app {

/// A ring, a tick or a cross, which differ in shape as well as in color.
void paintGoalMark(QPainter& painter, const QRectF& area, GoalState::Result result, const QPalette& palette);

/// Shows a note, or any other text of a lesson, with its formatting. An empty one hides the label.
void showNote(QLabel& label, const QString& note);

/// One goal in the lesson panel, with the means to reply to it. It is made anew for another language.
class GoalRow final : public QWidget {
public:
    GoalRow(Goal goal, const SceneSettings& start, const std::function<void(double)>& reply);

    void showState(const GoalState& state, const SceneSettings& start, bool takesReplies);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    void offerAnotherTry();
    [[nodiscard]] QString remarkOn(const GoalState& state, const SceneSettings& start) const;

    Goal m_goal;
    GoalState::Result m_result = GoalState::Result::Open;
    QLabel* m_text;
    QLabel* m_remark;
    QLabel* m_after;
    QWidget* m_replies;
    QLineEdit* m_number = nullptr;
    bool m_awaitsJudgment = false; ///< Of a number that the user has just given.
};

} // namespace graze::app
