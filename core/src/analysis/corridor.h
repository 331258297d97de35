#pragma once

#include <graze/geometry.h>

#include <algorithm>
#include <limits>
#include <optional>
#include <span>
#include <vector>

namespace graze {

/// What a polygon must keep to besides its tolerance.
struct PolygonGuide {
    static constexpr double far = 1e18;

    std::optional<Vec2> lattice;    ///< Vertices lie on multiples of it.
    Box room{-far, -far, far, far}; ///< Holds the vertices, but for the pins.
    std::vector<int> pins;          ///< Indices in the outline, ascending, of points that must be vertices.
    std::vector<Vec2> familiar;     ///< Vertices to use where that takes no more of them.
};

/// Where the sides of a polygon may run if its area is to stay within a tolerance of an island's.
///
/// The outline is a ring of sites. Each vertex lies within the tolerance of its own site, and each side passes within
/// the tolerance of all sites between those of its ends. Covering a notch that is too narrow for a disc of that
/// radius is no error, so there a side must only keep inside the point where the disc gets stuck.
/// Site numbers may go round the ring twice.
class Corridor {
public:
    struct Vertex {
        int site = 0;
        Vec2 point;
    };

    /// The directions in which a side may leave a vertex, as it passes one site after another.
    class Beam {
    public:
        Beam(const Corridor& corridor, Vertex from) : m_corridor(corridor), m_from(from), m_site(from.site) {}

        /// Passes the next site. False once no direction is left.
        inline bool advance();
        [[nodiscard]] int site() const { return m_site; }
        /// Quick, but `endsAt` must agree too.
        [[nodiscard]] bool shinesOn(Vec2 point) const
        {
            return cross(m_first, point - m_from.point) >= 0 && cross(point - m_from.point, m_last) >= 0;
        }
        /// Whether a side that ends at a point in the beam is long enough to reach all the sites passed.
        [[nodiscard]] inline bool endsAt(Vec2 point) const;

    private:
        inline bool keepClockwiseOf(Vec2 direction);

        const Corridor& m_corridor;
        Vertex m_from;
        int m_site;
        Vec2 m_first; ///< The beam spans clockwise from this to `m_last`. Both are 0 while it spans all directions.
        Vec2 m_last;
        double m_farthest = 0; ///< The greatest squared distance of a site passed.
    };

    /// `outline` is clockwise on screen, and starts at a corner of its convex hull.
    Corridor(const std::vector<Vec2>& outline, double tolerance, const PolygonGuide& guide = {});

    [[nodiscard]] int size() const { return m_size; }
    [[nodiscard]] double tolerance() const { return m_tolerance; }
    [[nodiscard]] Vec2 point(int site) const { return m_sites[site].point; }
    [[nodiscard]] bool isPinned(int site) const { return m_sites[site].pinned; }
    [[nodiscard]] bool isFamiliar(Vertex vertex) const { return m_sites[vertex.site].familiar == vertex.point; }
    [[nodiscard]] bool hasLattice() const { return m_lattice.has_value(); }
    /// On the point with this index in the outline, which must be a pin, or in the room and on the convex hull.
    [[nodiscard]] Vertex vertexAt(int step) const;
    /// Whether at most half the outline lies between two sites.
    [[nodiscard]] bool withinHalf(int from, int to) const;

    /// The places worth trying for a vertex at this site. Over all sites, they are numbered from 0.
    [[nodiscard]] std::span<const Vec2> spots(int site) const
    {
        return {m_spots.data() + firstSpot(site), std::size_t(m_sites[site].spotCount)};
    }
    [[nodiscard]] int firstSpot(int site) const { return m_sites[site].firstSpot; }
    [[nodiscard]] int spotCount() const { return int(m_spots.size()); }

