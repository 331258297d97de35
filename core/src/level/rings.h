#pragma once

#include "level/grid.h"

#include <graze/experimental/level.h>

#include <span>

/// Areas as the rings around them, and their union.
namespace graze::level {

/// Clockwise on screen around an area, and the other way around a hole in one.
using Ring = std::vector<Vec2>;
using Rings = std::vector<Ring>;

/// Collects closed loops, and gives the area that they wind around clockwise more often than the other way.
class Merger {
public:
    /// It is quicker if it knows how many tiles to expect.
    explicit Merger(std::size_t tiles = 0);

    void addLoop(std::span<const Vec2> points);
    /// All of them together must make closed loops.
    void addEdge(GridPoint from, GridPoint to);

    /// The rings are simple, and meet only at points. It leaves the merger empty.
    [[nodiscard]] Rings take(const Job& job);

private:
    int m_recentBits;
    std::vector<GridEdge> m_edges;
    /// Edges that wait for their opposite, by hash. A map's tiles come row by row, so most of what they share cancels
    /// here, in the cache. Slots whose ends are equal are empty.
    std::vector<GridEdge> m_recent;
};

[[nodiscard]] Rings partInside(const Rings& rings, const Box& box);
[[nodiscard]] Rings partOutside(const Rings& rings, const Box& box);
[[nodiscard]] Ring ringAround(const Box& box);

[[nodiscard]] std::vector<LevelOutline> outlinesOf(Rings rings);
[[nodiscard]] Rings ringsOf(const std::vector<LevelOutline>& outlines);

} // namespace graze::level
