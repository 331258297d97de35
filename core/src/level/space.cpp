#include "level/space.h"

#include <graze/experimental/basics.h>

#include <limits>
#include <queue>

namespace graze::level {

Space::Space(Rings rings, std::span<const Segment> hatches, const Job& job) : m_rings(std::move(rings))
{
    Trapezoids cut = trapezoidsOf(m_rings, job);
    m_pieces = std::move(cut.pieces);
    m_index = BoxIndex(m_pieces.size(), [&](std::size_t i) { return m_pieces[i].box(); });
    m_doors.resize(m_pieces.size());
    m_arrivals.resize(m_pieces.size());
    for (const Doorway& doorway : cut.doorways) {
        const Vec2 west{doorway.span.start, doorway.y};
        const Vec2 east{doorway.span.end, doorway.y};
        m_doors[doorway.above].push_back({doorway.below, east, west});
        m_doors[doorway.below].push_back({doorway.above, west, east});
    }
    for (const Segment& hatch : hatches) {
        addHatch(hatch);
    }
}

/// The pieces on its two sides change only where one has a corner, so it is enough to look between those.
void Space::addHatch(const Segment& hatch)
{
    const Vec2 up = hatch.outward() * hatchThickness;
    std::vector<double> shares{0, 1};
    for (const std::size_t piece : m_index.within(grown(hatch.box(), 2 * hatchThickness))) {
        for (const Vec2 corner : m_pieces[piece].corners()) {
            if (hatch.distanceTo(corner) <= 2 * hatchThickness) {
                shares.push_back(dot(corner - hatch.from, hatch.along()) / dot(hatch.along(), hatch.along()));
            }
        }
    }
    std::ranges::sort(shares);
    for (std::size_t i = 1; i < shares.size(); ++i) {
        const Vec2 point = hatch.from + hatch.along() * ((shares[i - 1] + shares[i]) / 2);
        const std::optional<std::size_t> below = pieceAt(point - up * 1.5);
        if (const std::optional<std::size_t> above = pieceAt(point + up * 0.5); above && below) {
            m_doors[*below].push_back({*above, point, point});
        }
    }
}

std::optional<std::size_t> Space::pieceAt(Vec2 point) const
{
    std::size_t found = 0;
    const bool inside = m_index.any(boxAt(point), [&](std::size_t piece) {
        found = piece;
        return m_pieces[piece].contains(point);
    });
    return inside ? std::optional(found) : std::nullopt;
}

void Space::flood(std::span<const Vec2> starts)
{
    using Entry = std::pair<double, std::size_t>;
    std::priority_queue<Entry, std::vector<Entry>, std::greater<>> nearest;
    std::ranges::fill(m_arrivals, std::nullopt);
    const auto arrive = [&](std::size_t piece, const Arrival& arrival) {
        if (!m_arrivals[piece]) {
            m_arrivals[piece] = arrival;
            nearest.emplace(arrival.distance, piece);
        }
    };
    for (const Vec2 start : starts) {
        if (const std::optional<std::size_t> piece = pieceAt(start)) {
            arrive(*piece, {.at = start});
        }
    }
    while (!nearest.empty()) {
        const auto [distance, piece] = nearest.top();
        nearest.pop();
        const Vec2 here = m_arrivals[piece].value_or(Arrival()).at;
        for (const Door& door : m_doors[piece]) {
            const Vec2 there = nearestOnSegment(door.left, door.right, here);
            arrive(door.into, {distance + length(there - here), there, piece, &door});
        }
    }
}

bool Space::isReached(Vec2 point) const
{
    const std::optional<std::size_t> piece = pieceAt(point);
    return piece && m_arrivals[*piece];
}

Rings Space::reachedRings() const
{
    std::vector<bool> reached(m_rings.size());
    for (std::size_t piece = 0; piece < m_pieces.size(); ++piece) {
        if (m_arrivals[piece]) {
            reached[m_pieces[piece].rings[0]] = true;
            reached[m_pieces[piece].rings[1]] = true;
        }
    }
    Rings rings;
    for (std::size_t ring = 0; ring < m_rings.size(); ++ring) {
        if (reached[ring]) {
            rings.push_back(m_rings[ring]);
        }
    }
    return rings;
}

double Space::distanceTo(Vec2 point) const
{
    const std::optional<std::size_t> piece = pieceAt(point);
    const std::optional<Arrival> arrival = piece ? m_arrivals[*piece] : std::nullopt;
    return arrival ? arrival->distance + length(point - arrival->at) : std::numeric_limits<double>::infinity();
}

std::vector<Vec2> Space::wayTo(Vec2 point) const
{
    std::vector<Door> doors{{0, point, point}};
    const std::optional<std::size_t> piece = pieceAt(point);
    for (std::optional<Arrival> arrival = piece ? m_arrivals[*piece] : std::nullopt; arrival;) {
        doors.push_back(arrival->door != nullptr ? *arrival->door : Door{0, arrival->at, arrival->at});
        arrival = arrival->door != nullptr ? m_arrivals[arrival->from] : std::nullopt;
    }
    std::ranges::reverse(doors);

    // The funnel: what can be seen from the last corner narrows door by door, until it closes on the next corner.
    std::vector<Vec2> way{doors.front().left};
    std::size_t left = 0;
    std::size_t right = 0;
    const auto turnAt = [&](Vec2 corner, std::size_t door) {
        if (corner != way.back()) {
            way.push_back(corner);
        }
        left = right = door;
        return door;
    };
    for (std::size_t i = 1, apex = 0; i < doors.size(); ++i) {
        const Vec2 toLeft = left == apex ? Vec2{} : doors[left].left - way.back();
        const Vec2 toRight = right == apex ? Vec2{} : doors[right].right - way.back();
        const Vec2 nextLeft = doors[i].left - way.back();
        const Vec2 nextRight = doors[i].right - way.back();
        if (cross(toLeft, nextRight) < 0) {
            i = apex = turnAt(doors[left].left, left);
        } else if (cross(toRight, nextLeft) > 0) {
            i = apex = turnAt(doors[right].right, right);
        } else {
            left = cross(toLeft, nextLeft) >= 0 ? i : left;
            right = cross(toRight, nextRight) <= 0 ? i : right;
        }
    }
    turnAt(point, 0);
    return way;
}

} // namespace graze::level
