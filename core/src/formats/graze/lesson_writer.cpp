#include "formats/graze/lesson_writer.h"

#include "formats/graze/lesson_keys.h"
#include "formats/graze/value_writer.h"

namespace graze::writing {
namespace {

template <class Enum>
std::string_view wordOf(Names names, Enum value)
{
    return names[static_cast<std::size_t>(value)];
}

void putSpriteSetup(JsonWriter& out, const SpriteSetup& sprite)
{
    using Key = SpriteSetupKey;
    MemberWriter<Key> object(out, {spriteSetupKeys}, sprite.kept);
    object.always(Key::Name, sprite.name);
    object.ifSet(Key::X, sprite.x);
    object.ifSet(Key::Y, sprite.y);
    object.ifSet(Key::Rotation, sprite.rotation);
    object.ifSet(Key::FlipX, sprite.flipX);
    object.ifSet(Key::FlipY, sprite.flipY);
    object.ifSet(Key::Frame, sprite.frame);
    object.ifSet(Key::Scale, sprite.scale);
    object.ifSet(Key::Size, sprite.size);
    object.ifSet(Key::Colliders, sprite.colliders);
    object.ifSet(Key::Motion, sprite.motion);
    object.close();
}

void putSetup(JsonWriter& out, const SceneSetup& setup)
{
    MemberWriter<SetupKey> object(out, {setupKeys}, setup.kept);
    object.ifSet(SetupKey::Method, setup.method);
    object.ifSet(SetupKey::Continuous, setup.continuous);
    object.ifSet(SetupKey::Lab, setup.lab);
    if (!setup.sprites.empty()) {
        object.start(SetupKey::Sprites).list();
        for (const SpriteSetup& sprite : setup.sprites) {
            putSpriteSetup(out, sprite);
        }
        out.end();
    }
    object.close();
}

void putGoal(JsonWriter& out, const Goal& goal)
{
    MemberWriter<GoalKey> object(out, {goalKeys}, goal.kept);
    object.always(GoalKey::Kind, wordOf(goalKindNames, goal.kind));
    object.unless(GoalKey::Id, goal.id);
    object.unless(GoalKey::Sprites, goal.sprites);
    object.ifSet(GoalKey::Method, goal.method);
    object.unless(GoalKey::Algorithm, goal.algorithm);
    if (goal.quantity) {
        object.always(GoalKey::Quantity, wordOf(quantityNames, *goal.quantity));
    }
    object.unless(GoalKey::Event, wordOf(goalEventNames, goal.event), goalEventNames.front());
    object.unless(GoalKey::Findings, goal.findings);
    object.ifSet(GoalKey::Least, goal.least);
    object.ifSet(GoalKey::Most, goal.most);
    object.ifSet(GoalKey::Vertices, goal.vertices);
    object.ifSet(GoalKey::Hit, goal.hit);
    object.unless(GoalKey::Right, goal.right);
    if (goal.allow) {
        object.start(GoalKey::Allow).list();
        for (const Freedom freedom : *goal.allow) {
            out.value(wordOf(freedomNames, freedom));
        }
        out.end();
    }
    object.unless(GoalKey::Text, goal.text);
    object.unless(GoalKey::Choices, goal.choices);
    object.unless(GoalKey::After, goal.after);
    object.close();
}

void putLessonStep(JsonWriter& out, const LessonStep& step)
{
    MemberWriter<StepKey> object(out, {stepKeys}, step.kept, JsonWriter::Layout::Lines);
    object.unless(StepKey::Text, step.text);
    object.unless(StepKey::Hint, step.hint);
    if (step.start != SceneSetup()) {
        putSetup(object.start(StepKey::Start), step.start);
    }
    if (!step.goals.empty()) {
        object.start(StepKey::Goals).list({}, JsonWriter::Layout::Lines);
        for (const Goal& goal : step.goals) {
            putGoal(out, goal);
        }
        out.end();
    }
    object.close();
}

void putProof(JsonWriter& out, const Proof& proof)
{
    MemberWriter<ProofKey> object(out, {proofKeys}, proof.kept);
    object.always(ProofKey::Goal, proof.goal);
    object.ifSet(ProofKey::Reply, proof.reply);
    object.unless(ProofKey::Steps, proof.steps);
    if (!proof.keys.empty()) {
        object.start(ProofKey::Keys).object();
        for (const auto& [tick, keys, method] : proof.keys) {
            std::string letters = keys.up ? "w" : "";
            letters.append(keys.left ? "a" : "").append(keys.down ? "s" : "").append(keys.right ? "d" : "");
            out.field(std::to_string(tick), letters + methodKey(method));
        }
        out.end();
    }
    if (proof.scene != SceneSetup()) {
        putSetup(object.start(ProofKey::Scene), proof.scene);
    }
    object.close();
}

} // namespace

void putSpriteNames(JsonWriter& out, const std::map<std::string, Translations>& names)
{
    out.object({}, JsonWriter::Layout::Lines);
    for (const auto& [sprite, texts] : names) {
        put(out.key(sprite), texts);
    }
    out.end();
}

void putLesson(JsonWriter& out, const Lesson& lesson)
{
    MemberWriter<LessonKey> object(out, {lessonKeys}, lesson.kept);
    object.start(LessonKey::Steps).list({}, JsonWriter::Layout::Lines);
    for (const LessonStep& step : lesson.steps) {
        putLessonStep(out, step);
    }
    out.end();
    object.close();
}

void putAnswer(JsonWriter& out, const LessonAnswer& answer, std::string_view taskPath)
{
    MemberWriter<AnswerKey> object(out, {answerKeys}, answer.kept);
    object.unless(AnswerKey::Student, answer.student);
    object.unless(AnswerKey::Task, taskPath);
    object.unless(AnswerKey::Step, answer.step);
    object.start(AnswerKey::Proofs).list({}, JsonWriter::Layout::Lines);
    for (const Proof& proof : answer.proofs) {
        putProof(out, proof);
    }
    out.end();
    object.close();
}

} // namespace graze::writing
