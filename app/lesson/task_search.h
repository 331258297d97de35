#pragma once

#include <graze/scene.h>

#include <QString>

#include <optional>

namespace graze::app {

/// None unless the file holds a lesson with steps.
[[nodiscard]] std::optional<Scene> taskAt(const QString& path);

struct FoundTask {
    QString path;
    Scene scene;
};

/// The lesson that an answer was given to: the first sure match where the answer says, at `likely`, beside the
/// answer, or in the courses that the user knows.
[[nodiscard]] std::optional<FoundTask> findTask(const Scene& answer, const QString& answerPath, const QString& likely);

/// An answer that came without its images gets those of the task's sprites of the same names.
void borrowArt(Scene& answer, const Scene& task);

} // namespace graze::app
