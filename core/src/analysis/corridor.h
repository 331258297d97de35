#pragma once

#include <graze/geometry.h>

#include <optional>
#include <span>
#include <vector>

namespace graze {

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
        bool advance();
        [[nodiscard]] int site() const { return m_site; }
        /// Quick, but `endsAt` must agree too.
        [[nodiscard]] bool shinesOn(Vec2 point) const
        {
            return cross(m_first, point - m_from.point) >= 0 && cross(point - m_from.point, m_last) >= 0;
        }
        /// Whether a side that ends at a point in the beam is long enough to reach all the sites passed.
        [[nodiscard]] bool endsAt(Vec2 point) const;

    private:
        bool keepClockwiseOf(Vec2 direction);

        const Corridor& m_corridor;
        Vertex m_from;
        int m_site;
        Vec2 m_first; ///< The beam spans clockwise from this to `m_last`. Both are 0 while it spans all directions.
        Vec2 m_last;
        double m_farthest = 0; ///< The greatest squared distance of a site passed.
    };

    /// `outline` is clockwise on screen, and starts at a corner of its convex hull.
    Corridor(const std::vector<Vec2>& outline, double tolerance);

    [[nodiscard]] int size() const { return m_size; }
    [[nodiscard]] double tolerance() const { return m_tolerance; }
    [[nodiscard]] Vec2 point(int site) const { return m_sites[site].point; }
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
    [[nodiscard]] double misfit(Vertex from, Vertex to) const;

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
    };

    void addNotchBottom(const std::vector<Vec2>& outline, int from, int to);
    void addSpots(Site& site, Vec2 before, Vec2 after);

    double m_tolerance;
    int m_size = 0;
    std::vector<Site> m_sites;
    std::vector<Moments> m_moments;
    std::vector<Vec2> m_spots;
};

} // namespace graze
