#include "analysis/polygon_search.h"

#include "analysis/polygon_settle.h"
#include "analysis/side_clearance.h"
#include "analysis/tidy_numbers.h"
#include "geometry/outline.h"

#include <graze/experimental/basics.h>
#include <graze/limits.h>

#include <deque>
#include <limits>
#include <tuple>
#include <utility>

namespace graze {
namespace {

using Vertex = Corridor::Vertex;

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

/// How many sites a side from each spot can pass, worked out when first asked for.
class Reaches {
public:
    explicit Reaches(const Corridor& corridor) : m_corridor(corridor), m_counts(corridor.spotCount()) {}

    /// The first site that no side from the vertex, which is that spot, gets to.
    int beyond(Vertex vertex, std::size_t spot)
    {
        if (m_counts[spot] == 0) {
            const int first = vertex.site < m_corridor.size() ? vertex.site : vertex.site - m_corridor.size();
            Corridor::Beam beam(m_corridor, {first, vertex.point});
            int count = 1;
            while (count <= m_corridor.size() && beam.advance()) {
                ++count;
            }
            const int last = first + count - 1;
            const Vec2 pin = m_corridor.point(last);
            const bool missesPin = m_corridor.isPinned(last) && !(beam.shinesOn(pin) && beam.endsAt(pin));
            m_counts[spot] = std::max(count - int(missesPin), 1);
        }
        return vertex.site + m_counts[spot];
    }

private:
    const Corridor& m_corridor;
    std::vector<int> m_counts;
};

/// A breadth-first search for the way along the corridor from one vertex to another, or round it and back, with the
/// fewest sides, and among those the least misfit.
class Lap {
public:
    Lap(const Corridor& corridor, Reaches& reaches, Vertex start, Vertex finish, int effort)
        : m_corridor(corridor), m_reaches(reaches), m_nodes(corridor.spotCount()), m_ways{{.end = start}},
          m_finish(finish), m_closes(finish.site == start.site + corridor.size()), m_effort(effort)
    {
        const bool isAligned = start.point.x == finish.point.x || start.point.y == finish.point.y;
        m_leastSides = m_closes ? 3 : isAligned ? 2 : 1;
    }

    /// Without its finish. Empty if there is none of at most so many sides.
    Ring run(std::size_t mostSides, const Job& job)
    {
        tryToFinish(m_ways.front());
        followUp(m_ways.front(), 0);
        for (std::size_t sides = 2; m_last.previous == nullptr; ++sides) {
            if (m_firstReached > m_lastReached || sides > mostSides || job.stopped()) {
                return {};
            }
            chooseLeads(int(sides) - 2);
            followUpLeads();
        }
        Ring ring;
        for (const Way* way = m_last.previous; way != nullptr; way = way->previous) {
            ring.push_back(way->end);
        }
        std::reverse(ring.begin(), ring.end());
        return ring;
    }

    [[nodiscard]] double misfit() const { return m_last.misfit; }

private:
    /// The best way found to a spot.
    struct Node {
        double misfit = std::numeric_limits<double>::infinity();
        const Way* previous = nullptr;
    };
    /// A node that may be worth following up.
    struct Lead {
        int site = 0;
        int spot = 0;
        int beyond = 0;
        float misfit = 0;
    };

    [[nodiscard]] Vertex vertexOf(const Lead& lead) const
    {
        return {lead.site, m_corridor.spots(lead.site)[lead.spot - m_corridor.firstSpot(lead.site)]};
    }

    /// Takes all of the farthest new nodes and ever fewer of those behind them, sorted by how far they lead.
    void chooseLeads(int sidesBefore)
    {
        m_leads.clear();
        for (int site = m_lastReached; site >= m_firstReached; --site) {
            const int first = m_corridor.firstSpot(site);
            for (int spot = first; spot < first + std::ssize(m_corridor.spots(site)); ++spot) {
                if (m_nodes[spot].previous != nullptr && m_nodes[spot].previous->sides == sidesBefore) {
                    m_leads.push_back({.site = site, .spot = spot, .misfit = float(m_nodes[spot].misfit)});
                }
            }
        }
        m_firstReached = std::numeric_limits<int>::max();
        m_lastReached = -1;
        const std::size_t count = std::min<std::size_t>(m_leads.size(), m_effort);
        const auto toSkip = double(m_leads.size() - count);
        for (std::size_t turn = 0; turn < count; ++turn) {
            const double share = double(turn) / double(count);
            Lead& lead = m_leads[turn] = m_leads[turn + std::size_t(toSkip * share * share * share)];
            lead.beyond = std::min(m_reaches.beyond(vertexOf(lead), lead.spot), m_finish.site + 1);
        }
        m_leads.resize(count);
        std::ranges::sort(m_leads, [](const Lead& a, const Lead& b) {
            return std::tie(b.beyond, a.misfit, a.spot) < std::tie(a.beyond, b.misfit, b.spot);
        });
    }

