#include "level/stitch.h"

#include "level/box_index.h"

#include <graze/experimental/basics.h>

#include <bit>
#include <limits>
#include <map>
#include <tuple>

namespace graze::level {
namespace {

/// Whether the point lies on the straight way from `from` to `to`, and not at either end.
bool liesOnTheWay(GridPoint from, GridPoint point, GridPoint to)
{
    const Vec2 before = stepsBetween(from, point);
    const Vec2 after = stepsBetween(point, to);
    const Vec2 whole = before + after;
    const double aside = cross(before, after);
    return dot(before, whole) > 0 && dot(after, whole) > 0 &&
           aside * aside <= weldSteps * weldSteps * dot(whole, whole);
}

/// Whether the ends of `other` lie on the two sides of the edge's line.
bool straddles(const GridEdge& other, const GridEdge& edge)
{
    const Vec2 along = stepsBetween(edge.from, edge.to);
    return cross(along, stepsBetween(edge.from, other.from)) * cross(along, stepsBetween(edge.from, other.to)) < 0;
}

/// Joins corners that all but coincide, and splits each edge at the corners that lie on it. Tells whether any cross.
bool weld(std::vector<GridEdge>& edges)
{
    struct Split {
        std::size_t edge = 0;
        double along = 0;
        GridPoint at;
    };
    std::vector<Split> splits;
    std::map<GridPoint, GridPoint> moves;
    const auto meet = [&](GridPoint corner, std::size_t index) {
        const GridEdge& edge = edges[index];
        const Vec2 offset = stepsBetween(edge.from, corner);
        if (dot(offset, offset) <= weldSteps * weldSteps) {
            if (edge.from < corner) {
                GridPoint& target = moves.try_emplace(corner, edge.from).first->second;
                target = std::min(target, edge.from);
            }
        } else if (liesOnTheWay(edge.from, corner, edge.to)) {
            splits.push_back({index, dot(offset, stepsBetween(edge.from, edge.to)), corner});
        }
    };
    const BoxIndex index(edges.size(), [&](std::size_t i) {
        return grown(united(boxAt(toPixels(edges[i].from)), boxAt(toPixels(edges[i].to))), weldSteps / stepsPerPixel);
    });
    bool crossed = false;
    index.forEachPair([&](std::size_t a, std::size_t b) {
        crossed = crossed || (straddles(edges[a], edges[b]) && straddles(edges[b], edges[a]));
        meet(edges[a].from, b);
        meet(edges[b].from, a);
    });

    std::ranges::sort(splits, {}, [](const Split& split) { return std::tie(split.edge, split.along, split.at); });
    for (const Split& split : splits) {
        edges.push_back({edges[split.edge].from, split.at});
        edges[split.edge].from = split.at;
    }
    for (GridEdge& edge : edges) {
        for (GridPoint* end : {&edge.from, &edge.to}) {
            for (auto move = moves.find(*end); move != moves.end(); move = moves.find(*end)) {
                *end = move->second;
            }
        }
    }
    std::erase_if(edges, [](const GridEdge& edge) { return edge.from == edge.to; });
    return crossed;
}

GridRing withoutCollinearPoints(std::span<const GridPoint> points)
{
    GridRing ring;
    ring.reserve(points.size());
    for (const GridPoint point : points) {
        while (ring.size() >= 2 && liesOnTheWay(ring[ring.size() - 2], ring.back(), point)) {
            ring.pop_back();
        }
        ring.push_back(point);
    }
    while (ring.size() >= 3) {
        if (liesOnTheWay(ring[ring.size() - 2], ring.back(), ring.front())) {
            ring.pop_back();
        } else if (liesOnTheWay(ring.back(), ring[0], ring[1])) {
            ring.erase(ring.begin());
        } else {
            break;
        }
    }
    return ring;
}

/// The edges that leave each corner, of which tracing uses up one after another.
class Junctions {
public:
    explicit Junctions(const std::vector<GridEdge>& edges)
        : m_edges(edges), m_bits(static_cast<int>(std::bit_width(2 * edges.size() + 1))),
          m_table(std::size_t{1} << m_bits, none), m_links(edges.size())
    {
        for (std::uint32_t i = 0; i < edges.size(); ++i) {
            std::uint32_t& first = slotOf(edges[i].from);
            first = first == none ? i : first;
            m_links[i].start = first;
            m_links[i].sibling = first == i ? none : std::exchange(m_links[first].sibling, i);
        }
        for (std::uint32_t i = 0; i < edges.size(); ++i) {
            m_links[i].end = slotOf(edges[i].to);
        }
    }

    void cancelOpposites()
    {
        for (Link& link : m_links) {
            for (std::uint32_t other = link.end; other != none && !link.used; other = m_links[other].sibling) {
                if (!m_links[other].used && m_links[other].end == link.start) {
                    link.used = m_links[other].used = true;
                }
            }
        }
    }

    /// Whether edges arrive and leave by turns around each corner. Otherwise rings cross there.
    [[nodiscard]] bool alternate() const
    {
        std::vector<bool> followed(m_links.size());
        for (std::uint32_t edge = 0; edge < m_links.size(); ++edge) {
            if (const std::uint32_t next = m_links[edge].used ? none : sharpestTurnAfter(edge); next != none) {
                if (followed[next]) {
                    return false;
                }
                followed[next] = true;
            }
        }
        return true;
    }

