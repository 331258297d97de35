#pragma once

#include "lesson/lesson_form.h"

namespace graze::app {

/// The fields that the goal's kind has a use for. `start` is the task as it stands at the goal's step.
void addGoalFields(LessonForm& form, Goal& goal, const SceneSettings& start);

} // namespace graze::app
