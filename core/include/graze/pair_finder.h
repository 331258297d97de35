#pragma once

#include <graze/geometry.h>
#include <graze/problem.h>
#include <graze/world.h>

#include <memory>
#include <span>

namespace graze {

/// The broad phase by itself, for a game that keeps its own objects: which of many upright boxes meet.
/// Keep one from frame to frame. It remembers which boxes were near one another, so it is quickest where each box keeps
/// its place in the list and moves little. The answer never depends on that. One thread at a time may use it.
class PairFinder {
public:
    PairFinder();
    PairFinder(PairFinder&& other) noexcept;
    PairFinder& operator=(PairFinder&& other) noexcept;
    ~PairFinder();

    /// The indices of all pairs that share at least a point, sorted, with `a` below `b`. Valid until the next call.
    /// Refuses more pairs than the limit on contacts, and a box that is inside out or has an edge that is not finite.
    [[nodiscard]] Result<std::span<const Pair>> find(std::span<const Box> boxes);

private:
    class Impl;
    std::unique_ptr<Impl> m_impl;
};

} // namespace graze
