#include "level/figure.h"

#include "geometry/outline.h"

#include <graze/experimental/basics.h>
#include <graze/experimental/guarded.h>
#include <graze/polygon.h>

#include <numeric>

namespace graze::level {
namespace {

Ring drawnIn(const Ring& ring, double inset)
{
    Ring inner(ring.size());
    for (std::size_t i = 0; i < ring.size(); ++i) {
        const Vec2 before = Segment{ring[(i + ring.size() - 1) % ring.size()], ring[i]}.outward();
        const Vec2 after = Segment{ring[i], ring[(i + 1) % ring.size()]}.outward();
        inner[i] = ring[i] - (before + after) * (inset / std::max(1 + dot(before, after), 1e-4));
    }
    return inner;
}

/// Draws the rim of what a convex piece covers as it moves along a loop.
class Brush {
public:
    explicit Brush(const Ring& piece)
        : m_center(std::accumulate(piece.begin(), piece.end(), Vec2{}) / static_cast<double>(piece.size()))
    {
        for (const Segment& side : sidesOf({piece})) {
            m_stops.insert(m_stops.end(), {side.from, side.middle()});
            m_normals.push_back(side.outward());
        }
    }

    /// The loop winds once around what the given one did, once more around a band along each of its sides, and once
    /// more around a fan at each corner that juts out.
    [[nodiscard]] Ring along(const Ring& loop) const
    {
        Ring rim;
        Vec2 in = loop.front() - loop.back();
        std::size_t stop = stopFacing(-perpendicular(in));
        for (std::size_t i = 0; i < loop.size(); ++i) {
            const Vec2 out = loop[i + 1 < loop.size() ? i + 1 : 0] - loop[i];
            const std::size_t next = stopFacing(-perpendicular(out));
            rim.push_back(loop[i] + m_stops[stop]);
            if (cross(in, out) < 0 && stop != next) {
                rim.push_back(loop[i] + m_center);
                stop = next;
                rim.push_back(loop[i] + m_stops[stop]);
            }
            while (stop != next) {
                stop = (stop + 1) % m_stops.size();
                if (stop % 2 == 0 || stop == next) {
                    rim.push_back(loop[i] + m_stops[stop]);
                }
            }
            in = out;
        }
        return rim;
    }

private:
    /// The stop that lies farthest in this direction: the middle of a side that faces it, or else a corner.
    [[nodiscard]] std::size_t stopFacing(Vec2 direction) const
    {
        const Vec2 unit = unitOr(direction, {1, 0});
        std::size_t best = 0;
        for (std::size_t side = 0; side < m_normals.size(); ++side) {
            if (dot(m_normals[side], unit) > 0 && std::abs(cross(m_normals[side], unit)) < 1e-10) {
                return 2 * side + 1;
            }
            best = dot(m_stops[2 * side], unit) > dot(m_stops[best], unit) ? 2 * side : best;
        }
        return best;
    }

    Vec2 m_center;
    Ring m_stops; ///< Each corner, and then the middle of the side after it.
    Ring m_normals;
};

Ring withoutRepeats(Ring points)
{
    points.erase(std::unique(points.begin(), points.end()), points.end());
    return points;
}

/// A polyline as a loop without area.
Ring thereAndBack(const Ring& line)
{
    Ring loop = withoutRepeats(line);
    for (std::size_t i = loop.size() - 1; i > 1; --i) {
        loop.push_back(Vec2(loop[i - 1]));
    }
    return loop;
}

} // namespace

Figure::Figure(std::span<const Shape> shapes, Vec2 middle, double inset)
{
    for (const Shape& shape : shapes) {
        const Ring points = withoutRepeats(cornersOf(translated(shape, -middle), fitSag));
        if (isPolyline(shape)) {
            for (std::size_t i = 1; i < points.size(); ++i) {
                const Vec2 in = unitOr(points[i] - points[i - 1], {}) * inset;
                m_pieces.push_back(
                    {points[i - 1] + (i == 1 ? in : Vec2{}), points[i] - (i + 1 == points.size() ? in : Vec2{})});
            }
        } else if (isConvexOutline(points)) {
            m_pieces.push_back(drawnIn(points, inset));
        } else {
            for (Polygon& piece : convexPieces({drawnIn(points, inset)})) {
                m_pieces.push_back(std::move(piece.points));
            }
        }
    }
}

Box Figure::bounds() const
{
    return boundsOfPoints(hull());
}

Ring Figure::hull() const
{
    Ring points;
    for (const Ring& piece : m_pieces) {
        points.insert(points.end(), piece.begin(), piece.end());
    }
    std::ranges::sort(points, {}, [](Vec2 point) { return std::pair(point.x, point.y); });
    Ring hull;
    for (int half = 0; half < 2 && !points.empty(); ++half) {
        const std::size_t base = hull.size();
        for (const Vec2 point : points) {
            while (hull.size() >= base + 2 && turnOf(hull[hull.size() - 2], hull.back(), point) <= 0) {
                hull.pop_back();
            }
            hull.push_back(point);
        }
        hull.pop_back();
        std::ranges::reverse(points);
    }
    return hull;
}

Figure Figure::opposite() const
{
    Figure turned = *this;
    for (Ring& piece : turned.m_pieces) {
        std::ranges::transform(piece, piece.begin(), [](Vec2 point) { return -point; });
    }
    return turned;
}

Rings Figure::sweptOver(const Rings& area, const Rings& lines, const Job& job) const
{
    Merger whole;
    Rings swept;
    for (const Ring& piece : m_pieces) {
        const Brush brush(piece);
        Merger merger;
        for (const Ring& ring : area) {
            stopIfCancelled(job);
            merger.addLoop(brush.along(ring));
        }
        for (const Ring& line : lines) {
            if (const Ring loop = thereAndBack(line); loop.size() > 1) {
                merger.addLoop(brush.along(loop));
            }
        }
        swept = merger.take(job);
        if (m_pieces.size() == 1) {
            return swept;
        }
        for (const Ring& ring : swept) {
            whole.addLoop(ring);
        }
    }
    return whole.take(job);
}

} // namespace graze::level
