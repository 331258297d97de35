#include "cli/progress.h"

#include "io/terminal.h"

#include <cstdio>

namespace graze::app {

Progress::Progress(const QString& label) : m_label(label.toStdString()), m_onTerminal(isTerminal(stderr))
{
    m_sinceShown.start();
}

Progress::~Progress()
{
    if (m_shownBytes > 0) {
        writeText(stderr, '\r' + std::string(m_shownBytes, ' ') + '\r');
    }
}

void Progress::advance(double share)
{
    constexpr int intervalMilliseconds = 100;
    const std::lock_guard lock(m_mutex);
    m_done += share;
    if (m_onTerminal && m_sinceShown.hasExpired(intervalMilliseconds)) {
        const std::string line = m_label + QStringLiteral(" %1%").arg(static_cast<int>(m_done * 100), 3).toStdString();
        writeText(stderr, '\r' + line);
        m_shownBytes = static_cast<int>(line.size());
        m_sinceShown.restart();
    }
}

} // namespace graze::app
