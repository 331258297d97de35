#pragma once

#include <QElapsedTimer>
#include <QString>

#include <mutex>

namespace graze::app {

/// A percentage on standard error that is written over as it grows, and wiped in the end. It shows only on a
/// terminal, and only for work that takes a while.
class Progress {
public:
    explicit Progress(const QString& label);
    ~Progress();

    /// Adds a share of the whole, which is 1. Safe on any thread.
    void advance(double share);

private:
    std::string m_label;
    bool m_onTerminal = false;
    std::mutex m_mutex;
    QElapsedTimer m_sinceShown;
    double m_done = 0;
    int m_shownBytes = 0;
};

} // namespace graze::app
