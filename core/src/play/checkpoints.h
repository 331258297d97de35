#pragma once

#include "play/simulation.h"

#include <cstddef>
#include <cstdint>
#include <vector>

namespace graze {

/// Snapshots of a run, within limits on their number and size. They lie closest around the one added last, where the
/// user is most likely to scrub.
class Checkpoints {
public:
    /// `start` is never dropped.
    Checkpoints(Snapshot start, std::size_t maxCount, std::size_t maxBytes);

    /// Its tick must have no checkpoint yet.
    void add(Snapshot snapshot);
    void dropAfter(std::int64_t tick);

    /// The last one at or before `tick`.
    [[nodiscard]] const Snapshot& before(std::int64_t tick) const;
    [[nodiscard]] std::size_t bytes() const { return m_bytes; }

private:
    [[nodiscard]] std::size_t countUpTo(std::int64_t tick) const;
    [[nodiscard]] std::size_t leastMissed(std::int64_t focus) const;

    std::vector<Snapshot> m_snapshots; ///< By tick.
    std::size_t m_bytes = 0;
    std::size_t m_maxCount;
    std::size_t m_maxBytes;
};

} // namespace graze
