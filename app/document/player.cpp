#include "document/player.h"

#include <QDeadlineTimer>

#include <utility>

namespace graze::app {
namespace {

using Slot = PlayedRun::Slot;

/// Ticks are played for about so long before the window is painted again.
constexpr int sliceMs = 15;

/// Made again, a move goes as far as it did the first time, however long that takes.
QDeadlineTimer deadline(bool isFirstTime)
{
    return isFirstTime ? QDeadlineTimer(sliceMs) : QDeadlineTimer(QDeadlineTimer::Forever);
}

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
    if (!isActive()) {
        m_run.open(m_document.scene());
    }
}

void Player::showMove(PlayedRun::Move move)
{
    m_run.make(std::move(move), [this](const Result<void>& /*done*/) { emit ticked(); });
}

void Player::play()
{
    start();
    if (timeline()->simulation().ended()) {
        showMove([](Slot& run) {
            run->seek(0);
            return Result<void>();
        });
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
    m_run.open(std::move(scene));
    m_walker = walker;
    play();
}

void Player::restart()
{
    showMove([](Slot& run) {
        run->seek(0);
        run = std::make_unique<Timeline>(run->simulation().scene());
        return Result<void>();
    });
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
    pause();
    advance(1);
}

void Player::stop()
{
    if (isActive()) {
        const bool hadMore = timeline()->simulation().scene().sprites.size() > m_document.scene().sprites.size();
        m_run.close();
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
    if (!isActive()) {
        return;
    }
    pause();
    m_seekTarget = std::clamp<std::int64_t>(tick, 0, timeline()->length());
    if (m_run.isMoving()) {
        m_seekTimer.start();
        return;
    }
    // A long way in a large scene is covered in slices, between which the window shows how far it has come.
    const auto slice = [target = m_seekTarget, isFirst = true](Slot& run) mutable {
        const QDeadlineTimer end = deadline(std::exchange(isFirst, false));
        run->seek(target, [&](std::int64_t done, std::int64_t) { return done == 0 || !end.hasExpired(); });
        target = run->simulation().tick();
        return Result<void>();
    };
    m_run.make(slice, [this](const Result<void>& done) {
        if (done && !isRunning() && timeline()->simulation().tick() != m_seekTarget) {
            m_seekTimer.start();
        }
        emit ticked();
    });
}

void Player::setMethod(Method method)
{
    showMove([method](Slot& run) {
        run->setMethod(method);
        return Result<void>();
    });
}

void Player::advance(int ticks)
{
    const auto slice = [ticks, held = m_keys, tapped = std::exchange(m_tapped, {}), isFirst = true](Slot& run) mutable {
        const QDeadlineTimer end = deadline(std::exchange(isFirst, false));
        Result<void> result;
        int played = 0;
        do {
            result = run->advance(played == 0 ? either(held, tapped) : held);
        } while (++played < ticks && result && !run->simulation().ended() && !end.hasExpired());
        ticks = played;
        return result;
    };
    m_run.make(slice, [this](const Result<void>& done) {
        if (!done) {
            emit failed(done.error());
        }
        if (!done || timeline()->simulation().ended()) {
            pause();
        }
        emit ticked();
    });
}

void Player::catchUp()
{
    const double seconds = static_cast<double>(m_clock.nsecsElapsed()) / 1e9;
    m_clock.start();
    // A scene too heavy for the clock slows down. It must not pile up ticks and freeze the window.
    m_ticksOwed = std::min(m_ticksOwed + seconds * ticksPerSecond * m_speed, 1 + ticksPerSecond * m_speed);
    if (m_ticksOwed >= 1 && !m_run.isMoving()) {
        const auto ticks = static_cast<int>(m_ticksOwed);
        m_ticksOwed -= ticks;
        advance(ticks);
    }
}

} // namespace graze::app
