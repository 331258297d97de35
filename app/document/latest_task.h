#pragma once

#include "document/background.h"
#include "document/worker.h"

#include <QObject>

#include <atomic>
#include <memory>

namespace graze::app {

/// Runs work off the GUI thread, one piece at a time. Starting a piece cancels the one before, whose result is
/// never delivered.
class LatestTask final : public QObject {
public:
    LatestTask() = default;
    ~LatestTask() override { cancel(); }

    /// `work(job)` runs on another thread, must own what it reads, and gives a `Result`. `done(result)` runs on this
    /// one. An exception, such as for lack of memory, arrives there as a problem. `progress` runs on this one too.
    template <class Work, class Done>
    void start(Work work, Done done, decltype(Job::progress) progress = {})
    {
        cancel();
        m_state = std::make_shared<std::atomic<State>>(State::Running);
        m_worker.start(
            [this, work = std::move(work), done = std::move(done), progress = std::move(progress), state = m_state] {
                Job job{.cancelled = [&] { return *state != State::Running; }};
                if (progress) {
                    job.progress = [&](std::size_t part, std::size_t total) {
                        m_worker.report([progress, state, part, total] {
                            if (*state != State::Over) {
                                progress(part, total);
                            }
                        });
                    };
                }
                const auto result = std::make_shared<decltype(work(job))>(neverThrowing([&] { return work(job); }));
                m_worker.report([done, result, state] {
                    if (state->exchange(State::Over) != State::Over) {
                        done(std::move(*result));
                    }
                });
            });
    }

    [[nodiscard]] bool isRunning() const { return m_state && *m_state == State::Running; }

    /// For the user's Cancel: the work ends soon, and `done` hears that it was canceled.
    void stop()
    {
        if (isRunning()) {
            *m_state = State::Stopping;
        }
    }

    /// `done` hears nothing.
    void cancel()
    {
        m_worker.clear();
        if (m_state) {
            *m_state = State::Over;
        }
    }

private:
    enum class State { Running, Stopping, Over };

    std::shared_ptr<std::atomic<State>> m_state;
    Worker m_worker;
};

} // namespace graze::app
