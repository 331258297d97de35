#include "geometry/exit_search.h"

#include <graze/experimental/basics.h>

namespace graze {

template <class VisitRim>
void ExitSearch::addWith(const Convex& obstacle, const VisitRim& visit)
{
    m_boxes.add(bounds(obstacle));
    m_obstacles.push_back({{obstacle.corners.begin(), obstacle.corners.end()}, obstacle.radius});
    for (std::size_t i = 0; i < obstacle.corners.size(); ++i) {
        visit(Rim::side(obstacle, i));
        if (obstacle.radius > 0) {
            visit(Rim::arc(obstacle, i));
        }
    }
}

void ExitSearch::add(const Convex& obstacle)
{
    addWith(obstacle, [this](const Rim& rim) { enqueue(rim, 0); });
}

void ExitSearch::addAround(const Convex& obstacle, Vec2 point, double reach)
{
    addWith(obstacle, [&](const Rim& rim) {
        const double place = rim.placeNearest(point);
        const double span = rim.isArc() ? reach / obstacle.radius : reach;
        if (length(rim.pointAt(place) - point) <= reach / 2) {
            enqueue(rim.part({std::max(place - span, rim.range().start), std::min(place + span, rim.range().end)}), 0);
        }
    });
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
