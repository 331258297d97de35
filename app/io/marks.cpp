#include "io/marks.h"

#include "io/answers.h"
#include "io/course.h"

#include <graze/experimental/cause.h>
#include <graze/files.h>

#include <QDir>

#include <algorithm>
#include <set>

namespace graze::app {
namespace {

constexpr Cause otherLesson{"other-lesson", GRAZE_TEXT("Problem", "It answers another lesson, “%1”.")};

Result<std::vector<GoalMark>> marksOf(const Scene& answer, const Scene& task, const QString& taskPath, const Job& job)
{
    if (matchTask(answer, task, taskPath) == TaskMatch::Other) {
        return refusal(otherLesson, {QFileInfo(taskNamedBy(answer)).fileName().toStdString()});
    }
    return markAnswer(task, answer, job);
}

} // namespace

int MarkedAnswer::metCount() const
{
    const auto isMet = [](const GoalMark& mark) { return mark.check.met; };
    return marks ? static_cast<int>(std::ranges::count_if(*marks, isMet)) : 0;
}

std::vector<MarkedAnswer> listAnswers(const QStringList& paths, const QString& taskPath)
{
    const auto realPathOf = [](const QString& path) { return disk::realPath(path.toStdString()); };
    std::vector<MarkedAnswer> answers;
    std::set<std::string> listed;
    for (const QString& path : paths) {
        const bool isFolder = QFileInfo(path).isDir();
        for (const QString& file : isFolder ? sceneFilesIn(path) : QStringList{path}) {
            const std::string real = realPathOf(file);
            if ((!isFolder || real != realPathOf(taskPath)) && listed.insert(real).second) {
                const QString below = QDir(path).relativeFilePath(QFileInfo(file).absoluteFilePath());
                answers.push_back({file, isFolder && paths.size() == 1 ? below : file});
            }
        }
    }
    return answers;
}

Result<std::vector<MarkedAnswer>> markAnswers(const Scene& task, const QString& taskPath,
                                              std::vector<MarkedAnswer> answers, const Job& job)
{
    if (const Result<void> valid = validateTask(task); !valid) {
        return tl::unexpected(valid.error());
    }
    const Job quiet{.cancelled = job.cancelled};
    for (std::size_t i = 0; i < answers.size(); ++i) {
        MarkedAnswer& answer = answers[i];
        // Without images: the art is the task's, whatever the answer names.
        answer.marks = openScene(answer.file.toStdString(), {}, quiet).and_then([&](const LoadedScene& loaded) {
            answer.student = loaded.scene.settings.answer->student;
            return marksOf(loaded.scene, task, taskPath, quiet);
        });
        if (job.stopped()) {
            return cancellation();
        }
        if (!answer.marks) {
            answer.marks.error().place.file.clear();
        }
        job.report(i + 1, answers.size());
    }
    return answers;
}

} // namespace graze::app
