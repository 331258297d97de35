#include "document/worker.h"

#include <QCoreApplication>

#include <atomic>
#include <system_error>
#include <utility>

namespace graze::app {
namespace {

/// Work and news, over all workers.
std::atomic<std::size_t> piecesLeft = 0;

} // namespace

Worker::~Worker()
{
    {
        const std::lock_guard lock(m_mutex);
        m_isClosing = true;
    }
    m_changed.notify_all();
    if (m_thread.joinable()) {
        m_thread.join();
    }
    piecesLeft -= m_news.size();
}

void Worker::start(Piece work)
{
    std::unique_lock lock(m_mutex);
    try {
        if (!m_thread.joinable()) {
            m_thread = std::thread(&Worker::serve, this);
        }
    } catch (const std::system_error&) {
        lock.unlock();
        work();
        return;
    }
    m_work.push_back(std::move(work));
    ++piecesLeft;
    m_changed.notify_all();
}

void Worker::clear()
{
    std::deque<Piece> dropped;
    const std::lock_guard lock(m_mutex);
    dropped.swap(m_work);
    piecesLeft -= dropped.size();
}

void Worker::wait()
{
    std::unique_lock lock(m_mutex);
    m_changed.wait(lock, [this] { return isDone(); });
}

bool Worker::waitFor(std::chrono::milliseconds time)
{
    std::unique_lock lock(m_mutex);
    return m_changed.wait_for(lock, time, [this] { return isDone(); });
}

void Worker::report(Piece news)
{
    const std::lock_guard lock(m_mutex);
    m_news.push_back(std::move(news));
    ++piecesLeft;
    QCoreApplication::postEvent(this, new QEvent(QEvent::User));
}

void Worker::deliver()
{
    while (deliverOne()) {
    }
}

bool Worker::allAreIdle()
{
    return piecesLeft == 0;
}

void Worker::customEvent(QEvent* /*event*/)
{
    deliverOne();
}

bool Worker::deliverOne()
{
    std::unique_lock lock(m_mutex);
    if (m_news.empty()) {
        return false;
    }
    const Piece news = std::move(m_news.front());
    m_news.pop_front();
    --piecesLeft;
    lock.unlock();
    news();
    return true;
}

void Worker::serve()
{
    std::unique_lock lock(m_mutex);
    while (true) {
        m_changed.wait(lock, [this] { return m_isClosing || !m_work.empty(); });
        if (m_work.empty()) {
            return;
        }
        Piece work = std::exchange(m_work.front(), nullptr);
        m_work.pop_front();
        m_isWorking = true;
        lock.unlock();
        work();
        work = nullptr;
        lock.lock();
        m_isWorking = false;
        --piecesLeft;
        m_changed.notify_all();
    }
}

} // namespace graze::app
