#pragma once

#include "play/solids.h"

#include <graze/play.h>

#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

namespace graze {

/// Turns the hits of two ticks into events, and keeps its memory from one tick to the next.
class TickEvents {
public:
    /// Measuring is dear, so only the last `limit` events of a tick are made. The others are counted.
    void setLimit(std::size_t limit) { m_limit = limit; }
    void clear();
    /// Both lists are sorted.
    void compare(std::span<const Pair> before, std::span<const Pair> now);
    /// Makes the events of the last `compare`. A pair among `firsts`, which is sorted, is measured as it says, and any
    /// other where the scene has it.
    void measure(std::int64_t tick, const World& world, const Solids& solids, std::span<const FirstHit> firsts);

    [[nodiscard]] bool anyBegan() const { return m_anyBegan; }
    [[nodiscard]] std::size_t count() const { return m_changes.size(); }
    [[nodiscard]] std::span<const Event> list() const { return m_events; }

private:
    struct Change {
        Pair pair;
        bool begins = false;
    };
    std::vector<Change> m_changes;
    std::vector<Event> m_events;
    std::size_t m_limit = SIZE_MAX;
    bool m_anyBegan = false;
};

} // namespace graze
