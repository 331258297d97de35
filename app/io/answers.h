#pragma once

#include <graze/scene.h>

#include <QString>

/// Which lesson an answer was given to. Safe on any thread.
namespace graze::app {

/// The path that it names, with forward slashes whatever system wrote it. Empty for a scene that is no answer.
[[nodiscard]] QString taskNamedBy(const Scene& answer);

/// An answer keeps its lesson's path, title and steps, any of which the teacher may have changed since.
enum class TaskMatch {
    Other,    ///< The file's name, the title and the steps all differ.
    Possible, ///< Enough where a teacher has chosen the lesson. A scene that names none may answer any.
    Sure,     ///< The very file, or one of its name with its title or its steps. Enough to choose the lesson unasked.
};
[[nodiscard]] TaskMatch matchTask(const Scene& answer, const Scene& task, const QString& taskPath);

} // namespace graze::app
