#pragma once

#include <graze/play.h>

#include <cstdint>
#include <deque>
#include <memory>

namespace graze {

/// A run that can be wound to any tick it has played. It keeps the keys, the method changes and a bounded number
/// of checkpoints, and replays from them.
class Timeline {
public:
    explicit Timeline(Scene scene);
    ~Timeline();

    /// Plays the next tick. After a seek it follows the record while no key is held; a key or a change of method
    /// there starts a new future and drops the old one.
    Result<void> advance(Keys keys);
    void setMethod(Method method);
    /// `tick` is clamped to 0 … `length()`.
    void seek(std::int64_t tick);

    /// The state at the current tick. References into it last until the next call that is not const.
    [[nodiscard]] const Simulation& simulation() const;
    /// The furthest tick played.
    [[nodiscard]] std::int64_t length() const;
    /// Of all ticks played, in order. Past a bound the oldest are dropped.
    [[nodiscard]] const std::deque<Event>& events() const;
    [[nodiscard]] std::uint64_t droppedEvents() const;

private:
    struct State;
    std::unique_ptr<State> m_state;
};

} // namespace graze
