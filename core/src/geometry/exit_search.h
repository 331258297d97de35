#pragma once

#include "geometry/box_list.h"
#include "geometry/rim.h"

#include <optional>
#include <queue>
#include <utility>
#include <vector>

namespace graze {

/// Finds the nearest point to the origin that lies in none of some convex obstacles. That point is on the rim of one,
/// so the search keeps the stretches of rim that no obstacle covers. Obstacles may be added as they turn out to matter.
class ExitSearch {
public:
    /// The obstacles lie mostly in `area`. A point no more than `slack` inside one is free. Of points that tie, the one
    /// toward `leaning` wins.
    ExitSearch(const Box& area, double slack, Vec2 leaning = {}) : m_slack(slack), m_leaning(leaning), m_boxes(area) {}

    void add(const Convex& obstacle);
    /// Of its rims, only what lies within about `reach` of the point is searched.
    void addAround(const Convex& obstacle, Vec2 point, double reach);
    [[nodiscard]] std::size_t size() const { return m_obstacles.size(); }
    /// Once it is sure that nothing is free within `enough`, it gives any point beyond that, free or not.
    [[nodiscard]] std::optional<Vec2> nearest(double enough);

private:
    struct Obstacle {
        std::vector<Corner> corners;
        double radius = 0;
    };

    struct Candidate {
        double rank = 0;
        std::size_t serial = 0; ///< Breaks ties, so that every standard library gives the same answer.
        Rim rim;
        Vec2 move;               ///< The rim's point nearest the origin.
        std::size_t checked = 0; ///< This many of the obstacles do not cover any of the rim.

        bool operator<(const Candidate& other) const
        {
            return std::pair(rank, serial) > std::pair(other.rank, other.serial);
        }
    };

    template <class VisitRim>
    void addWith(const Convex& obstacle, const VisitRim& visit);
    void enqueue(const Rim& rim, std::size_t checked);
    bool cutByObstacle(Candidate& candidate);

    double m_slack;
    Vec2 m_leaning;
    std::vector<Obstacle> m_obstacles;
    BoxList m_boxes; ///< Of the obstacles.
    std::priority_queue<Candidate> m_queue;
    std::size_t m_serial = 0;
    std::vector<Interval> m_remains;
};

} // namespace graze
