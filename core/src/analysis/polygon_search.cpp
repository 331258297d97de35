#include "analysis/polygon_search.h"

#include "analysis/tidy_numbers.h"

#include <graze/experimental/basics.h>
#include <graze/limits.h>

#include <deque>
#include <limits>
#include <utility>

namespace graze {
namespace {

using Vertex = Corridor::Vertex;

/// In the order of their sites, which are all within one lap of the first.
using Ring = std::vector<Vertex>;

/// Sides keep this far apart, so that the polygon is still simple in an engine that works in floats.
constexpr double clearance = 0.01;

bool grazes(Vec2 from, Vec2 to, Vec2 point)
{
    const Vec2 offset = point - nearestOnSegment(from, to, point);
    return dot(offset, offset) < clearance * clearance;
}

/// For two sides that share the vertex `middle`.
bool foldsBack(Vec2 before, Vec2 middle, Vec2 after)
{
    return grazes(before, middle, after) || grazes(middle, after, before);
}

Box sideBounds(Vec2 a, Vec2 b)
{
    return united({a.x, a.y, a.x, a.y}, {b.x, b.y, b.x, b.y});
}

/// For two sides, ab and cd, that share no vertex.
bool sidesMeet(Vec2 a, Vec2 b, Vec2 c, Vec2 d)
{
    if (!meets(grown(sideBounds(a, b), clearance), sideBounds(c, d))) {
        return false;
    }
    if (cross(b - a, c - a) * cross(b - a, d - a) < 0 && cross(d - c, a - c) * cross(d - c, b - c) < 0) {
        return true;
    }
    return grazes(a, b, c) || grazes(a, b, d) || grazes(c, d, a) || grazes(c, d, b);
}

/// An open chain of sides, told from its end. Chains with a common beginning share it.
struct Way {
    Vertex end;
    double misfit = 0;
    int sides = 0;
    const Way* previous = nullptr;
    const Way* earlier = nullptr; ///< Up to 32 sides back,
    Box sinceEarlier;             ///< and the bounds of those sides, so that a search can skip them.

    [[nodiscard]] Way extended(Vertex to, double totalMisfit) const
    {
        const Box side = sideBounds(end.point, to.point);
        if (sides % 32 == 0) {
            return {to, totalMisfit, sides + 1, this, this, side};
        }
        return {to, totalMisfit, sides + 1, this, earlier, united(side, sinceEarlier)};
    }

    /// Whether one more side would meet it. `closes` says that `point` is where the way began.
    [[nodiscard]] bool blocks(Vec2 point, bool closes = false) const
    {
        if (sides == 0) {
            return false;
        }
        const Box reach = grown(sideBounds(end.point, point), clearance);
        for (const Way* way = previous; way->sides > 0;) {
            if (!meets(way->sinceEarlier, reach)) {
                way = way->earlier;
                continue;
            }
            if (closes && way->sides == 1 ? foldsBack(end.point, point, way->end.point)
                                          : sidesMeet(end.point, point, way->previous->end.point, way->end.point)) {
                return true;
            }
            way = way->previous;
        }
        return foldsBack(previous->end.point, end.point, point);
    }
};

/// A breadth-first search for the way from a vertex round the corridor and back with the fewest sides, and among
/// those the least misfit.
class Lap {
public:
    Lap(const Corridor& corridor, Vertex start, int effort)
        : m_corridor(corridor),
          m_nodes(corridor.spotCount()), m_ways{{.end = start}}, m_finish{.vertex = {start.site + corridor.size(),
                                                                                     start.point}},
          m_effort(effort)
    {
    }

    /// Empty if there is none.
    Ring run(const Job& job)
    {
        followUp(m_ways.front());
        for (std::size_t sides = 2; m_finish.previous == nullptr; ++sides) {
            if (m_reached.empty() || sides > limits::polygonPoints || job.stopped()) {
                return {};
            }
            followUpBest(std::exchange(m_reached, {}));
        }
        Ring ring;
        for (const Way* way = m_finish.previous; way != nullptr; way = way->previous) {
            ring.push_back(way->end);
        }
        std::reverse(ring.begin(), ring.end());
        return ring;
    }

private:
    /// The best way found to a spot.
    struct Node {
        Vertex vertex;
        double misfit = std::numeric_limits<double>::infinity();
        const Way* previous = nullptr;
    };

