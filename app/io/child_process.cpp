#include "io/child_process.h"

#include <QDeadlineTimer>
#include <QDir>
#include <QProcess>

#include <algorithm>
#include <array>
#include <utility>

#ifdef Q_OS_UNIX
#include <csignal>
#include <fcntl.h>
#include <sys/ioctl.h>
#include <unistd.h>
#endif
#ifdef Q_OS_LINUX
#include <sys/prctl.h>
#endif

namespace graze::app {
namespace {

#ifdef Q_OS_UNIX

/// A process that leads a session of its own, so that all that it starts can be found and ended. Its input is a pipe of
/// which both ends stay open here, since what is left in that tells whether it was read.
class Child final : public QProcess {
public:
    explicit Child(const QByteArray& input) : m_input(input) {}
    ~Child() override
    {
        endAll();
        closeEnd(m_pipe[0]);
        closeEnd(m_pipe[1]);
    }

    bool begin(const QStringList& words)
    {
        if (::pipe(m_pipe.data()) != 0) {
            return false;
        }
        ::fcntl(m_pipe[0], F_SETFD, FD_CLOEXEC);
        ::fcntl(m_pipe[1], F_SETFD, FD_CLOEXEC);
        ::fcntl(m_pipe[1], F_SETFL, O_NONBLOCK);
        setChildProcessModifier([input = m_pipe[0]] {
            ::setsid();
            ::dup2(input, STDIN_FILENO);
#ifdef Q_OS_LINUX
            ::prctl(PR_SET_PDEATHSIG, SIGKILL); // For when Graze itself is killed.
#endif
        });
        start(words.front(), words.mid(1));
        m_session = waitForStarted() ? static_cast<pid_t>(processId()) : 0;
        return m_session > 0;
    }

    /// As much as the pipe has room for.
    void feed()
    {
        if (m_pipe[1] >= 0) {
            m_fed += std::max<qsizetype>(::write(m_pipe[1], m_input.data() + m_fed, m_input.size() - m_fed), 0);
        }
        if (m_fed == m_input.size()) {
            closeEnd(m_pipe[1]);
        }
    }

    [[nodiscard]] bool ignoredInput() const
    {
        int unread = 0;
        return ::ioctl(m_pipe[0], FIONREAD, &unread) == 0 && unread > 0 && unread == m_fed;
    }

private:
    static void closeEnd(int& end)
    {
        if (end >= 0) {
            ::close(std::exchange(end, -1));
        }
    }

    void endAll()
    {
        if (m_session <= 0) {
            return;
        }
        ::kill(-m_session, SIGKILL);
        // Some programs, such as `timeout`, give their children a group of their own.
        for (const QString& name : QDir(QStringLiteral("/proc")).entryList(QDir::Dirs, QDir::Unsorted)) {
            if (const pid_t id = name.toInt(); id > 0 && ::getsid(id) == m_session) {
                ::kill(id, SIGKILL);
            }
        }
        waitForFinished();
    }

    const QByteArray& m_input;
    qsizetype m_fed = 0;
    std::array<int, 2> m_pipe{-1, -1};
    pid_t m_session = 0;
};

#else

/// `QProcess` writes the input as there is room for it, and ends the process when it goes.
class Child final : public QProcess {
public:
    explicit Child(const QByteArray& input) : m_input(input) {}

    bool begin(const QStringList& words)
    {
        start(words.front(), words.mid(1));
        return waitForStarted();
    }

    void feed()
    {
        if (!std::exchange(m_fed, true)) {
            write(m_input);
            closeWriteChannel();
        }
    }

    [[nodiscard]] static bool ignoredInput() { return false; }

private:
    const QByteArray& m_input;
    bool m_fed = false;
};

#endif

} // namespace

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
