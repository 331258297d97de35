#pragma once

#include "scene/checks.h"

#include <graze/experimental/lesson.h>

namespace graze {

void checkLab(Checks& checks, const LabSettings& lab);
/// Only what needs no other part of the scene: a goal may name a sprite that has been deleted.
void checkLesson(Checks& checks, const Lesson& lesson);
void checkAnswer(Checks& checks, const LessonAnswer& answer);

} // namespace graze
