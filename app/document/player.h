#pragma once

#include "document/document.h"
#include "document/played_run.h"

#include <QElapsedTimer>
#include <QTimer>

namespace graze::app {

/// Plays a copy of the document's scene against the clock. Any edit stops it.
class Player final : public QObject {
    Q_OBJECT

public:
    explicit Player(Document& document);

    /// Null while stopped.
    [[nodiscard]] const Timeline* timeline() const { return m_run.timeline(); }
    [[nodiscard]] bool isActive() const { return timeline() != nullptr; }
    [[nodiscard]] bool isRunning() const { return m_timer.isActive(); }

    /// The sprite that the keys move, if the run is a walk. It may be one that the document lacks.
    [[nodiscard]] std::optional<SpriteId> walker() const { return m_walker; }

    /// The scene at tick 0 of the present run, or of the next.
    [[nodiscard]] const Scene& startScene() const { return m_walked ? *m_walked : m_document.scene(); }

    void play();
    /// Plays this variant of the document's scene, which may have more sprites at its end.
    void walk(Scene scene, SpriteId walker);
    /// Goes on from the start, with an empty record.
    void restart();
    void pause();
    void step();
    void stop();
    /// Pauses at a tick that has been played.
    void seek(std::int64_t tick);

    void setMethod(Method method);
    /// 1 is 60 ticks a second.
    void setSpeed(double speed) { m_speed = speed; }
    [[nodiscard]] Keys keys() const { return m_keys; }
    void setKeys(Keys keys);

signals:
    /// Started, paused or stopped.
    void stateChanged();
    void ticked();
    void failed(const graze::Problem& problem);

private:
    void start();
    /// Plays up to so many ticks, and pauses where the run cannot go on.
    void advance(int ticks);
    void showMove(PlayedRun::Move move);
    void catchUp();

    Document& m_document;
    PlayedRun m_run;
    QTimer m_timer;
    QTimer m_seekTimer;
    std::int64_t m_seekTarget = 0;
    QElapsedTimer m_clock;
    double m_ticksOwed = 0;
    double m_speed = 1;
    Keys m_keys;
    Keys m_tapped; ///< Pressed since the last tick. A tap shorter than a tick still counts.
    std::optional<SpriteId> m_walker;
    std::optional<Scene> m_walked;
};

} // namespace graze::app
