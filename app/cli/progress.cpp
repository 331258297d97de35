#include "cli/progress.h"

#include <cstdio>

#ifdef Q_OS_WIN
#include <io.h>
#else
#include <unistd.h>
#endif

namespace graze::app {

Progress::Progress(const QString& label) : m_label(label.toStdString()), m_onTerminal(isatty(fileno(stderr)) != 0)
{
    m_sinceShown.start();
}

Progress::~Progress()
{
    if (m_shownBytes > 0) {
        std::fprintf(stderr, "\r%*s\r", m_shownBytes, "");
    }
}

void Progress::advance(double share)
{
    constexpr int intervalMilliseconds = 100;
    const std::lock_guard lock(m_mutex);
    m_done += share;
    if (m_onTerminal && m_sinceShown.hasExpired(intervalMilliseconds)) {
        m_shownBytes = std::fprintf(stderr, "\r%s %3d%%", m_label.c_str(), static_cast<int>(m_done * 100));
        m_sinceShown.restart();
    }
}

} // namespace graze::app
