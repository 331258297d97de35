#pragma once

#include <graze/play.h>

#include <cstddef>
#include <cstdint>
#include <deque>
#include <functional>
#include <memory>
#include <span>

namespace graze {

struct TimelineLimits {
    std::size_t checkpoints = 1024;
    std::size_t checkpointBytes = std::size_t{256} << 20; ///< Two checkpoints are kept, however large they are.
    std::size_t events = 250'000;
};

/// What the user held and chose, from a tick until the next input.
struct PlayInput {
    std::int64_t first = 1;
    Keys keys;
    Method method = Method::Shape;
    bool operator==(const PlayInput&) const = default;
};

/// A run that can be wound to any tick it has played. It keeps the keys, the method changes and a bounded number
/// of checkpoints, and replays from them.
class Timeline {
public:
    explicit Timeline(Scene scene, const TimelineLimits& limits = {});
    ~Timeline();

    /// Plays the next tick. After a seek it follows the record while no key is held; a key or a change of method
    /// there starts a new future and drops the old one.
    Result<void> advance(Keys keys);
    void setMethod(Method method);
    /// `tick` is clamped to 0 … `length()`. The method becomes the one that played that tick, or at the last tick the
    /// one chosen last. `goOn` hears often how many ticks are replayed, and of how many. Once it returns false, the
    /// seek ends at an earlier tick. It must not use the timeline.
    void seek(std::int64_t tick, const std::function<bool(std::int64_t done, std::int64_t total)>& goOn = {});

    /// The state at the current tick. References into it last until the next call that is not const.
    [[nodiscard]] const Simulation& simulation() const;
    /// The furthest tick played.
    [[nodiscard]] std::int64_t length() const;
    /// In order, from tick 1.
    [[nodiscard]] std::span<const PlayInput> inputs() const;
    /// Of all ticks played, in order. Past a bound the oldest are dropped.
    [[nodiscard]] const std::deque<Event>& events() const;
    [[nodiscard]] std::uint64_t droppedEvents() const;
    /// The memory that the record takes, beside the simulation's own.
    [[nodiscard]] std::size_t recordBytes() const;

private:
    struct State;
    std::unique_ptr<State> m_state;
};

} // namespace graze
