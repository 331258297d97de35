#pragma once

#include <graze/experimental/lesson.h>
#include <graze/job.h>

#include <QString>

#include <set>

namespace graze::app {

/// A part of a lesson: the whole, one of its steps, or a goal of that.
struct LessonPart {
    int step = -1;
    int goal = -1;
    bool operator==(const LessonPart&) const = default;
};

/// A lesson while its teacher edits it. Goals keep their ids as they move, so that answers which were given to an
/// earlier edition still fit.
class LessonDraft {
public:
    explicit LessonDraft(Scene scene);

    /// Its lesson is not kept current: that is `steps`.
    [[nodiscard]] Scene& scene() { return m_scene; }
    [[nodiscard]] std::vector<LessonStep>& steps() { return m_lesson.steps; }
    [[nodiscard]] SceneSettings startAt(int step) const;

    /// Each gives the part to show next.
    [[nodiscard]] LessonPart addStep(LessonPart after);
    [[nodiscard]] LessonPart addGoal(LessonPart after);
    [[nodiscard]] LessonPart remove(LessonPart part);
    /// `way` is 1 or -1. A goal moves on into the next step.
    [[nodiscard]] LessonPart move(LessonPart part, int way);

    [[nodiscard]] SceneSettings result() const;

    struct Fault {
        LessonPart part;
        QString words;
    };
    /// The first reason why a goal could not be judged.
    [[nodiscard]] std::optional<Fault> fault(const Job& job) const;

private:
    Scene m_scene;
    Lesson m_lesson;
    std::set<std::string> m_oldIds;
};

} // namespace graze::app