    /// Follows up all of the farthest nodes, and ever fewer of those behind them.
    void followUpBest(std::vector<Node*> nodes)
    {
        std::sort(nodes.begin(), nodes.end(), [](const Node* a, const Node* b) {
            return a->vertex.site != b->vertex.site ? a->vertex.site > b->vertex.site : a < b;
        });
        const double toSkip = std::max(double(nodes.size()) - m_effort, 0.0);
        std::size_t next = 0;
        for (int turn = 0; turn < m_effort; ++turn) {
            const double share = double(turn) / m_effort;
            next = std::max(next, turn + std::size_t(toSkip * share * share * share));
            for (; next < nodes.size() && nodes[next]->previous->blocks(nodes[next]->vertex.point); ++next) {
                *nodes[next] = {}; // A longer way may still reach it.
            }
            if (next < nodes.size()) {
                const Node& node = *nodes[next++];
                followUp(m_ways.emplace_back(node.previous->extended(node.vertex, node.misfit)));
            }
        }
    }

    void followUp(const Way& from)
    {
        Corridor::Beam beam(m_corridor, from.end);
        while (beam.advance()) {
            const int site = beam.site();
            if (site == m_finish.vertex.site) {
                tryToFinish(from, beam);
                return;
            }
            // On a tiny island one side could pass all the sites, but a polygon needs three.
            if (from.sides == 0 && site > from.end.site + 1 && !m_corridor.withinHalf(from.end.site, site)) {
                return;
            }
            Node* node = &m_nodes[m_corridor.firstSpot(site)];
            for (const Vec2 spot : m_corridor.spots(site)) {
                const bool open = node->previous == nullptr || node->previous->sides == from.sides;
                if (open && from.misfit < node->misfit && beam.shinesOn(spot)) {
                    tryToReach(*node, {site, spot}, from, beam);
                }
                ++node;
            }
        }
    }

    void tryToReach(Node& node, Vertex vertex, const Way& from, const Corridor::Beam& beam)
    {
        const double misfit = from.misfit + m_corridor.misfit(from.end, vertex);
        if (misfit < node.misfit && beam.endsAt(vertex.point)) {
            if (node.previous == nullptr) {
                m_reached.push_back(&node);
            }
            node = {vertex, misfit, &from};
        }
    }

    void tryToFinish(const Way& from, const Corridor::Beam& beam)
    {
        const Vec2 end = m_finish.vertex.point;
        const double misfit = from.misfit + m_corridor.misfit(from.end, m_finish.vertex);
        if (from.sides >= 2 && misfit < m_finish.misfit && beam.shinesOn(end) && beam.endsAt(end) &&
            !from.blocks(end, true)) {
            m_finish.misfit = misfit;
            m_finish.previous = &from;
        }
    }

    const Corridor& m_corridor;
    std::vector<Node> m_nodes; ///< One for each spot.
    std::vector<Node*> m_reached;
    std::deque<Way> m_ways; ///< Those that were followed up.
    Node m_finish;
    int m_effort;
};

/// One vertex of a ring, to be moved between its neighbors.
class Joint {
public:
    Joint(const Corridor& corridor, Ring& ring, std::size_t index)
        : m_corridor(corridor), m_ring(ring), m_index(index), m_before(around(ring.size() - 1)), m_after(around(1))
    {
        m_before.site %= corridor.size();
        m_own = {after(m_before.site, ring[index].site), ring[index].point};
        m_after.site = after(m_own.site, m_after.site);
    }

    /// Moves it to the nearby spot with the least misfit.
    void settle()
    {
        const int reach = int(std::min(2 * m_corridor.tolerance(), 16.0)) + 2;
        const int end = std::min(m_after.site, m_own.site + reach + 1);
        double least = misfit(m_own);
        for (int site = std::max(m_before.site + 1, m_own.site - reach); site < end; ++site) {
            for (const Vec2 spot : m_corridor.spots(site)) {
                if (misfit({site, spot}) < least && moveTo({site, spot})) {
                    least = misfit(m_own);
                }
            }
        }
    }

