#include "scene/lesson_checks.h"

#include <graze/experimental/level.h>
#include <graze/experimental/trace.h>

#include <algorithm>
#include <array>
#include <limits>
#include <unordered_set>

namespace graze {
namespace {

constexpr Cause noSuchAlgorithm{"no-such-algorithm", GRAZE_TEXT("Problem", "There is no algorithm named “%1”.")};
constexpr Cause takesNoAlgorithm{"takes-no-algorithm",
                                 GRAZE_TEXT("Problem", "A goal of this kind takes no algorithm.")};
constexpr Cause noSuchFinding{"no-such-finding",
                              GRAZE_TEXT("Problem", "The level check has no kind of finding named “%1”.")};

void checkSetup(Checks& checks, const SceneSetup& setup)
{
    checks.within("lab", -1, [&] { checkLab(checks, setup.lab.value_or(LabSettings())); });
    for (std::ptrdiff_t i = 0; i < std::ssize(setup.sprites); ++i) {
        const SpriteSetup& sprite = setup.sprites[i];
        checks.within("sprites", i, [&] {
            checks.coordinate("x", sprite.x.value_or(0));
            checks.coordinate("y", sprite.y.value_or(0));
            checks.finite("rotation", sprite.rotation.value_or(0));
            checks.size("scale", sprite.scale.value_or(1));
            checks.point("size", sprite.size.value_or(Vec2()));
        });
    }
}

void checkNeededKeys(Checks& checks, const Goal& goal)
{
    using enum Goal::Kind;
    const auto need = [&](bool isThere, const char* key) {
        if (!isThere) {
            checks.fail("", missingKey, {key});
        }
    };
    need(goal.kind != Measure || goal.quantity, "quantity");
    need(goal.kind != Measure || goal.least || goal.most, "most");
    need(goal.kind != Error || goal.most, "most");
    need(goal.kind != Method || goal.method, "method");
    need(goal.kind != Number || goal.least || goal.most || goal.quantity, "least");
    need(goal.kind != Choice || !goal.choices.empty(), "choices");
    need(goal.kind != Trace || !goal.algorithm.empty(), "algorithm");
}

void checkGoal(Checks& checks, const Goal& goal)
{
    using enum LevelFinding::Kind;
    checkNeededKeys(checks, goal);
    checks.range("sprites", static_cast<double>(goal.sprites.size()), 0, 2);
    checks.finite("least", goal.least.value_or(0));
    checks.finite("most", goal.most.value_or(0));
    if (goal.least && goal.most && goal.kind != Goal::Kind::Play) {
        checks.range("most", *goal.most, *goal.least, std::max(*goal.most, *goal.least + limits::coordinate));
    }
    checks.range("vertices", goal.vertices.value_or(1), 1, limits::polygonPoints);
    checks.range("right", goal.right, 0, std::max(static_cast<double>(goal.choices.size()) - 1, 0.0));
    if (!goal.algorithm.empty() && !algorithmFromId(goal.algorithm)) {
        checks.fail("algorithm", noSuchAlgorithm, {goal.algorithm});
    }
    if (!goal.algorithm.empty() && goal.kind != Goal::Kind::Measure && goal.kind != Goal::Kind::Number &&
        goal.kind != Goal::Kind::Trace) {
        checks.fail("algorithm", takesNoAlgorithm);
    }
    for (const std::string& id : goal.findings) {
        const std::array kinds{Crack, Escape, Ledge, Unreachable};
        if (std::ranges::find(kinds, id, findingId) == kinds.end()) {
            checks.fail("findings", noSuchFinding, {id});
        }
    }
}

} // namespace

void checkLab(Checks& checks, const LabSettings& lab)
{
    checks.range("pair", lab.pair.empty() ? 2 : static_cast<double>(lab.pair.size()), 2, 2);
    checks.point("from", lab.from.value_or(Vec2()));
    for (const double way : {lab.by.x, lab.by.y}) {
        checks.range("by", way, -2 * limits::coordinate, 2 * limits::coordinate);
    }
    checks.range("cell_size", lab.cellSize, 0, limits::coordinate);
}

void checkLesson(Checks& checks, const Lesson& lesson)
{
    checks.range("steps", static_cast<double>(lesson.steps.size()), 0, mostLessonSteps);
    std::unordered_set<std::string> ids;
    for (std::ptrdiff_t i = 0; i < std::ssize(lesson.steps); ++i) {
        const LessonStep& step = lesson.steps[i];
        checks.within("steps", i, [&] {
            checks.within("start", -1, [&] { checkSetup(checks, step.start); });
            checks.range("goals", static_cast<double>(step.goals.size()), 0, mostGoalsOfStep);
            for (std::ptrdiff_t j = 0; j < std::ssize(step.goals); ++j) {
                checks.within("goals", j, [&] {
                    checkGoal(checks, step.goals[j]);
                    if (const std::string id = goalId(lesson, i, j); !ids.insert(id).second) {
                        checks.fail("id", nameTaken, {id});
                    }
                });
            }
        });
    }
}

void checkAnswer(Checks& checks, const LessonAnswer& answer)
{
    checks.range("step", answer.step, 0, mostLessonSteps);
    for (std::ptrdiff_t i = 0; i < std::ssize(answer.proofs); ++i) {
        const Proof& proof = answer.proofs[i];
        checks.within("proofs", i, [&] {
            checks.within("scene", -1, [&] { checkSetup(checks, proof.scene); });
            checks.finite("reply", proof.reply.value_or(0));
            checks.range("steps", proof.steps, 0, std::numeric_limits<int>::max());
        });
    }
}

} // namespace graze
