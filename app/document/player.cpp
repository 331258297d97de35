#include "document/player.h"

#include <utility>

namespace graze::app {
namespace {

Keys either(Keys a, Keys b)
{
    return {a.left || b.left, a.right || b.right, a.up || b.up, a.down || b.down};
}

} // namespace

Player::Player(Document& document) : m_document(document)
{
    m_timer.setTimerType(Qt::PreciseTimer);
    m_timer.setInterval(4);
    m_seekTimer.setSingleShot(true);
    m_seekTimer.setInterval(10);
    connect(&m_seekTimer, &QTimer::timeout, this, [this] { seek(m_seekTarget); });
    connect(&m_timer, &QTimer::timeout, this, &Player::catchUp);
    connect(&document, &Document::aboutToEdit, this, &Player::stop);
}

void Player::start()
{
    m_document.interrupt();
    m_seekTimer.stop();
    if (!m_timeline) {
        m_timeline = std::make_unique<Timeline>(m_document.scene());
    }
}

void Player::play()
{
    start();
    if (m_timeline->simulation().ended()) {
        m_timeline->seek(0);
    }
    m_ticksOwed = 0;
    m_clock.start();
    m_timer.start();
    emit stateChanged();
}

void Player::walk(Scene scene, SpriteId walker)
{
    stop();
    m_walked = scene;
    m_timeline = std::make_unique<Timeline>(std::move(scene));
    m_walker = walker;
    play();
}

void Player::restart()
{
    m_timeline->seek(0);
    m_timeline = std::make_unique<Timeline>(m_timeline->simulation().scene());
    emit ticked();
}

void Player::setKeys(Keys keys)
{
    m_keys = keys;
    m_tapped = isRunning() ? either(m_tapped, keys) : Keys{};
}

void Player::pause()
{
    m_seekTimer.stop();
    m_timer.stop();
    emit stateChanged();
}

void Player::step()
{
    start();
    advance();
    pause();
    emit ticked();
}

void Player::stop()
{
    if (m_timeline) {
        const bool hadMore = m_timeline->simulation().scene().sprites.size() > m_document.scene().sprites.size();
        m_timeline.reset();
        m_walker.reset();
        m_walked.reset();
        m_keys = m_tapped = {};
        if (hadMore) {
            emit m_document.renumbered();
        }
        pause();
    }
}

void Player::seek(std::int64_t tick)
{
    if (!m_timeline) {
        return;
    }
    // A long way in a large scene is covered in slices, between which the window shows how far it has come.
    m_clock.start();
    m_timeline->seek(tick, [this](std::int64_t done, std::int64_t) { return done == 0 || m_clock.elapsed() < 100; });
    pause();
    m_seekTarget = std::clamp<std::int64_t>(tick, 0, m_timeline->length());
    if (m_timeline->simulation().tick() < m_seekTarget) {
        m_seekTimer.start();
    }
    emit ticked();
}

void Player::setMethod(Method method)
{
    m_timeline->setMethod(method);
    emit ticked();
}

bool Player::advance()
{
    if (const Result<void> done = m_timeline->advance(either(m_keys, std::exchange(m_tapped, {}))); !done) {
        emit failed(done.error());
        return false;
    }
    return !m_timeline->simulation().ended();
}

void Player::catchUp()
{
    const double seconds = static_cast<double>(m_clock.nsecsElapsed()) / 1e9;
    m_clock.start();
    // A scene too heavy for the clock slows down. It must not pile up ticks and freeze the window.
    m_ticksOwed = std::min(m_ticksOwed + seconds * ticksPerSecond * m_speed, 1 + ticksPerSecond * m_speed);
    if (m_ticksOwed < 1) {
        return;
    }
    while (m_ticksOwed >= 1 && m_clock.elapsed() < 30) {
        m_ticksOwed -= 1;
        if (!advance()) {
            pause();
            break;
        }
    }
    emit ticked();
}

} // namespace graze::app
