#include "lesson/subjects.h"

#include <graze/experimental/guarded.h>

#include <algorithm>

namespace graze {
namespace {

constexpr Cause noGoals{"no-goals", GRAZE_TEXT("Problem", "The task has no goals, so there is nothing to mark.")};
constexpr Cause otherTask{"other-task",
                          GRAZE_TEXT("Problem", "It has none of the task's sprites, so it is no answer to this task.")};

/// How long a scene without a recorded run is played, unless the goal says.
constexpr double ticksOfPlainRun = 60 * ticksPerSecond;

/// A proof that makes no valid scene fails.
GoalCheck checkOrFail(const Scene& start, const Goal& goal, const Proof& proof, const Job& job)
{
    const GoalCheck check = checkGoal(start, goal, proof, job).value_or(GoalCheck());
    stopIfCancelled(job);
    return check;
}

GoalCheck checkAsItStands(const Scene& task, const Scene& start, const Goal& goal, const Scene& answer, const Job& job)
{
    const auto isThere = [&](const std::string& name) { return answer.find(name).has_value(); };
    if (isQuestion(goal) || goal.kind == Goal::Kind::Trace ||
        !std::ranges::all_of(spritesOf(goal, start.settings), isThere)) {
        return {};
    }
    Proof proof{.scene = observe(answer, start, goal)};
    // The task as it was handed out has not come to a step that sets things up anew.
    if (proof.scene == observe(task, start, goal)) {
        proof.scene = observe(start, start, goal);
    }
    if (goal.kind == Goal::Kind::Play) {
        const double ticks = goal.most.value_or(std::max(ticksOfPlainRun, goal.least.value_or(0)));
        proof.steps = static_cast<int>(std::clamp<double>(ticks, 0, mostGoalTicks));
        // Where the task is only to watch, a scene cannot show that anybody did.
        if (checkOrFail(start, goal, {.steps = proof.steps}, job).met) {
            return {};
        }
    }
    return checkOrFail(start, goal, proof, job);
}

GoalMark markGoal(const Scene& task, const Scene& start, const Goal& goal, std::string id, const Scene& answer,
                  const Job& job)
{
    GoalMark mark{.id = std::move(id)};
    const std::vector<Proof>& proofs = answer.settings.answer->proofs;
    if (const auto proof = std::ranges::find(proofs, mark.id, &Proof::goal); proof != proofs.end()) {
        mark.basis = GoalMark::Basis::Proof;
        mark.check = checkOrFail(start, goal, *proof, job);
    }
    if (!mark.check.met) {
        const GoalCheck check = checkAsItStands(task, start, goal, answer, job);
        mark.check = check.met || mark.basis == GoalMark::Basis::None ? check : mark.check;
        mark.basis = check.met ? GoalMark::Basis::Scene : mark.basis;
    }
    return mark;
}

/// Calls `visit(start, goal, id)` for each goal, until one gives a problem.
template <class Visit>
Result<void> forEachGoal(const Scene& task, const Visit& visit)
{
    const Lesson& lesson = *task.settings.lesson;
    for (std::size_t step = 0; step < lesson.steps.size(); ++step) {
        const Result<Scene> start = startOf(task, step);
        if (!start) {
            return tl::unexpected<Problem>(start.error());
        }
        for (std::size_t goal = 0; goal < lesson.steps[step].goals.size(); ++goal) {
            if (Result<void> done = visit(*start, lesson.steps[step].goals[goal], goalId(lesson, step, goal)); !done) {
                done.error().place.key =
                    "lesson.steps[" + std::to_string(step) + "].goals[" + std::to_string(goal) + ']';
                return done;
            }
        }
    }
    return {};
}

} // namespace

Result<void> validateTask(const Scene& task)
{
    if (std::ranges::all_of(task.settings.lesson->steps, [](const LessonStep& step) { return step.goals.empty(); })) {
        return refusal(noGoals);
    }
    return requireImages(task, ImageNeed::Pixels).and_then([&] {
        return forEachGoal(task, [](const Scene& start, const Goal& goal, const std::string& /*id*/) {
            return checkGoal(start, goal, {}).map([](const GoalCheck&) {});
        });
    });
}

Result<std::vector<GoalMark>> markAnswer(const Scene& task, const Scene& answer, const Job& job)
{
    const auto isInAnswer = [&](const Sprite& sprite) {
        const auto namesIt = [&](const Proof& proof) {
            return std::ranges::count(proof.scene.sprites, sprite.name, &SpriteSetup::name) > 0;
        };
        return answer.find(sprite.name) || std::ranges::any_of(answer.settings.answer->proofs, namesIt);
    };
    if (!task.sprites.empty() && std::ranges::none_of(task.sprites, isInAnswer)) {
        return refusal(otherTask);
    }
    return guarded([&] {
        std::vector<GoalMark> marks;
        const auto mark = [&](const Scene& start, const Goal& goal, const std::string& id) {
            marks.push_back(markGoal(task, start, goal, id, answer, job));
            return Result<void>();
        };
        return forEachGoal(task, mark).map([&] { return std::move(marks); });
    });
}

} // namespace graze
