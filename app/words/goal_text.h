#pragma once

#include <graze/experimental/goals.h>

#include <QStringList>

/// A lesson's goals in the current language. `start` is the task as it stands at the goal's step.
namespace graze::app {

/// Its hit is that of a ray or a cast, for which other languages have a word of its own.
[[nodiscard]] bool isAboutShot(const Goal& goal);

/// The teacher's words, or else a sentence made from what the goal checks.
[[nodiscard]] QString goalText(const Goal& goal, const SceneSettings& start);
/// How near the student is, such as "Now 12.5". Empty where there is nothing to count or measure.
[[nodiscard]] QString progressText(const Goal& goal, const GoalCheck& check);
/// What a prediction or a choice offers, by the value of the reply.
[[nodiscard]] QStringList repliesOf(const Goal& goal);

/// Each of a task's goals after its place, as in "2.1 Make ship and rock touch".
[[nodiscard]] QStringList goalTitles(const Scene& task);

[[nodiscard]] QString quantityName(Goal::Quantity quantity);

} // namespace graze::app
