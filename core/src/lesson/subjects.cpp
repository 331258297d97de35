#include "lesson/subjects.h"

#include "scene/checks.h"

#include <graze/methods.h>

namespace graze {
namespace {

constexpr Cause goalLacksSprites{
    "goal-lacks-sprites", GRAZE_TEXT("Problem", "The goal needs %1 different sprites. Name them, or pin a pair."),
    "The goal needs %1 sprite. Name it, or pin a pair."};

bool runsOn(const Goal& goal, AlgorithmInfo::Subject subject)
{
    const std::optional<Algorithm> algorithm = algorithmFromId(goal.algorithm);
    return algorithm && infoOf(*algorithm).subject == subject;
}

/// It is about the scene's ray or cast, and uses no algorithm for that.
bool isAboutCast(const Goal& goal)
{
    return goal.kind == Goal::Kind::Ray || (goal.algorithm.empty() && goal.quantity == Goal::Quantity::Fraction);
}

bool isAboutNoSprite(const Goal& goal)
{
    using enum Goal::Kind;
    return goal.kind == Method || goal.kind == Choice || goal.kind == Level ||
           (goal.kind == Number && !goal.quantity) || runsOn(goal, AlgorithmInfo::Subject::Crowd);
}

std::size_t spritesNeeded(const Goal& goal)
{
    if (isAboutNoSprite(goal) || goal.kind == Goal::Kind::Play) {
        return 0;
    }
    return goal.kind == Goal::Kind::Error || isAboutCast(goal) || runsOn(goal, AlgorithmInfo::Subject::Ray) ? 1 : 2;
}

} // namespace

bool isQuestion(const Goal& goal)
{
    return takesOneReply(goal) || goal.kind == Goal::Kind::Number;
}

bool takesOneReply(const Goal& goal)
{
    return goal.kind == Goal::Kind::Predict || goal.kind == Goal::Kind::Choice;
}

std::vector<Freedom> freedomsOf(const Goal& goal)
{
    using enum Freedom;
    if (isQuestion(goal) || goal.kind == Goal::Kind::Method) {
        return {};
    }
    if (goal.allow) {
        return *goal.allow;
    }
    switch (goal.kind) {
    case Goal::Kind::Error: return {Colliders};
    case Goal::Kind::Play: return {Move, Turn, Motion, Continuous};
    case Goal::Kind::Level: return {Move, Turn, Colliders};
    default: break;
    }
    return isAboutCast(goal) || !goal.algorithm.empty() ? std::vector{Move, Turn, Frame, Lab}
                                                        : std::vector{Move, Turn, Frame};
}

std::vector<std::string> spritesOf(const Goal& goal, const SceneSettings& start)
{
    if (isAboutNoSprite(goal)) {
        return {};
    }
    return goal.sprites.empty() ? start.lab.pair : goal.sprites;
}

bool isAboutWholeScene(const Goal& goal)
{
    return goal.kind == Goal::Kind::Play || goal.kind == Goal::Kind::Level || isAboutCast(goal) ||
           runsOn(goal, AlgorithmInfo::Subject::Crowd);
}

bool dependsOn(const Goal& goal, const SceneSettings& start, Freedom change)
{
    const std::optional<Algorithm> algorithm = algorithmFromId(goal.algorithm);
    if (change == Freedom::Motion) {
        return goal.kind == Goal::Kind::Play ||
               (algorithm && infoOf(*algorithm).family == AlgorithmInfo::Family::Response);
    }
    if (change == Freedom::Colliders) {
        return isAboutWholeScene(goal) || algorithm || infoOf(goal.method.value_or(start.method)).usesColliders();
    }
    return goal.kind != Goal::Kind::Error || (change != Freedom::Move && spritesOf(goal, start).size() == 2);
}

Result<std::vector<SpriteId>> subjectsOf(const Goal& goal, const Scene& start)
{
    std::vector<SpriteId> ids;
    for (const std::string& name : spritesOf(goal, start.settings)) {
        const std::optional<SpriteId> id = start.find(name);
        if (!id) {
            return refusal(noSuchSprite, {name});
        }
        if (ids.empty() || ids.front() != *id) {
            ids.push_back(*id);
        }
    }
    if (ids.size() < spritesNeeded(goal)) {
        return refusal(goalLacksSprites, {std::to_string(spritesNeeded(goal))});
    }
    return ids;
}

} // namespace graze
