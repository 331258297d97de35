#include "io/child_process.h"

#include "io/child_unix.h"
#include "io/child_windows.h"

#include <QDeadlineTimer>

namespace graze::app {

Ending runProcess(const Launch& launch, const QByteArray& input, const std::function<bool(const QByteArray&)>& take,
                  const Job& job)
{
    constexpr int pollMilliseconds = 5;
    constexpr qsizetype keptErrorBytes = 4096;
    Child child(input);
    child.setWorkingDirectory(launch.folder);
    child.setProcessChannelMode(launch.mergesErrors ? QProcess::MergedChannels : QProcess::SeparateChannels);
    if (launch.words.isEmpty() || !child.begin(launch.words)) {
        return {.kind = Ending::Kind::NotStarted};
    }
    const QDeadlineTimer deadline(static_cast<qint64>(launch.seconds * 1000));
    Ending ending;
    for (bool running = true; running;) {
        child.feed();
        child.waitForFinished(pollMilliseconds);
        running = child.state() != QProcess::NotRunning;
        if (!launch.mergesErrors) {
            ending.errors = (ending.errors + child.readAllStandardError()).right(keptErrorBytes);
        }
        if (!take(child.readAllStandardOutput()) || job.stopped()) {
            ending.kind = Ending::Kind::Stopped;
            running = false;
        } else if (!running) {
            ending.kind = child.exitStatus() == QProcess::NormalExit ? Ending::Kind::Exited : Ending::Kind::Killed;
            ending.code = child.exitCode();
        } else if (deadline.hasExpired()) {
            ending.kind = Ending::Kind::TimedOut;
            running = false;
        }
    }
    ending.ignoredInput = child.ignoredInput();
    return ending;
}

} // namespace graze::app
