#pragma once

#include "lesson.h"

#include <graze/experimental/goals.h>

namespace graze::app {

/// Takes a built-in lesson, goal by goal. Change `work`, and then call the function for the next goal's kind. It
/// expects that the goal was open when its turn came, and is met now. In the end the answer is handed in and marked.
class Student {
public:
    explicit Student(const std::string& file);
    Student(const Student&) = delete;
    Student& operator=(const Student&) = delete;
    // NOLINTNEXTLINE(bugprone-exception-escape): an exception fails the test, as it should.
    ~Student();

    Sprite& operator[](const std::string& name) { return work.sprites.at(work.find(name).value()); }

    /// For a goal that the scene itself meets.
    void meets();
    /// A near miss: the goal is still open.
    void fails();
    /// A number, the index of a choice, or 1 to predict a hit and 0 for none. It also tries a wrong one.
    void replies(double value);
    /// Keys are held from their ticks on, under the method of `work`.
    void plays(int ticks, const std::vector<std::pair<int, Keys>>& keys = {});
    void failsToPlay(int ticks);
    /// Through the goal's algorithm, to its end. It also tries to stop one step short.
    void steps();

    Scene work;

private:
    [[nodiscard]] const Goal& goal() const;
    [[nodiscard]] std::string id() const;
    [[nodiscard]] GoalCheck check(Proof& proof) const;
    void prove(Proof proof);
    void comeToGoal();

    Scene m_task;
    std::size_t m_step = 0;
    std::size_t m_goal = 0;
    LessonAnswer m_answer;
};

} // namespace graze::app