    std::vector<GridRing> trace()
    {
        std::vector<GridRing> rings;
        GridRing path;
        std::vector<std::uint32_t> corners;
        for (std::uint32_t first = 0; first < m_links.size(); ++first) {
            for (std::uint32_t edge = m_links[first].used ? none : first; edge != none;) {
                Link& link = m_links[edge];
                link.used = true;
                m_links[link.start].placeInPath = static_cast<std::uint32_t>(path.size());
                path.push_back(m_edges[edge].from);
                corners.push_back(link.start);
                if (const std::uint32_t place = m_links[link.end].placeInPath; place != none) {
                    if (GridRing ring = withoutCollinearPoints(std::span(path).subspan(place)); ring.size() >= 3) {
                        rings.push_back(std::move(ring));
                    }
                    for (; path.size() > place; path.pop_back(), corners.pop_back()) {
                        m_links[corners.back()].placeInPath = none;
                    }
                }
                edge = path.empty() ? none : sharpestTurnAfter(edge);
            }
        }
        return rings;
    }

private:
    static constexpr std::uint32_t none = std::numeric_limits<std::uint32_t>::max();

    /// A corner goes by the index of the first edge that leaves it.
    struct Link {
        std::uint32_t start = none;
        std::uint32_t end = none;
        std::uint32_t sibling = none;     ///< The next edge with the same start.
        std::uint32_t placeInPath = none; ///< Of the corner with this index.
        bool used = false;
    };

    std::uint32_t& slotOf(GridPoint corner)
    {
        std::size_t slot = hashOf(corner) >> (64 - m_bits);
        while (m_table[slot] != none && m_edges[m_table[slot]].from != corner) {
            slot = (slot + 1) & (m_table.size() - 1);
        }
        return m_table[slot];
    }

    [[nodiscard]] std::uint32_t sharpestTurnAfter(std::uint32_t edge) const
    {
        const auto turnInto = [&](std::uint32_t next) {
            const Vec2 in = stepsBetween(m_edges[edge].from, m_edges[edge].to);
            const Vec2 out = stepsBetween(m_edges[next].from, m_edges[next].to);
            return std::atan2(cross(in, out), dot(in, out));
        };
        std::uint32_t best = none;
        for (std::uint32_t next = m_links[edge].end; next != none; next = m_links[next].sibling) {
            if (!m_links[next].used && (best == none || turnInto(next) > turnInto(best))) {
                best = next;
            }
        }
        return best;
    }

    const std::vector<GridEdge>& m_edges;
    int m_bits;
    std::vector<std::uint32_t> m_table;
    std::vector<Link> m_links;
};

template <class Visit>
void forEachEdge(const GridRing& ring, Visit visit)
{
    for (std::size_t i = 0; i < ring.size(); ++i) {
        visit(GridEdge{ring[i], ring[i + 1 < ring.size() ? i + 1 : 0]});
    }
}

} // namespace

Stitched stitched(std::vector<GridEdge> edges)
{
    const bool crossed = weld(edges);
    Junctions junctions(edges);
    junctions.cancelOpposites();
    const bool tangled = crossed || !junctions.alternate();
    return {junctions.trace(), tangled};
}

/// Each ring has the same windings beside it all the way round, so one level line through each is enough. The lines lie
/// half a step below their heights, clear of all corners.
bool windOnce(const std::vector<GridRing>& rings)
{
    std::vector<std::int64_t> heights;
    for (const GridRing& ring : rings) {
        GridEdge tallest;
        forEachEdge(ring, [&](const GridEdge& edge) {
            tallest = edge.to.y - edge.from.y > tallest.to.y - tallest.from.y ? edge : tallest;
        });
        heights.push_back(tallest.from.y + (tallest.to.y - tallest.from.y) / 2);
    }
    std::ranges::sort(heights);
    heights.erase(std::unique(heights.begin(), heights.end()), heights.end());

    using Crossing = std::pair<double, bool>; // Where, and whether upward.
    std::vector<std::vector<Crossing>> crossings(heights.size());
    for (const GridRing& ring : rings) {
        forEachEdge(ring, [&](const GridEdge& edge) {
            const auto [top, bottom] = std::minmax(edge.from.y, edge.to.y);
            const Vec2 along = stepsBetween(edge.from, edge.to);
            auto line = top == bottom ? heights.end() : std::ranges::lower_bound(heights, top);
            for (; line != heights.end() && *line < bottom; ++line) {
                const double down = static_cast<double>(*line - edge.from.y) + 0.5;
                crossings[line - heights.begin()].emplace_back(
                    static_cast<double>(edge.from.x) + along.x * (down / along.y), along.y < 0);
            }
        });
    }
    return std::ranges::all_of(crossings, [](std::vector<Crossing>& line) {
        std::ranges::sort(line);
        return line.empty() ||
               (line.front().second && std::ranges::adjacent_find(line, {}, &Crossing::second) == line.end());
    });
}

} // namespace graze::level