    /// Moves it to a whole or a half pixel, where that makes little difference.
    void snap()
    {
        for (const double steps : {1, 2}) {
            const Vertex snapped{m_own.site, roundedTo(m_own.point, steps)};
            if (snapped.point == m_own.point || (misfit(snapped) <= misfit(m_own) * 1.2 && moveTo(snapped))) {
                return;
            }
        }
    }

private:
    [[nodiscard]] Vertex around(std::size_t steps) const
    {
        const std::size_t index = m_index + steps;
        return m_ring[index < m_ring.size() ? index : index - m_ring.size()];
    }
    /// The number that `site` has in the lap after `earlier`.
    [[nodiscard]] int after(int earlier, int site) const
    {
        return earlier + (site + 2 * m_corridor.size() - earlier) % m_corridor.size();
    }

    [[nodiscard]] double misfit(Vertex vertex) const
    {
        return m_corridor.misfit(m_before, vertex) + m_corridor.misfit(vertex, m_after);
    }

    [[nodiscard]] bool staysSimple(Vec2 point) const
    {
        const std::size_t count = m_ring.size();
        if (foldsBack(m_before.point, point, m_after.point) || foldsBack(point, m_after.point, around(2).point) ||
            foldsBack(around(count - 2).point, m_before.point, point)) {
            return false;
        }
        const Box reach = grown(united(sideBounds(m_before.point, point), sideBounds(point, m_after.point)), clearance);
        for (std::size_t side = 1; side + 1 < count; ++side) {
            const Vec2 from = around(side).point;
            const Vec2 to = around(side + 1).point;
            if (!meets(reach, sideBounds(from, to))) {
                continue;
            }
            if ((side > 1 && sidesMeet(point, m_after.point, from, to)) ||
                (side + 2 < count && sidesMeet(m_before.point, point, from, to))) {
                return false;
            }
        }
        return true;
    }

    bool moveTo(Vertex vertex)
    {
        if (!m_corridor.allows(vertex) || !m_corridor.allows(m_before, vertex) || !m_corridor.allows(vertex, m_after) ||
            !staysSimple(vertex.point)) {
            return false;
        }
        m_ring[m_index] = m_own = vertex;
        return true;
    }

    const Corridor& m_corridor;
    Ring& m_ring;
    std::size_t m_index;
    Vertex m_before;
    Vertex m_after;
    Vertex m_own;
};

/// A lap must come back to where it began, which may cost a vertex. So each starts where the last one, far from its
/// own start, was free to choose.
Ring bestOfLaps(const Corridor& corridor, int effort, const Job& job)
{
    const int laps = effort < 16 ? 1 : 3;
    Ring best;
    for (int lap = 0; lap < laps && best.size() != 3; ++lap) {
        const int site = corridor.size() * lap / laps;
        Vertex start = best.empty() ? Vertex{site, corridor.spots(site).front()} : best[best.size() * (lap + 1) / 4];
        start.site %= corridor.size();
        Ring ring = Lap(corridor, start, effort).run(job);
        if (!ring.empty() && (best.empty() || ring.size() <= best.size())) {
            best = std::move(ring);
        }
    }
    return best;
}

} // namespace

std::optional<Polygon> shortestPolygon(const Corridor& corridor, int effort, const Job& job)
{
    Ring ring = bestOfLaps(corridor, effort, job);
    if (ring.empty()) {
        return std::nullopt;
    }
    for (int round = 0; round < std::min(effort / 16, 3); ++round) {
        for (std::size_t index = 0; index < ring.size(); ++index) {
            Joint(corridor, ring, index).settle();
        }
    }
    Polygon polygon;
    for (std::size_t index = 0; index < ring.size(); ++index) {
        Joint(corridor, ring, index).snap();
        polygon.points.push_back(ring[index].point);
    }
    const auto topmost = std::min_element(polygon.points.begin(), polygon.points.end(),
                                          [](Vec2 a, Vec2 b) { return std::pair(a.y, a.x) < std::pair(b.y, b.x); });
    std::rotate(polygon.points.begin(), topmost, polygon.points.end());
    return polygon;
}

} // namespace graze
