#include <graze/experimental/parallel.h>

#include <algorithm>
#include <atomic>
#include <condition_variable>
#include <exception>
#include <mutex>
#include <thread>
#include <utility>
#include <vector>

namespace graze {
namespace {

std::atomic<unsigned> wantedThreads{0};

/// Threads that sleep between tasks. They start on first use.
class Workers {
public:
    ~Workers()
    {
        {
            const std::lock_guard lock(m_mutex);
            m_closing = true;
        }
        m_wake.notify_all();
        for (std::thread& thread : m_threads) {
            thread.join();
        }
    }

    /// Runs `task` here and on up to `extra` workers. It must be fine for workers to come late or not at all.
    void run(std::size_t extra, const std::function<void()>& task)
    {
        if (m_taken.exchange(true)) {
            task();
            return;
        }
        std::unique_lock lock(m_mutex);
        try {
            while (m_threads.size() < extra) {
                m_threads.emplace_back([this] { serve(); });
            }
        } catch (const std::exception&) {
            extra = m_threads.size(); // The system has no room for more, and the task needs none.
        }
        m_task = &task;
        m_seats = extra;
        lock.unlock();
        m_wake.notify_all();
        task();
        lock.lock();
        m_seats = 0;
        m_idle.wait(lock, [this] { return m_busy == 0; });
        m_taken = false;
    }

private:
    void serve()
    {
        std::unique_lock lock(m_mutex);
        while (true) {
            m_wake.wait(lock, [this] { return m_closing || m_seats > 0; });
            if (m_closing) {
                return;
            }
            --m_seats;
            ++m_busy;
            lock.unlock();
            (*m_task)();
            lock.lock();
            --m_busy;
            m_idle.notify_one();
        }
    }

    std::atomic<bool> m_taken{false};
    std::mutex m_mutex;
    std::condition_variable m_wake;
    std::condition_variable m_idle;
    std::vector<std::thread> m_threads;
    const std::function<void()>* m_task = nullptr;
    std::size_t m_seats = 0;
    std::size_t m_busy = 0;
    bool m_closing = false;
};

} // namespace

unsigned threadCount()
{
    static const unsigned processors = std::max(std::thread::hardware_concurrency(), 1U);
    const unsigned wanted = wantedThreads;
    return wanted > 0 ? wanted : processors;
}

void setThreadCount(unsigned count)
{
    wantedThreads = count;
}

void parallelFor(std::size_t count, std::size_t grain, const std::function<void(std::size_t, std::size_t)>& work)
{
    const std::size_t threads = std::min<std::size_t>(threadCount(), blockCount(count, grain));
    if (threads <= 1) {
        for (std::size_t begin = 0; begin < count; begin += grain) {
            work(begin, std::min(begin + grain, count));
        }
        return;
    }
    static Workers workers;
    std::atomic<std::size_t> next{0};
    std::atomic<bool> failed{false};
    std::exception_ptr failure;
    workers.run(threads - 1, [&] {
        try {
            for (std::size_t begin = next.fetch_add(grain); begin < count; begin = next.fetch_add(grain)) {
                work(begin, std::min(begin + grain, count));
            }
        } catch (...) {
            next = count;
            if (!failed.exchange(true)) {
                failure = std::current_exception();
            }
        }
    });
    if (failure) {
        std::rethrow_exception(failure);
    }
}

} // namespace graze
