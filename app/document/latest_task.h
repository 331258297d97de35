#pragma once

#include <graze/job.h>

#include <QObject>
#include <QThreadPool>

#include <atomic>
#include <memory>

namespace graze::app {

/// Runs work off the GUI thread, one piece at a time. Starting a piece cancels the one before, whose result is
/// never delivered.
class LatestTask final : public QObject {
public:
    LatestTask() { m_pool.setMaxThreadCount(1); }
    ~LatestTask() override
    {
        cancel();
        m_pool.waitForDone();
    }

    /// `work(job)` runs on another thread and must own what it reads. `done(result)` runs on this one.
    template <class Work, class Done>
    void start(Work work, Done done)
    {
        cancel();
        m_cancelled = std::make_shared<std::atomic<bool>>(false);
        m_pool.start([this, work = std::move(work), done = std::move(done), cancelled = m_cancelled] {
            const auto result =
                std::make_shared<decltype(work(Job{}))>(work(Job{.cancelled = [&] { return cancelled->load(); }}));
            const auto deliver = [done, result, cancelled] {
                if (!*cancelled) {
                    done(std::move(*result));
                }
            };
            QMetaObject::invokeMethod(this, deliver, Qt::QueuedConnection);
        });
    }

    void cancel()
    {
        m_pool.clear();
        if (m_cancelled) {
            *m_cancelled = true;
        }
    }

private:
    QThreadPool m_pool;
    std::shared_ptr<std::atomic<bool>> m_cancelled;
};

} // namespace graze::app
