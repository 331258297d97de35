#include "analysis/corridor.h"

#include "analysis/tidy_numbers.h"

#include <graze/experimental/basics.h>

#include <limits>
#include <numeric>

namespace graze {
namespace {

/// Lets a side lie at exactly the tolerance, as it often does on pixel art, whichever way the arithmetic rounds.
constexpr double roundingSlack = 1e-9;

double squared(Vec2 v)
{
    return dot(v, v);
}

/// Whether the outline turns inward at `middle`, so sharply that a disc resting on its neighbors cannot touch it.
bool outOfReach(Vec2 before, Vec2 middle, Vec2 after, double radius)
{
    const double turn = cross(middle - before, after - middle);
    const double sides = squared(middle - before) * squared(after - middle) * squared(after - before);
    return turn < 0 && sides <= 4 * turn * turn * radius * radius;
}

/// The indices of the points that a disc touches as it rolls around the outline.
std::vector<int> touchedByDisc(const std::vector<Vec2>& outline, double tolerance, const std::vector<int>& pins)
{
    std::vector<int> kept(outline.size() + 1);
    std::iota(kept.begin(), kept.end(), 0);
    const auto point = [&](int index) { return outline[index < std::ssize(outline) ? index : 0]; };
    // A growing disc closes a notch from its bottom up, in small and well-shaped triangles.
    for (const double share : {0.125, 0.25, 0.5, 0.75, 1.0}) {
        std::size_t count = 0;
        for (const int next : kept) {
            while (count > 1 &&
                   outOfReach(point(kept[count - 2]), point(kept[count - 1]), point(next), tolerance * share) &&
                   !std::ranges::binary_search(pins, kept[count - 1])) {
                --count;
            }
            kept[count++] = next;
        }
        kept.resize(count);
    }
    kept.pop_back();
    return kept;
}

Vec2 discRestingOn(Vec2 a, Vec2 b, double radius)
{
    const double height = std::sqrt(std::max(radius * radius - squared(b - a) / 4, 0.0));
    return (a + b) / 2 - perpendicular(unitOr(b - a, {})) * height;
}

/// The point that is nearest to `wanted` and within `radius` of `center`, in multiples of `1 / steps` on each axis.
Vec2 tidySpot(Vec2 wanted, Vec2 center, double radius, Vec2 steps)
{
    const Vec2 unit{1 / steps.x, 1 / steps.y};
    const Vec2 first{std::floor(wanted.x * steps.x), std::floor(wanted.y * steps.y)};
    Vec2 best;
    double least = std::numeric_limits<double>::infinity();
    for (int corner = 0; corner < 4; ++corner) {
        const Vec2 count{first.x + (corner & 1), first.y + (corner >> 1)};
        const Vec2 spot{count.x * unit.x, count.y * unit.y};
        const double miss = squared(spot - wanted);
        const bool isBetter = miss < least && squared(spot - center) <= radius * radius + roundingSlack;
        best = isBetter ? count : best;
        least = isBetter ? miss : least;
    }
    return std::isinf(least) ? center : Vec2{best.x / steps.x, best.y / steps.y};
}

} // namespace

Corridor::Corridor(const std::vector<Vec2>& outline, double tolerance, const PolygonGuide& guide)
    : m_tolerance(tolerance + roundingSlack), m_lattice(guide.lattice), m_room(grown(guide.room, 1 / exactSteps)),
      m_costOfChange(guide.familiar.empty() ? 0 : 20 * tolerance * tolerance)
{
    const std::vector<int> kept = touchedByDisc(outline, tolerance, guide.pins);
    const auto count = int(kept.size());
    const auto steps = int(outline.size());
    const auto pointAt = [&](int index) { return outline[kept[(index + count) % count]]; };
    const int window = int(std::min(tolerance / length(outline[1] - outline[0]) / 2 + 2, std::max(count / 4.0, 1.0)));

    m_sites.reserve(2 * outline.size() + 1);
    m_spots.reserve(8 * kept.size());
    for (int i = 0; i < count; ++i) {
        Site site{.point = pointAt(i), .step = kept[i], .pinned = std::ranges::binary_search(guide.pins, kept[i])};
        if (kept[i] != (kept[(i + count - 1) % count] + 1) % steps) {
            site.stuckDisc = discRestingOn(pointAt(i - 1), site.point, m_tolerance);
        }
        addSpots(site, pointAt(i - window), pointAt(i + window), guide.familiar);
        m_sites.push_back(site);
        addNotchBottom(outline, kept[i], i + 1 < count ? kept[i + 1] : steps);
    }
    m_size = int(m_sites.size());
    for (int i = 0; i <= m_size; ++i) {
        m_sites.push_back(m_sites[i]);
        m_sites.back().step += steps;
    }
    m_moments.reserve(m_sites.size() + 1);
    m_moments.emplace_back();
    for (const Site& site : m_sites) {
        const Vec2 p = site.point - point(0);
        const Moments last = m_moments.back();
        m_moments.push_back({last.sum + p, last.xx + p.x * p.x, last.xy + p.x * p.y, last.yy + p.y * p.y});
    }
}

void Corridor::addNotchBottom(const std::vector<Vec2>& outline, int from, int to)
{
    if (to == from + 1) {
        return;
    }
    const Vec2 before = outline[from];
    const Vec2 after = outline[to % outline.size()];
    const auto bottom = std::max_element(outline.begin() + from + 1, outline.begin() + to,
                                         [&](Vec2 a, Vec2 b) { return cross(after - before, a - b) < 0; });
    // Up to this depth, a side from the bottom enters the reach of either rim before it leaves that of the bottom.
    if (std::max(squared(*bottom - before), squared(*bottom - after)) <= 2 * m_tolerance * m_tolerance &&
        meets(m_room, boxAt(*bottom))) {
        m_sites.push_back({.point = *bottom,
                           .binding = false,
                           .step = int(bottom - outline.begin()),
                           .firstSpot = spotCount(),
                           .spotCount = 1});
        m_spots.push_back(roundedTo(*bottom, exactSteps));
    }
}

void Corridor::addSpot(Site& site, Vec2 spot)
{
    spot = m_lattice ? roundedTo(spot, exactSteps) : spot;
    if (meets(m_room, boxAt(spot)) &&
        std::find(m_spots.begin() + site.firstSpot, m_spots.end(), spot) == m_spots.end()) {
        m_spots.push_back(spot);
        ++site.spotCount;
    }
}

void Corridor::addSpots(Site& site, Vec2 before, Vec2 after, const std::vector<Vec2>& familiar)
{
    site.firstSpot = spotCount();
    if (site.pinned) {
        m_spots.push_back(roundedTo(site.point, exactSteps));
        site.spotCount = 1;
        return;
    }
    const Vec2 arriving = unitOr(site.point - before, {1, 0});
    const Vec2 leaving = unitOr(after - site.point, {1, 0});
    const Vec2 outward = unitOr(-perpendicular(arriving + leaving), arriving);
    const double radius = m_tolerance - roundingSlack;
    const double decimals = radius < 0.5 ? 100 : 10;
    const Vec2 steps = m_lattice ? Vec2{1 / m_lattice->x, 1 / m_lattice->y} : Vec2{decimals, decimals};

    addSpot(site, roundedTo(site.point, exactSteps));
    double least = m_tolerance * m_tolerance;
    for (const Vec2 point : familiar) {
        if (squared(point - site.point) <= least) {
            least = squared(point - site.point);
            site.familiar = point;
        }
    }
    if (site.familiar) {
        addSpot(site, *site.familiar);
    }
    const auto add = [&](Vec2 offset) {
        addSpot(site, tidySpot(site.point + offset * radius, site.point, radius, steps));
    };
    for (const double share : {1.0, 0.5, -0.5, -1.0}) {
        add(outward * share);
    }
    // At a corner, a vertex may also serve one of the two sides better than the other.
    if (dot(arriving, leaving) < 0.75) {
        const Vec2 sideways = perpendicular(outward);
        for (const Vec2 offset : {sideways, outward + sideways, outward - sideways}) {
            add(unitOr(offset, {}));
            add(-unitOr(offset, {}));
        }
    }
}

Corridor::Vertex Corridor::vertexAt(int step) const
{
    const auto site = int(std::ranges::lower_bound(m_sites, step, {}, &Site::step) - m_sites.begin());
    return {site, spots(site).front()};
}

bool Corridor::withinHalf(int from, int to) const
{
    return 2 * (m_sites[to].step - m_sites[from].step) <= m_sites[m_size].step - m_sites[0].step;
}

bool Corridor::allows(Vertex vertex) const
{
    const double reach = m_sites[vertex.site].binding ? m_tolerance : 1 / exactSteps;
    return squared(vertex.point - point(vertex.site)) <= reach * reach && meets(m_room, boxAt(vertex.point));
}

bool Corridor::allows(Vertex from, Vertex to) const
{
    Beam beam(*this, from);
    while (beam.site() < to.site) {
        if (!beam.advance()) {
            return false;
        }
    }
    return beam.shinesOn(to.point) && beam.endsAt(to.point);
}

} // namespace graze
