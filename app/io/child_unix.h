#pragma once

#include <QDir>
#include <QProcess>

#ifdef Q_OS_UNIX

#include <algorithm>
#include <array>
#include <csignal>
#include <fcntl.h>
#include <sys/ioctl.h>
#include <unistd.h>
#include <utility>
#ifdef Q_OS_LINUX
#include <sys/prctl.h>
#endif

namespace graze::app {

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

} // namespace graze::app

#endif