    /// Those that lead farthest decide the number of sides. One that fits better than all before it may find the
    /// true corners.
    void followUpLeads()
    {
        int farthest = 6;
        int fitting = 4;
        float least = std::numeric_limits<float>::infinity();
        for (const Lead& lead : m_leads) {
            const bool mayFinish = lead.beyond > m_finish.site;
            const bool isWanted = farthest > 0 || (fitting > 0 && lead.misfit < least * 0.8F);
            if (!mayFinish && (!isWanted || m_last.previous != nullptr)) {
                continue;
            }
            Node& node = m_nodes[lead.spot];
            const Vertex vertex = vertexOf(lead);
            if (node.misfit >= m_last.misfit) {
                continue;
            }
            if (node.previous->blocks(vertex.point)) {
                node = {}; // A longer way may still reach it.
                continue;
            }
            const Way& way = m_ways.emplace_back(node.previous->extended(vertex, node.misfit));
            if (mayFinish) {
                tryToFinish(way);
            }
            if (isWanted && m_last.previous == nullptr) {
                --(farthest > 0 ? farthest : fitting);
                least = std::min(least, lead.misfit);
                followUp(way, mayFinish ? 0 : vertex.site + (lead.beyond - vertex.site) * 2 / 5);
            }
        }
    }

    /// Spots before `firstSite` are passed over: a way that stops so early is never the shortest.
    void followUp(const Way& from, int firstSite)
    {
        Corridor::Beam beam(m_corridor, from.end);
        while (beam.advance() && beam.site() < m_finish.site) {
            const int site = beam.site();
            // On a tiny island one side could pass all the sites, but a polygon needs three.
            if (m_closes && from.sides == 0 && site > from.end.site + 1 &&
                !m_corridor.withinHalf(from.end.site, site)) {
                return;
            }
            if (site < firstSite) {
                continue;
            }
            Node* node = m_nodes.data() + m_corridor.firstSpot(site);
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
            node = {misfit, &from};
            m_firstReached = std::min(m_firstReached, vertex.site);
            m_lastReached = std::max(m_lastReached, vertex.site);
        }
    }

    void tryToFinish(const Way& from)
    {
        const double misfit = from.misfit + m_corridor.misfit(from.end, m_finish);
        if (from.sides + 1 >= m_leastSides && misfit < m_last.misfit && m_corridor.allows(from.end, m_finish) &&
            !from.blocks(m_finish.point, m_closes)) {
            m_last = {misfit, &from};
        }
    }

    const Corridor& m_corridor;
    Reaches& m_reaches;
    std::vector<Node> m_nodes; ///< One for each spot.
    std::vector<Lead> m_leads;
    int m_firstReached = std::numeric_limits<int>::max(); ///< The sites between which the newest nodes lie.
    int m_lastReached = -1;
    std::deque<Way> m_ways; ///< Those that were followed up.
    Vertex m_finish;
    Node m_last;
    bool m_closes;
    int m_leastSides = 1;
    int m_effort;
};

/// A pin, or else a familiar vertex, or else the first spot from that site on.
Vertex startNear(const Corridor& corridor, int first)
{
    std::optional<Vertex> start;
    for (int site = first; site < first + corridor.size(); ++site) {
        for (const Vec2 spot : corridor.spots(site)) {
            const Vertex vertex{site, spot};
            if (corridor.isPinned(site)) {
                return vertex;
            }
            if (!start || (corridor.isFamiliar(vertex) && !corridor.isFamiliar(*start))) {
                start = vertex;
            }
        }
    }
    return start.value_or(Vertex{first, corridor.point(first)});
}

/// A lap must come back to where it began, which may cost a vertex. So the second starts where the first, far from
/// its own start, was free to choose, unless each has a start given.
Ring bestOfLaps(const Corridor& corridor, std::span<const int> starts, int effort, const Job& job)
{
    const int laps = !starts.empty() ? int(starts.size()) : effort < 16 ? 1 : 2;
    Reaches reaches(corridor);
    Ring best;
    double least = 0;
    for (int turn = 0; turn < laps && best.size() != 3; ++turn) {
        Vertex start = !starts.empty() ? corridor.vertexAt(starts[turn])
                       : best.empty()  ? startNear(corridor, corridor.size() * turn / laps)
                                       : best[best.size() / 2];
        start.site %= corridor.size();
        Lap lap(corridor, reaches, start, {start.site + corridor.size(), start.point}, effort);
        Ring ring = lap.run(best.empty() ? limits::polygonPoints : best.size(), job);
        if (!ring.empty() && (ring.size() != best.size() || lap.misfit() < least)) {
            best = std::move(ring);
            least = lap.misfit();
        }
        if (corridor.isPinned(start.site)) {
            break;
        }
    }
    return best;
}

} // namespace

std::optional<Polygon> shortestPolygon(const Corridor& corridor, int effort, const Job& job,
                                       std::span<const int> anchors)
{
    Ring ring = bestOfLaps(corridor, anchors, effort, job);
    if (ring.empty()) {
        return std::nullopt;
    }
    Polygon polygon{settledPoints(corridor, std::move(ring), effort, !anchors.empty())};
    startAtTop(polygon.points);
    return polygon;
}

std::vector<Vec2> shortestChain(const Corridor& corridor, int from, int to, int effort, const Job& job)
{
    const Vertex start = corridor.vertexAt(from);
    Vertex finish = corridor.vertexAt(to);
    finish.site += finish.site < start.site ? corridor.size() : 0;
    Reaches reaches(corridor);
    Ring ring = Lap(corridor, reaches, start, finish, effort).run(limits::polygonPoints / 4, job);
    if (ring.empty()) {
        return {};
    }
    ring.push_back(finish);
    return settledPoints(corridor, std::move(ring), effort);
}

} // namespace graze
