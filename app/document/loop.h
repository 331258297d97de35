#pragma once

#include <QElapsedTimer>
#include <QTimer>

#include <functional>

namespace graze::app {

class Workbench;

/// Plays the workbench's chosen animation over and over, by its durations and at the chosen speed.
class Loop {
public:
    /// While `holds` gives true, time stands still.
    Loop(const Workbench& bench, std::function<void(int frame)> show, std::function<bool()> holds = {});

    void startAt(int frame);
    void stop() { m_timer.stop(); }
    [[nodiscard]] bool isRunning() const { return m_timer.isActive(); }

private:
    void advance();

    const Workbench& m_bench;
    std::function<void(int)> m_show;
    std::function<bool()> m_holds;
    QTimer m_timer;
    QElapsedTimer m_clock;
    double m_time = 0; ///< Milliseconds into the pass.
};

} // namespace graze::app