    [[nodiscard]] bool allows(Vertex vertex) const;
    [[nodiscard]] bool allows(Vertex from, Vertex to) const;
    /// How badly a side follows its sites, as a sum of squared distances. It chooses among equally short polygons.
    [[nodiscard]] inline double misfit(Vertex from, Vertex to) const;

private:
    /// Sums over all earlier sites, measured from the first.
    struct Moments {
        Vec2 sum;
        double xx = 0;
        double xy = 0;
        double yy = 0;
    };
    struct Site {
        Vec2 point;
        std::optional<Vec2> stuckDisc; ///< Its center, if a notch lies between the last site and this.
        bool binding =
            true;     ///< False at the bottom of a shallow notch: a vertex may sit on it, but no side need pass it.
        int step = 0; ///< The index in the outline.
        int firstSpot = 0;
        int spotCount = 0;
        bool pinned = false; ///< No side passes it.
        std::optional<Vec2> familiar;
    };

    void addNotchBottom(const std::vector<Vec2>& outline, int from, int to);
    void addSpots(Site& site, Vec2 before, Vec2 after, const std::vector<Vec2>& familiar);
    void addSpot(Site& site, Vec2 spot);

    double m_tolerance;
    std::optional<Vec2> m_lattice;
    Box m_room;
    double m_costOfChange; ///< The misfit of a vertex that is not familiar.
    int m_size = 0;
    std::vector<Site> m_sites;
    std::vector<Moments> m_moments;
    std::vector<Vec2> m_spots;
};

// The search spends its time in these.

double Corridor::misfit(Vertex from, Vertex to) const
{
    const Vec2 along = to.point - from.point;
    if (along == Vec2{}) {
        return std::numeric_limits<double>::infinity();
    }
    const Moments& first = m_moments[from.site];
    const Moments& end = m_moments[to.site + 1];
    const Vec2 normal{-along.y, along.x};
    const double level = dot(normal, from.point - point(0));
    const double heights = normal.x * normal.x * (end.xx - first.xx) + 2 * normal.x * normal.y * (end.xy - first.xy) +
                           normal.y * normal.y * (end.yy - first.yy) - 2 * level * dot(normal, end.sum - first.sum) +
                           level * level * (to.site + 1 - from.site);
    const Vec2 offset = to.point - point(to.site);
    return heights / dot(along, along) + dot(offset, offset) + (isFamiliar(to) ? 0 : m_costOfChange);
}

bool Corridor::Beam::advance()
{
    if (m_corridor.isPinned(m_site) && m_site != m_from.site) {
        return false;
    }
    const Site& site = m_corridor.m_sites[++m_site];
    const double radius = m_corridor.m_tolerance;
    const Vec2 toSite = site.point - m_from.point;
    const double square = dot(toSite, toSite);
    if (!site.binding || square <= radius * radius) {
        return true;
    }
    const Vec2 ahead = toSite * std::sqrt(square - radius * radius);
    const Vec2 aside = Vec2{-toSite.y, toSite.x} * radius;
    const bool wasOpen = m_farthest == 0;
    m_farthest = std::max(m_farthest, square);
    if (wasOpen) {
        m_first = ahead - aside;
        m_last = ahead + aside;
    } else if (!keepClockwiseOf(ahead - aside) || !keepClockwiseOf(-(ahead + aside))) {
        return false;
    }
    return !site.stuckDisc || keepClockwiseOf(*site.stuckDisc - m_from.point);
}

bool Corridor::Beam::keepClockwiseOf(Vec2 direction)
{
    const bool keepsFirst = cross(direction, m_first) >= 0;
    const bool keepsLast = cross(direction, m_last) >= 0;
    m_first = keepsFirst ? m_first : direction;
    m_last = keepsLast ? m_last : -direction;
    return keepsFirst || keepsLast;
}

bool Corridor::Beam::endsAt(Vec2 point) const
{
    const Vec2 along = point - m_from.point;
    const double radius = m_corridor.m_tolerance;
    // A site in the beam that is no farther away than the end has its foot on the side.
    if (m_farthest <= dot(along, along)) {
        return true;
    }
    for (int site = m_site; site > m_from.site; --site) {
        const Vec2 beyond = m_corridor.point(site) - point;
        if (dot(beyond, along) > 0 && dot(beyond, beyond) > radius * radius && m_corridor.m_sites[site].binding) {
            return false;
        }
    }
    return true;
}

} // namespace graze
