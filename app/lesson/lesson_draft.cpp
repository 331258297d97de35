#include "lesson/lesson_draft.h"

#include "words/text.h"
#include "words/wording.h"

#include <graze/experimental/goals.h>

#include <algorithm>

namespace graze::app {
namespace {

/// Where the file's own message would name a key that the teacher never saw.
QString lackOf(const Goal& goal)
{
    using Kind = Goal::Kind;
    if (goal.kind == Kind::Choice && (goal.choices.size() < 2 || goal.right >= std::ssize(goal.choices))) {
        return Text::tr("Give two or more choices, and the line of the right one.");
    }
    const bool needsRange = goal.kind == Kind::Measure || (goal.kind == Kind::Number && !goal.quantity);
    if (needsRange && ((!goal.least && !goal.most) || (goal.least && goal.most && *goal.least > *goal.most))) {
        return Text::tr("Give the least value that is right, the greatest, or both.");
    }
    if (goal.kind == Kind::Error && !goal.most) {
        return Text::tr("Give the greatest error that is allowed.");
    }
    if (goal.kind == Kind::Method && !goal.method) {
        return Text::tr("Choose the method.");
    }
    const bool countsWork = goal.quantity > Goal::Quantity::Fraction;
    return (goal.kind == Kind::Trace || countsWork) && goal.algorithm.empty() ? Text::tr("Choose the algorithm.")
                                                                              : Text();
}

} // namespace

LessonDraft::LessonDraft(Scene scene) : m_scene(std::move(scene)), m_lesson(*m_scene.settings.lesson)
{
    for (std::size_t step = 0; step < steps().size(); ++step) {
        for (std::size_t goal = 0; goal < steps()[step].goals.size(); ++goal) {
            steps()[step].goals[goal].id = *m_oldIds.insert(goalId(m_lesson, step, goal)).first;
        }
    }
}

SceneSettings LessonDraft::startAt(int step) const
{
    Scene start{m_scene.settings};
    for (int i = 0; i <= step; ++i) {
        applySetup(start, m_lesson.steps[i].start);
    }
    return std::move(start.settings);
}

LessonPart LessonDraft::addStep(LessonPart after)
{
    const int place = after.step < 0 ? static_cast<int>(steps().size()) : after.step + 1;
    steps().emplace(steps().begin() + place);
    return {place};
}

LessonPart LessonDraft::addGoal(LessonPart after)
{
    if (after.step < 0) {
        after = steps().empty() ? addStep({}) : LessonPart{static_cast<int>(steps().size()) - 1};
    }
    std::vector<Goal>& goals = steps()[after.step].goals;
    const int place = after.goal < 0 ? static_cast<int>(goals.size()) : after.goal + 1;
    Goal& goal = *goals.emplace(goals.begin() + place);
    if (startAt(after.step).lab.pair.empty() && m_scene.sprites.size() >= 2) {
        goal.sprites = {m_scene.sprites[0].name, m_scene.sprites[1].name};
    }
    return {after.step, place};
}

LessonPart LessonDraft::remove(LessonPart part)
{
    if (part.goal >= 0) {
        steps()[part.step].goals.erase(steps()[part.step].goals.begin() + part.goal);
        return {part.step, part.goal - 1};
    }
    steps().erase(steps().begin() + part.step);
    return {part.step - 1};
}

LessonPart LessonDraft::move(LessonPart part, int way)
{
    const auto isWithin = [](int index, const auto& list) { return index >= 0 && index < std::ssize(list); };
    std::vector<Goal>& goals = steps()[part.step].goals;
    if (part.goal >= 0 && isWithin(part.goal + way, goals)) {
        std::swap(goals[part.goal], goals[part.goal + way]);
        return {part.step, part.goal + way};
    }
    if (!isWithin(part.step + way, steps())) {
        return part;
    }
    if (part.goal < 0) {
        std::swap(steps()[part.step], steps()[part.step + way]);
        return {part.step + way};
    }
    std::vector<Goal>& next = steps()[part.step + way].goals;
    const int place = way > 0 ? 0 : static_cast<int>(next.size());
    next.insert(next.begin() + place, std::move(goals[part.goal]));
    goals.erase(goals.begin() + part.goal);
    return {part.step + way, place};
}

SceneSettings LessonDraft::result() const
{
    SceneSettings settings = m_scene.settings;
    Lesson lesson = m_lesson;
    std::set<std::string> taken = m_oldIds;
    const auto dropHalfPair = [](LabSettings& lab) { lab.pair.resize(lab.pair.size() == 2 ? 2 : 0); };
    dropHalfPair(settings.lab);
    for (std::size_t step = 0; step < lesson.steps.size(); ++step) {
        if (std::optional<LabSettings>& lab = lesson.steps[step].start.lab) {
            dropHalfPair(*lab);
        }
        for (std::size_t i = 0; i < lesson.steps[step].goals.size(); ++i) {
            std::string& own = lesson.steps[step].goals[i].id;
            std::string id = std::exchange(own, {});
            const std::string place = goalId(lesson, step, i);
            for (int number = 1; id.empty(); ++number) {
                const std::string wished = number == 1 ? place : place + '-' + std::to_string(number);
                id = taken.insert(wished).second ? wished : id;
            }
            own = id == place ? std::string() : id;
        }
    }
    settings.lesson = lesson.steps.empty() ? Opaque<Lesson>() : Opaque<Lesson>(std::move(lesson));
    std::erase_if(settings.spriteNames, [](const auto& entry) { return entry.second.empty(); });
    return settings;
}

std::optional<LessonDraft::Fault> LessonDraft::fault(const Job& job) const
{
    Scene start = m_scene;
    start.settings = result();
    const Lesson lesson = *std::exchange(start.settings.lesson, {});
    for (int step = 0; step < std::ssize(lesson.steps); ++step) {
        applySetup(start, lesson.steps[step].start);
        for (int i = 0; i < std::ssize(lesson.steps[step].goals); ++i) {
            const Goal& goal = lesson.steps[step].goals[i];
            if (const QString lack = lackOf(goal); !lack.isEmpty()) {
                return Fault{{step, i}, lack};
            }
            if (const Result<GoalCheck> check = checkGoal(start, goal, {}, job); !check) {
                return Fault{{step, i}, problemText(check.error())};
            }
        }
    }
    return std::nullopt;
}

} // namespace graze::app
