#include "lesson/judges.h"
#include "lesson/subjects.h"

#include <graze/experimental/guarded.h>
#include <graze/experimental/level.h>
#include <graze/methods.h>

#include <algorithm>
#include <cmath>

namespace graze {
namespace {

GoalCheck judgeRelation(const GoalCase& given)
{
    const Method method = given.scene.settings.method;
    const std::optional<SpriteContact> contact = World(given.scene).measure(given.pair(), method);
    if (given.goal.kind == Goal::Kind::Apart) {
        return {.met = !contact || contact->relation == Relation::Apart};
    }
    if (!contact || given.goal.kind == Goal::Kind::Overlapping) {
        return {.met = contact && contact->relation == Relation::Overlapping};
    }
    const bool isNear =
        given.goal.most && !infoOf(method).usesPixels() && std::max(contact->gap, contact->depth) <= *given.goal.most;
    return {.met = contact->relation == Relation::Touching || isNear};
}

Verdict verdictIn(const GoalCase& given)
{
    return explain(World(given.scene), given.pair()).verdicts.at(static_cast<std::size_t>(given.scene.settings.method));
}

GoalCheck judgeReply(const GoalCase& given, double right)
{
    return {.met = given.proof.reply == right, .value = right};
}

Result<GoalCheck> judgeNumber(const GoalCase& given)
{
    const std::optional<double> reply = given.proof.reply;
    if (!given.goal.quantity) {
        return GoalCheck{.met = reply && given.isInRange(*reply)};
    }
    const double slack = given.goal.quantity == Goal::Quantity::Fraction ? 0.01 : 0.5;
    return quantityIn(given).map([&](std::optional<double> value) {
        return GoalCheck{.met = reply && value && std::abs(*reply - *value) <= slack, .value = value};
    });
}

Result<GoalCheck> judgeLevel(const GoalCase& given)
{
    const std::vector<std::string>& kinds = given.goal.findings;
    const auto counts = [&](const LevelFinding& finding) {
        return kinds.empty() || std::ranges::find(kinds, findingId(finding.kind)) != kinds.end();
    };
    return checkLevel(given.scene, given.scene.settings.level, given.job).map([&](const LevelCheck& level) {
        const auto count = static_cast<double>(std::ranges::count_if(level.findings, counts));
        return GoalCheck{.met = count <= given.goal.most.value_or(0), .value = count};
    });
}

Result<GoalCheck> judgeCase(const GoalCase& given)
{
    using Kind = Goal::Kind;
    switch (given.goal.kind) {
    case Kind::Apart:
    case Kind::Touching:
    case Kind::Overlapping: return judgeRelation(given);
    case Kind::FalseHit: return GoalCheck{.met = verdictIn(given).judgment == Verdict::Judgment::FalseHit};
    case Kind::Miss: return GoalCheck{.met = verdictIn(given).judgment == Verdict::Judgment::Miss};
    case Kind::Measure:
        return quantityIn(given).map([&](std::optional<double> value) {
            return GoalCheck{.met = value && given.isInRange(*value), .value = value};
        });
    case Kind::Error: return judgeError(given);
    case Kind::Method: return GoalCheck{.met = given.proof.scene.method == given.goal.method};
    case Kind::Predict: return judgeReply(given, verdictIn(given).hit ? 1 : 0);
    case Kind::Number: return judgeNumber(given);
    case Kind::Choice: return judgeReply(given, given.goal.right);
    case Kind::Play: return judgePlay(given);
    case Kind::Trace: return judgeTrace(given);
    case Kind::Ray: return judgeRay(given);
    case Kind::Level: return judgeLevel(given);
    }
    return GoalCheck{};
}

} // namespace

Result<GoalCheck> checkGoal(const Scene& start, const Goal& goal, const Proof& proof, const Job& job)
{
    return guarded([&] {
        return judgedScene(start, goal, proof.scene).and_then([&](const Scene& scene) {
            return subjectsOf(goal, scene).and_then([&](std::vector<SpriteId> sprites) {
                return judgeCase({goal, proof, scene, std::move(sprites), job});
            });
        });
    });
}

} // namespace graze
