#include "play/checkpoints.h"

#include <algorithm>
#include <cmath>
#include <limits>

namespace graze {

Checkpoints::Checkpoints(Snapshot start, std::size_t maxCount, std::size_t maxBytes)
    : m_bytes(start.bytes()), m_maxCount(maxCount), m_maxBytes(maxBytes)
{
    m_snapshots.push_back(std::move(start));
}

void Checkpoints::add(Snapshot snapshot)
{
    const std::int64_t focus = snapshot.tick;
    m_bytes += snapshot.bytes();
    m_snapshots.insert(m_snapshots.begin() + std::ptrdiff_t(countUpTo(focus)), std::move(snapshot));
    while (m_snapshots.size() > 2 && (m_snapshots.size() > m_maxCount || m_bytes > m_maxBytes)) {
        const auto dropped = m_snapshots.begin() + std::ptrdiff_t(leastMissed(focus));
        m_bytes -= dropped->bytes();
        m_snapshots.erase(dropped);
    }
}

void Checkpoints::dropAfter(std::int64_t tick)
{
    while (m_snapshots.back().tick > tick) {
        m_bytes -= m_snapshots.back().bytes();
        m_snapshots.pop_back();
    }
}

const Snapshot& Checkpoints::before(std::int64_t tick) const
{
    return m_snapshots[countUpTo(tick) - 1];
}

std::size_t Checkpoints::countUpTo(std::int64_t tick) const
{
    const auto after = std::partition_point(m_snapshots.begin(), m_snapshots.end(),
                                            [&](const Snapshot& snapshot) { return snapshot.tick <= tick; });
    return std::size_t(after - m_snapshots.begin());
}

/// Gaps may grow with the square root of their distance from the focus. The widest is then about twice what even
/// spacing would give, and those near the focus are far narrower. The first and the last checkpoint stay.
std::size_t Checkpoints::leastMissed(std::int64_t focus) const
{
    std::size_t best = 1;
    double leastLoss = std::numeric_limits<double>::infinity();
    for (std::size_t i = 1; i + 1 < m_snapshots.size(); ++i) {
        const auto gap = double(m_snapshots[i + 1].tick - m_snapshots[i - 1].tick);
        const double loss = gap / std::sqrt(double(std::abs(m_snapshots[i].tick - focus) + 1));
        if (loss < leastLoss) {
            leastLoss = loss;
            best = i;
        }
    }
    return best;
}

} // namespace graze
