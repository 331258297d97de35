#pragma once

#include "formats/graze/field_reader.h"

#include <graze/experimental/lesson.h>

namespace graze {

[[nodiscard]] std::map<std::string, Translations> readSpriteNames(FieldReader& in);
[[nodiscard]] Lesson readLesson(FieldReader& in);
/// Its path stays as it is written, until `resolvePaths`.
[[nodiscard]] LessonAnswer readAnswer(FieldReader& in);

} // namespace graze
