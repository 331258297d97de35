#include "geometry/exit_search.h"

#include <graze/experimental/basics.h>

namespace graze {

void ExitSearch::add(const Convex& obstacle)
{
    m_boxes.add(bounds(obstacle));
    m_obstacles.push_back({{obstacle.corners.begin(), obstacle.corners.end()}, obstacle.radius});
    for (std::size_t i = 0; i < obstacle.corners.size(); ++i) {
        enqueue(Rim::side(obstacle, i), 0);
        if (obstacle.radius > 0) {
            enqueue(Rim::arc(obstacle, i), 0);
        }
    }
}

std::optional<Vec2> ExitSearch::nearest(double enough)
{
    while (!m_queue.empty()) {
        Candidate candidate = m_queue.top();
        if (candidate.checked == size() || length(candidate.move) > enough) {
            return candidate.move;
        }
        m_queue.pop();
        if (!cutByObstacle(candidate)) {
            m_queue.push(candidate);
        }
    }
    return std::nullopt;
}

void ExitSearch::enqueue(const Rim& rim, std::size_t checked)
{
    // A cut end lies up to a slack inside the obstacle that cut it. It must not beat the exact foot of a side.
    const double at = rim.nearestToOrigin();
    const double handicap = !rim.isArc() && at == 0 ? 0 : 2 * m_slack;
    const Vec2 move = rim.pointAt(at);
    const double favor = m_leaning == Vec2{} ? 0 : dot(unitOr(move, {}), m_leaning) * (touchDepth / 10);
    m_queue.push({length(move) + handicap - favor, m_serial++, rim, move, checked});
}

/// If an obstacle covers some of the rim, queues what is left.
bool ExitSearch::cutByObstacle(Candidate& candidate)
{
    const Box box = candidate.rim.box();
    for (std::size_t i = m_boxes.next(box, candidate.checked); i < m_boxes.size(); i = m_boxes.next(box, i + 1)) {
        if (candidate.rim.cut({m_obstacles[i].corners, m_obstacles[i].radius}, m_slack, m_remains)) {
            for (const Interval range : m_remains) {
                enqueue(candidate.rim.part(range), i + 1);
            }
            return true;
        }
    }
    candidate.checked = m_boxes.size();
    return false;
}

} // namespace graze
