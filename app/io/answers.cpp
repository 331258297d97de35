#include "io/answers.h"

#include <graze/experimental/lesson.h>

#include <QFileInfo>

namespace graze::app {

QString taskNamedBy(const Scene& answer)
{
    return QString::fromStdString(answer.settings.answer->task).replace(u'\\', u'/');
}

TaskMatch matchTask(const Scene& answer, const Scene& task, const QString& taskPath)
{
    const QFileInfo named(taskNamedBy(answer));
    const QFileInfo file(taskPath);
    if (named.fileName().isEmpty()) {
        return TaskMatch::Possible;
    }
    const bool sharesTitle = answer.settings.title == task.settings.title;
    const bool sharesSteps = answer.settings.lesson == task.settings.lesson;
    if (named.fileName() == file.fileName()) {
        return sharesTitle || sharesSteps || (named.exists() && named == file) ? TaskMatch::Sure : TaskMatch::Possible;
    }
    return (sharesTitle && !task.settings.title.empty()) || sharesSteps ? TaskMatch::Possible : TaskMatch::Other;
}

} // namespace graze::app
