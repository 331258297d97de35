#pragma once

#include "document/worker.h"

#include <graze/experimental/timeline.h>

#include <deque>
#include <functional>
#include <memory>

namespace graze::app {

/// Holds the timeline that the window shows. Where a tick may take longer than a frame, another thread plays a twin of
/// it. The two change places after each move, and the one that was shown then makes the same move. That halves the
/// speed of such a run, but nothing that is shown is ever being changed.
class PlayedRun {
public:
    using Slot = std::unique_ptr<Timeline>;
    /// It may be made on two timelines in turn. If it stops by the clock the first time, it must remember how far it
    /// got.
    using Move = std::function<Result<void>(Slot&)>;
    using Then = std::function<void(const Result<void>&)>;

    void open(Scene scene);
    /// The moves that are left come to nothing.
    void close();

    /// Null while closed.
    [[nodiscard]] const Timeline* timeline() const { return m_shown.get(); }
    /// Moves are made in order. `then` is called once the timeline shows this one, which may be at once.
    void make(Move move, Then then);
    [[nodiscard]] bool isMoving() const { return !m_waiting.empty(); }

private:
    struct Order {
        std::shared_ptr<Move> move;
        Then then;
    };

    void startNext();
    void take(const Result<void>& result);

    Slot m_shown;
    std::shared_ptr<Slot> m_twin; ///< Null where ticks are quick.
    std::deque<Order> m_waiting;  ///< The first is under way.
    Worker m_worker;
};

} // namespace graze::app
