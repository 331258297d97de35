#pragma once

#include <QObject>

#include <chrono>
#include <condition_variable>
#include <deque>
#include <functional>
#include <mutex>
#include <thread>

namespace graze::app {

/// Another thread, which does pieces of work in turn. All of the editor's threads are of this kind. It hands over by
/// the standard library's means and not by Qt's, because ThreadSanitizer cannot see into Qt.
class Worker final : public QObject {
public:
    using Piece = std::function<void()>;

    Worker() = default;
    /// Waits for all work. What is reported by then is dropped.
    ~Worker() override;

    /// `work` must not throw. What it holds is freed on the other thread. If the system has no thread to give, it is
    /// done at once.
    void start(Piece work);
    /// Drops the pieces that have not begun.
    void clear();
    void wait();
    /// False if work is left after so long.
    [[nodiscard]] bool waitFor(std::chrono::milliseconds time);

    /// For the work to call. `news` runs on this object's thread, on a later turn of its event loop.
    void report(Piece news);
    /// Runs what has been reported, without waiting for that turn.
    void deliver();

    /// Whether no worker has anything left to do or to deliver.
    [[nodiscard]] static bool allAreIdle();

protected:
    void customEvent(QEvent* event) override;

private:
    void serve();
    bool deliverOne();
    [[nodiscard]] bool isDone() const { return m_work.empty() && !m_isWorking; }

    std::mutex m_mutex;
    std::condition_variable m_changed;
    std::deque<Piece> m_work;
    std::deque<Piece> m_news;
    bool m_isWorking = false;
    bool m_isClosing = false;
    std::thread m_thread; ///< Starts with the first piece.
};

} // namespace graze::app
