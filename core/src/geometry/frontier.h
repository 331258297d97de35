#pragma once

#include "geometry/rim.h"

#include <queue>
#include <vector>

namespace graze {

/// How far from the origin the moves in each direction are known to be blocked: a ring of rims, which obstacles push
/// outward. Only the first free move in a direction can be the nearest, so nothing behind the ring needs keeping, and
/// an obstacle costs the same however many came before it.
class Frontier {
public:
    /// The obstacle holds the origin. A point no more than `slack` inside one is free.
    Frontier(const Convex& obstacle, double slack);

    /// The ring's point nearest the origin.
    [[nodiscard]] Vec2 nearest() const;
    /// Moves the ring to the far side of an obstacle that holds `nearest()`. False if rounding says that it does not.
    bool pushBack(const Convex& obstacle);

private:
    static constexpr int none = -1;

    /// The ring is cut into sectors, each a list of stretches in clockwise order.
    struct Stretch {
        Rim rim;
        int previous = none;
        int next = none;
        int serial = none; ///< None once it is gone, and its place may be used again.
    };

    struct Candidate {
        double rank = 0;
        int stretch = 0;
        int serial = 0; ///< Breaks ties, so that every standard library gives the same answer.

        bool operator<(const Candidate& other) const
        {
            return rank > other.rank || (rank == other.rank && serial > other.serial);
        }
    };

    /// A stretch that an obstacle covers, and the parts of it that the obstacle leaves at either end.
    struct Bite {
        int stretch = none;
        Interval covered;
        bool leavesStart = false;
        bool leavesEnd = false;
    };

    std::optional<Bite> biteOf(int stretch, const Convex& obstacle, std::optional<double> around);
    void replace(const Bite& first, const Bite& last, const Convex& obstacle);
    void addFarSide(const Convex& obstacle, Vec2 from, Vec2 to);
    void append(const Rim& rim);

    double m_slack;
    std::vector<Stretch> m_stretches;
    std::vector<int> m_unused;
    std::priority_queue<Candidate> m_queue;
    int m_serial = 0;
    int m_tail = none; ///< The stretch that `append` follows.
    std::vector<Interval> m_remains;
};

} // namespace graze
