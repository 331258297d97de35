#include "document/loop.h"

#include "document/workbench.h"

#include <graze/experimental/timing.h>

#include <algorithm>

namespace graze::app {

Loop::Loop(const Workbench& bench, std::function<void(int)> show, std::function<bool()> holds)
    : m_bench(bench), m_show(std::move(show)), m_holds(std::move(holds))
{
    m_timer.setTimerType(Qt::PreciseTimer);
    m_timer.callOnTimeout([this] { advance(); });
}

void Loop::startAt(int frame)
{
    m_time = 0;
    for (const int earlier : onePassOf(m_bench.clip())) {
        if (earlier == frame) {
            break;
        }
        m_time += durationOf(*m_bench.asset()->art, earlier);
    }
    m_clock.start();
    m_timer.start(0);
}

void Loop::advance()
{
    const double passed = static_cast<double>(m_clock.nsecsElapsed()) / 1e6 * m_bench.speed();
    m_clock.restart();
    if (!m_bench.isOpen() || (m_holds && m_holds())) {
        m_timer.setInterval(50);
        return;
    }
    const std::vector<int> pass = onePassOf(m_bench.clip());
    std::vector<double> ends;
    ends.reserve(pass.size());
    for (const int frame : pass) {
        ends.push_back((ends.empty() ? 0 : ends.back()) + durationOf(*m_bench.asset()->art, frame));
    }
    m_time = ends.back() > 0 ? std::fmod(m_time + passed, ends.back()) : 0;
    const auto end = std::upper_bound(ends.begin(), ends.end() - 1, m_time);
    m_timer.setInterval(static_cast<int>(std::clamp(std::ceil((*end - m_time) / m_bench.speed()), 10.0, 200.0)));
    m_show(pass[end - ends.begin()]);
}

} // namespace graze::app
