#include <graze/experimental/lesson.h>

#include <algorithm>
#include <tuple>

namespace graze {
namespace {

void renameInSetup(SceneSetup& setup, const std::string& oldName, const std::string& newName)
{
    if (setup.lab) {
        std::ranges::replace(setup.lab->pair, oldName, newName);
        setup.lab->cast = setup.lab->cast == oldName ? newName : setup.lab->cast;
    }
    for (SpriteSetup& sprite : setup.sprites) {
        sprite.name = sprite.name == oldName ? newName : sprite.name;
    }
}

} // namespace

bool LessonAnswer::operator==(const LessonAnswer& other) const
{
    return std::tie(student, task, step, proofs, kept) ==
           std::tie(other.student, other.task, other.step, other.proofs, other.kept);
}

bool isSame(const Lesson& a, const Lesson& b)
{
    return a == b;
}

bool isSame(const LessonAnswer& a, const LessonAnswer& b)
{
    return a == b;
}

std::string goalId(const Lesson& lesson, std::size_t step, std::size_t goal)
{
    const std::string& own = lesson.steps.at(step).goals.at(goal).id;
    return own.empty() ? std::to_string(step + 1) + '.' + std::to_string(goal + 1) : own;
}

void renameInLesson(SceneSettings& settings, const std::string& oldName, const std::string& newName)
{
    if (auto names = settings.spriteNames.extract(oldName)) {
        settings.spriteNames[newName] = std::move(names.mapped());
    }
    if (settings.lesson) {
        Lesson lesson = *settings.lesson;
        for (LessonStep& step : lesson.steps) {
            renameInSetup(step.start, oldName, newName);
            for (Goal& goal : step.goals) {
                std::ranges::replace(goal.sprites, oldName, newName);
            }
        }
        settings.lesson = std::move(lesson);
    }
    if (settings.answer) {
        LessonAnswer answer = *settings.answer;
        for (Proof& proof : answer.proofs) {
            renameInSetup(proof.scene, oldName, newName);
        }
        settings.answer = std::move(answer);
    }
}

} // namespace graze
