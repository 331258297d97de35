#include "formats/graze/lesson_reader.h"

#include "base/text.h"
#include "formats/graze/collider_reader.h"
#include "formats/graze/lesson_keys.h"
#include "formats/graze/settings_reader.h"
#include "scene/lesson_checks.h"

#include <graze/methods.h>

#include <algorithm>

namespace graze {
namespace {

constexpr Cause notTick{"not-a-tick", GRAZE_TEXT("Problem", "Expected the number of a tick but found: %1")};

SpriteSetup readSpriteSetup(FieldReader& in)
{
    using Key = SpriteSetupKey;
    SpriteSetup sprite;
    sprite.kept = in.object<Key>({spriteSetupKeys, bits(Key::Name)}, [&](Key key) {
        switch (key) {
        case Key::Name: sprite.name = in.text(); break;
        case Key::X: sprite.x = in.number(); break;
        case Key::Y: sprite.y = in.number(); break;
        case Key::Rotation: sprite.rotation = in.number(); break;
        case Key::FlipX: sprite.flipX = in.flag(); break;
        case Key::FlipY: sprite.flipY = in.flag(); break;
        case Key::Frame: sprite.frame = in.integer(); break;
        case Key::Scale: sprite.scale = in.number(); break;
        case Key::Size: sprite.size = in.point(); break;
        case Key::Colliders: sprite.colliders = readColliders(in); break;
        case Key::Motion: sprite.motion = readMotion(in); break;
        }
    });
    return sprite;
}

SceneSetup readSetup(FieldReader& in)
{
    SceneSetup setup;
    setup.kept = in.object<SetupKey>({setupKeys}, [&](SetupKey key) {
        switch (key) {
        case SetupKey::Method: setup.method = readMethod(in); break;
        case SetupKey::Continuous: setup.continuous = in.flag(); break;
        case SetupKey::Lab: setup.lab = readLabSettings(in); break;
        case SetupKey::Sprites: in.list([&] { setup.sprites.push_back(readSpriteSetup(in)); }); break;
        }
    });
    return setup;
}

Goal readGoal(FieldReader& in)
{
    Goal goal;
    goal.kept = in.object<GoalKey>({goalKeys, bits(GoalKey::Kind)}, [&](GoalKey key) {
        switch (key) {
        case GoalKey::Kind: goal.kind = in.choice<Goal::Kind>(goalKindNames); break;
        case GoalKey::Id: goal.id = in.text(); break;
        case GoalKey::Sprites: goal.sprites = readStrings(in); break;
        case GoalKey::Method: goal.method = readMethod(in); break;
        case GoalKey::Algorithm: goal.algorithm = in.string(); break;
        case GoalKey::Quantity: goal.quantity = in.choice<Goal::Quantity>(quantityNames); break;
        case GoalKey::Event: goal.event = in.choice<Goal::Event>(goalEventNames); break;
        case GoalKey::Findings: goal.findings = readStrings(in); break;
        case GoalKey::Least: goal.least = in.number(); break;
        case GoalKey::Most: goal.most = in.number(); break;
        case GoalKey::Vertices: goal.vertices = in.integer(); break;
        case GoalKey::Hit: goal.hit = in.flag(); break;
        case GoalKey::Right: goal.right = in.integer(); break;
        case GoalKey::Allow:
            goal.allow.emplace();
            in.list([&] { goal.allow->push_back(in.choice<Freedom>(freedomNames)); });
            break;
        case GoalKey::Text: goal.text = readTexts(in); break;
        case GoalKey::Choices: in.list([&] { goal.choices.push_back(readTexts(in)); }); break;
        case GoalKey::After: goal.after = readTexts(in); break;
        }
    });
    return goal;
}

LessonStep readLessonStep(FieldReader& in)
{
    LessonStep step;
    step.kept = in.object<StepKey>({stepKeys}, [&](StepKey key) {
        switch (key) {
        case StepKey::Text: step.text = readTexts(in); break;
        case StepKey::Hint: step.hint = readTexts(in); break;
        case StepKey::Start: step.start = readSetup(in); break;
        case StepKey::Goals: in.list([&] { step.goals.push_back(readGoal(in)); }); break;
        }
    });
    return step;
}

/// From an object such as `{"1": "wd4", "40": "2"}`, in which a digit is the key of a method.
std::vector<PlayInput> readPlayInputs(FieldReader& in)
{
    std::vector<PlayInput> inputs;
    in.dictionary([&](const std::string& name) {
        const std::string keys = in.string();
        const auto has = [&](char key) { return keys.find(key) != std::string::npos; };
        const double tick = parseNumber(name).value_or(0);
        if (!(tick >= 1 && tick <= mostGoalTicks)) {
            in.fail(notTick, {name});
            return;
        }
        PlayInput input{static_cast<std::int64_t>(tick), {has('a'), has('d'), has('w'), has('s')}};
        for (const MethodInfo& info : methods()) {
            input.method = has(methodKey(info.method)) ? info.method : input.method;
        }
        inputs.push_back(input);
    });
    std::ranges::stable_sort(inputs, {}, &PlayInput::first);
    return inputs;
}

Proof readProof(FieldReader& in)
{
    Proof proof;
    proof.kept = in.object<ProofKey>({proofKeys, bits(ProofKey::Goal)}, [&](ProofKey key) {
        switch (key) {
        case ProofKey::Goal: proof.goal = in.text(); break;
        case ProofKey::Reply: proof.reply = in.number(); break;
        case ProofKey::Steps: proof.steps = in.integer(); break;
        case ProofKey::Keys: proof.keys = readPlayInputs(in); break;
        case ProofKey::Scene: proof.scene = readSetup(in); break;
        }
    });
    return proof;
}

/// Where a value may be the user's own, one that `validate` would refuse does not fit either.
template <class T>
void requireFit(FieldReader& in, const T& value, void (*check)(Checks&, const T&))
{
    Checks checks;
    check(checks, value);
    if (const Result<void> result = checks.result(); !result && in.allowsOwnKeys()) {
        in.fail(result.error().cause, result.error().arguments);
    }
}

} // namespace

std::map<std::string, Translations> readSpriteNames(FieldReader& in)
{
    std::map<std::string, Translations> names;
    in.dictionary([&](const std::string& sprite) {
        in.dictionary([&](const std::string& language) { names[sprite][language] = in.string(); });
    });
    return names;
}

Lesson readLesson(FieldReader& in)
{
    Lesson lesson;
    lesson.kept = in.object<LessonKey>({lessonKeys, bits(LessonKey::Steps)}, [&](LessonKey) {
        in.list([&] { lesson.steps.push_back(readLessonStep(in)); });
    });
    requireFit(in, lesson, checkLesson);
    return lesson;
}

LessonAnswer readAnswer(FieldReader& in)
{
    LessonAnswer answer;
    answer.kept = in.object<AnswerKey>({answerKeys, bits(AnswerKey::Proofs)}, [&](AnswerKey key) {
        switch (key) {
        case AnswerKey::Student: answer.student = in.text(); break;
        case AnswerKey::Task: answer.written = in.string(); break;
        case AnswerKey::Step: answer.step = in.integer(); break;
        case AnswerKey::Proofs: in.list([&] { answer.proofs.push_back(readProof(in)); }); break;
        }
    });
    requireFit(in, answer, checkAnswer);
    return answer;
}

} // namespace graze
