#pragma once

#include <graze/experimental/lesson.h>

#include <QStringList>

#include <optional>

/// What this user has done of each lesson, by the path of its file. It is kept with the user's settings, never in
/// the lesson.
namespace graze::app {

/// Gives a lesson whose folder was moved or renamed the progress that it had there. A copy starts afresh.
void adoptMovedProgress(const QString& lesson);

[[nodiscard]] int goalsMetIn(const QString& lesson);

/// Differs whenever the file's bytes do.
[[nodiscard]] QString editionOf(const QString& lesson);

struct RememberedWork {
    Scene scene;     ///< With its answer, and without images.
    QString edition; ///< Of the lesson that it was done on.
};
[[nodiscard]] std::optional<RememberedWork> rememberedWork(const QString& lesson);
[[nodiscard]] Result<void> rememberWork(const QString& lesson, const RememberedWork& work, int goalsMet);
void forgetWork(const QString& lesson);

/// The user has saved it as its teacher, so it opens for editing.
[[nodiscard]] bool isOwnLesson(const QString& lesson);
void noteOwnLesson(const QString& lesson);

[[nodiscard]] QString lastLesson();
void noteLastLesson(const QString& lesson);
/// The folders that were opened as courses, latest first.
[[nodiscard]] QStringList knownCourses();
void noteCourse(const QString& folder);

[[nodiscard]] QString studentName();
void noteStudentName(const QString& name);

} // namespace graze::app
