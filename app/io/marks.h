#pragma once

#include <graze/experimental/goals.h>

#include <QStringList>

#include <vector>

/// Marks files of answers. Safe on any thread.
namespace graze::app {

struct MarkedAnswer {
    QString file;
    QString name; ///< The path from the folder that it was found in, or else `file`.
    std::string student;
    Result<std::vector<GoalMark>> marks;

    [[nodiscard]] int metCount() const;
};

/// The answers among `paths`, each once and not yet marked. A folder gives all scenes in and below it but `taskPath`.
[[nodiscard]] std::vector<MarkedAnswer> listAnswers(const QStringList& paths, const QString& taskPath);

/// It refuses only a task that cannot be marked. A file that cannot be read, or that answers another lesson, has that
/// problem in place of its marks.
[[nodiscard]] Result<std::vector<MarkedAnswer>> markAnswers(const Scene& task, const QString& taskPath,
                                                            std::vector<MarkedAnswer> answers, const Job& job = {});

} // namespace graze::app
