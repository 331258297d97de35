#pragma once

#include "lesson/lesson_session.h"
#include "panels/panel.h"

#include <functional>

class QLabel;
class QPushButton;
class QScrollArea;
class QVBoxLayout;

namespace graze::app {

class GoalRow;

/// The scene's title and note, and the step of its lesson that the user is at.
class LessonPanel final : public Panel {
public:
    explicit LessonPanel(Workspace& workspace);

    [[nodiscard]] LessonSession& session() { return m_session; }
    /// How its buttons run the window's commands, by their ids.
    void setCommands(std::function<void(const char*)> run) { m_run = std::move(run); }

    [[nodiscard]] bool hasHint() const;
    void toggleHint();

private:
    /// All that the rows of goals are made from.
    struct Shown {
        Opaque<Lesson> lesson;
        std::map<std::string, Translations> names;
        std::vector<std::string> pair;
        int step = -1;
        QString language;
        int textHeight = 0;
        bool operator==(const Shown&) const = default;
    };

    [[nodiscard]] QPushButton* makeCommandButton(const Text& text, const char* id);
    [[nodiscard]] QWidget* makeTeacherBar();
    [[nodiscard]] QWidget* makeStepPart();
    [[nodiscard]] QWidget* makeStepBar();
    void refresh() override;
    void refreshStep();
    void makeRows(const SceneSettings& start);

    LessonSession m_session;
    std::function<void(const char*)> m_run;
    Shown m_shown;
    bool m_showsHint = false;
    QScrollArea* m_scroller;
    QLabel* m_title;
    QLabel* m_note;
    QLabel* m_role;
    QLabel* m_place;
    QLabel* m_stepText;
    QLabel* m_hint;
    QLabel* m_score;
    QVBoxLayout* m_goals;
    std::vector<GoalRow*> m_rows;
    QWidget* m_teacherBar = nullptr;
    QWidget* m_stepPart = nullptr;
    QWidget* m_stepBar = nullptr;
    QPushButton* m_try = nullptr;
    QPushButton* m_stopTrying = nullptr;
    QPushButton* m_hintButton = nullptr;
    QPushButton* m_saveAnswer = nullptr;
    QPushButton* m_back = nullptr;
    QPushButton* m_reset = nullptr;
    QPushButton* m_next = nullptr;
    QPushButton* m_nextLesson = nullptr;
};

} // namespace graze::app
