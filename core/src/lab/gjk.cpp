#include "lab/gjk.h"

#include "lab/convex_pieces.h"

#include <limits>

namespace graze {
namespace {

/// A smaller gain, in pixels, is rounding.
constexpr double leastGain = 1e-8;

/// How far along the edge from `u` to `v` its nearest point to the origin lies, from 0 to 1.
double shareNearestOrigin(Vec2 u, Vec2 v)
{
    const double squared = dot(v - u, v - u);
    return squared > 0 ? std::clamp(dot(u, u - v) / squared, 0.0, 1.0) : 0;
}

} // namespace

Support supportOf(const ConvexPiece& a, const ConvexPiece& b, Vec2 direction)
{
    return {farthestOf(a, direction), farthestOf(b, -direction), direction};
}

Gjk::Gjk(const ConvexPiece& a, const ConvexPiece& b) : m_a(a), m_b(b), m_probed(supportOf(a, b, {1, 0}))
{
    add();
}

void Gjk::reduceToEdge()
{
    const auto turnOf = [this](std::size_t i) { return cross(m_simplex[i].point(), m_simplex[(i + 1) % 3].point()); };
    if ((turnOf(0) > 0 && turnOf(1) > 0 && turnOf(2) > 0) || (turnOf(0) < 0 && turnOf(1) < 0 && turnOf(2) < 0)) {
        return;
    }
    // The old edge cannot be the nearest, since the new corner is nearer the origin than its line is.
    const auto distanceFrom = [this](std::size_t i) {
        return length(nearestOnSegment(m_simplex[i].point(), m_simplex[2].point(), {}));
    };
    m_simplex.erase(m_simplex.begin() + (distanceFrom(0) <= distanceFrom(1) ? 1 : 0));
}

void Gjk::reduce()
{
    if (m_simplex.size() == 3) {
        reduceToEdge();
    }
    if (m_simplex.size() == 3) {
        m_distance = 0;
        return;
    }
    const Support u = m_simplex.front();
    const Support v = m_simplex.back();
    const double share = shareNearestOrigin(u.point(), v.point());
    m_nearest = {u.p + (v.p - u.p) * share, u.q + (v.q - u.q) * share};
    if (share > 0 && share < 1) {
        // The edge gives the direction exactly, however near the origin it passes.
        const Vec2 across = perpendicular(unitOr(v.point() - u.point(), {1, 0}));
        m_nearest.direction = dot(across, u.point()) > 0 ? -across : across;
        m_distance = -dot(m_nearest.direction, u.point());
    } else {
        m_simplex = {share == 0 ? u : v};
        m_nearest.direction = unitOr(-m_simplex[0].point(), {1, 0});
        m_distance = length(m_simplex[0].point());
    }
    m_distance = m_distance > leastGain ? m_distance : 0;
}

bool Gjk::probe()
{
    m_probed = supportOf(m_a, m_b, m_nearest.direction);
    const bool mayGoOn = ++m_probes <= m_a.core.size() + m_b.core.size() + 8;
    return mayGoOn && dot(m_probed.point(), m_nearest.direction) + m_distance > leastGain;
}

void Gjk::finish()
{
    for (reduce(); !holdsOrigin() && probe(); reduce()) {
        add();
    }
}

Epa::Epa(const ConvexPiece& a, const ConvexPiece& b, std::vector<Support> simplex)
    : m_a(a), m_b(b), m_polygon(std::move(simplex))
{
    const auto corner = [this](std::size_t i) { return m_polygon[i].point(); };
    if (m_polygon.size() == 3 && cross(corner(1) - corner(0), corner(2) - corner(0)) < 0) {
        std::swap(m_polygon[1], m_polygon[2]);
    }
}

void Epa::findNearestEdge()
{
    m_distance = std::numeric_limits<double>::infinity();
    for (std::size_t i = 0; i < m_polygon.size(); ++i) {
        const Vec2 from = m_polygon[i].point();
        // A lone corner is on the outline, and faces the way in which it was found.
        const Vec2 along =
            unitOr(m_polygon[(i + 1) % m_polygon.size()].point() - from, perpendicular(m_polygon[i].direction));
        if (const Vec2 outward = -perpendicular(along); dot(from, outward) < m_distance) {
            m_edge = i;
            m_normal = outward;
            m_distance = dot(from, outward);
        }
    }
}

bool Epa::probe()
{
    m_probed = supportOf(m_a, m_b, m_normal);
    const bool mayGoOn = m_polygon.size() <= 2 * (m_a.core.size() + m_b.core.size());
    return mayGoOn && dot(m_probed.point(), m_normal) - m_distance > leastGain;
}

void Epa::insert()
{
    m_polygon.insert(m_polygon.begin() + static_cast<std::ptrdiff_t>(m_edge) + 1, m_probed);
}

void Epa::finish()
{
    for (findNearestEdge(); probe(); findNearestEdge()) {
        insert();
    }
}

Contact measurePieces(const ConvexPiece& a, const ConvexPiece& b)
{
    Gjk gjk(a, b);
    gjk.finish();
    if (!gjk.holdsOrigin()) {
        return {gjk.distance() - a.radius - b.radius, gjk.nearest().direction};
    }
    Epa epa(a, b, gjk.simplex());
    epa.finish();
    return {-epa.distance() - a.radius - b.radius, epa.normal()};
}

} // namespace graze
