#pragma once

#include <graze/experimental/json_writer.h>
#include <graze/experimental/lesson.h>

namespace graze::writing {

void putSpriteNames(JsonWriter& out, const std::map<std::string, Translations>& names);
void putLesson(JsonWriter& out, const Lesson& lesson);
/// The path is as the file is to spell it, and empty where there is none.
void putAnswer(JsonWriter& out, const LessonAnswer& answer, std::string_view taskPath);

} // namespace graze::writing
