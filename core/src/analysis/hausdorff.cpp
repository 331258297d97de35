#include "analysis/hausdorff.h"

#include <graze/experimental/basics.h>

#include <cstdint>
#include <limits>

// A distance changes no faster than the point moves, so its value at the center of a square bounds it in the whole
// square. Squares that cannot hold a larger error than the one found are dropped, and the rest are quartered.
namespace graze {
namespace {

constexpr double finestPrecision = 0.02;
constexpr std::size_t manySides = 20'000;
constexpr std::size_t fewPairsOfSides = 1'000'000;

/// What is known about an area at one point.
struct Probe {
    Vec2 point;
    double distance = 0; ///< Inside, it is negative, and no deeper than the point lies.
    int winding = 0;
    std::size_t firstSide = 0; ///< The sides that matter around the point are the area's nearby ones from this
    std::size_t endSide = 0;   ///< index to that.
};

class ProbedArea {
public:
    explicit ProbedArea(const std::vector<Shape>& shapes)
    {
        for (const Shape& shape : shapes) {
            std::visit([this](const auto& kind) { add(kind); }, shape);
        }
        m_used = m_sides.size();
        m_squares.resize(m_used);
    }

    [[nodiscard]] double perimeter() const { return m_perimeter; }
    /// For a point outside all the shapes.
    [[nodiscard]] Probe outside(Vec2 point) const { return {.point = point, .endSide = m_sides.size()}; }
    /// The farthest that a corner of `other`'s sides lies from this area, if that is more than `known`.
    [[nodiscard]] double farthestCorner(const ProbedArea& other, double known) const
    {
        std::size_t nearest = 0;
        for (const Side& each : other.m_sides) {
            const Vec2 point = each.from;
            // Corners come in order, so the side that was near the last one is tried first.
            double least = std::numeric_limits<double>::infinity();
            for (std::size_t tried = 0, i = nearest; tried < m_sides.size() && least > known * known; ++tried) {
                if (const double square = m_sides[i].squaredDistance(point); square < least) {
                    least = square;
                    nearest = i;
                }
                i = i + 1 < m_sides.size() ? i + 1 : 0;
            }
            if (least > known * known && !encloses(point)) {
                known = std::max(known, std::min(std::sqrt(least), distanceToRounds(point)));
            }
        }
        return known;
    }
    /// Probes made since then are no longer valid.
    void backTo(const Probe& probe) { m_used = probe.endSide; }

    /// The disc of radius `reach` about `point` must lie in that of `from`, and reach `from` itself.
    Probe probe(const Probe& from, Vec2 point, double reach)
    {
        Probe result{.point = point, .winding = from.winding, .firstSide = m_used};
        if (const std::size_t needed = m_used + from.endSide - from.firstSide; m_nearby.size() < needed) {
            m_nearby.resize(needed);
        }
        double nearest = std::numeric_limits<double>::infinity();
        for (std::size_t i = from.firstSide; i < from.endSide; ++i) {
            const Side& side = m_sides[m_nearby[i]];
            const double square = m_squares[i - from.firstSide] = side.squaredDistance(point);
            nearest = std::min(nearest, square);
            if (square <= 4 * reach * reach) {
                result.winding += crossings(side, from.point, point);
            }
        }
        nearest = std::sqrt(nearest);
        const double limit = nearest + 2 * reach;
        // Whether a side stays cannot be foreseen, so each is copied, and only counted if it does.
        std::size_t end = m_used;
        for (std::size_t i = from.firstSide; i < from.endSide; ++i) {
            m_nearby[end] = m_nearby[i];
            end += std::size_t(m_squares[i - from.firstSide] <= limit * limit);
        }
        m_used = result.endSide = end;
        result.distance = std::min(result.winding != 0 ? -nearest : nearest, distanceToRounds(point));
        return result;
    }

private:
    struct Side {
        Vec2 from;
        Vec2 to;
        Vec2 along = to - from;
        double inverseSquare = along == Vec2{} ? 0 : 1 / dot(along, along);

        [[nodiscard]] double squaredDistance(Vec2 point) const
        {
            const double share = std::min(std::max(dot(point - from, along) * inverseSquare, 0.0), 1.0);
            const Vec2 offset = point - from - along * share;
            return dot(offset, offset);
        }
    };

    [[nodiscard]] double distanceToRounds(Vec2 point) const
    {
        double least = std::numeric_limits<double>::infinity();
        for (const Capsule& round : m_rounds) {
            least = std::min(least, length(point - nearestOnSegment(round.from, round.to, point)) - round.radius);
        }
        return least;
    }

    /// For a point that is on no side.
    [[nodiscard]] bool encloses(Vec2 point) const
    {
        int winding = 0;
        for (const Side& side : m_sides) {
            const int down = int(side.to.y > point.y) - int(side.from.y > point.y);
            winding += down * cross(side.along, point - side.from) > 0 ? down : 0;
        }
        return winding != 0;
    }

    /// 1 if the move enters the side's polygon through it, -1 if it leaves, otherwise 0.
    static int crossings(const Side& side, Vec2 from, Vec2 to)
    {
        const Vec2 along = side.along;
        const int change = int(cross(along, to - side.from) > 0) - int(cross(along, from - side.from) > 0);
        if (change == 0 || (cross(to - from, side.from - from) > 0) == (cross(to - from, side.to - from) > 0)) {
            return 0;
        }
        return change;
    }

    void add(const Circle& circle) { add(Capsule{circle.center, circle.center, circle.radius}); }
    void add(const Capsule& capsule)
    {
        m_rounds.push_back(capsule);
        m_perimeter += 2 * (length(capsule.to - capsule.from) + std::numbers::pi * capsule.radius);
    }
    void add(const Rect& rect)
    {
        const std::array<Vec2, 4> points = corners(rect);
        add(Polygon{{points.begin(), points.end()}});
    }
    void add(const Polygon& polygon)
    {
        const std::vector<Vec2>& points = polygon.points;
        double turning = 0;
        for (std::size_t i = 2; i < points.size(); ++i) {
            turning += cross(points[i - 1] - points[0], points[i] - points[0]);
        }
        Vec2 last = points.back();
        for (const Vec2 point : points) {
            m_nearby.push_back(std::uint32_t(m_sides.size()));
            m_sides.push_back(turning > 0 ? Side{last, point} : Side{point, last});
            m_perimeter += length(point - last);
            last = point;
        }
    }

    std::vector<Side> m_sides;
    std::vector<Capsule> m_rounds;
    std::vector<std::uint32_t> m_nearby; ///< A stack of lists of sides, one for each probe.
    std::size_t m_used = 0;              ///< Its height.
    std::vector<double> m_squares;
    double m_perimeter = 0;
};

struct ErrorSearch {
    ProbedArea a;
    ProbedArea b;
    const Job& job;
    double precision = 0;
    double enough = std::numeric_limits<double>::infinity();
    double found = 0;

    void visit(const Probe& parentA, const Probe& parentB, Vec2 center, double half)
    {
        if (found >= enough) {
            return;
        }
        const double reach = half * std::numbers::sqrt2;
        const Probe inA = a.probe(parentA, center, reach);
        const Probe inB = b.probe(parentB, center, reach);
        found = std::max(found, std::abs(std::max(inA.distance, 0.0) - std::max(inB.distance, 0.0)));
        const bool mayHoldMore = std::min(inA.distance, inB.distance) <= reach && 2 * reach > precision &&
                                 std::max(inA.distance, inB.distance) + reach > found + precision;
        if (mayHoldMore && (half < 16 * precision || !job.stopped())) {
            for (const Vec2 quarter : {Vec2{-1, -1}, Vec2{1, -1}, Vec2{1, 1}, Vec2{-1, 1}}) {
                visit(inA, inB, center + quarter * (half / 2), half / 2);
            }
        }
        a.backTo(parentA);
        b.backTo(parentB);
    }
};

} // namespace

double hausdorffDistance(const std::vector<Shape>& a, const std::vector<Shape>& b, const Job& job, double atMost)
{
    Box box = bounds(a.front());
    for (const std::vector<Shape>* shapes : {&a, &b}) {
        for (const Shape& shape : *shapes) {
            box = united(box, bounds(shape));
        }
    }
    // The odd offset keeps the centers of the squares, and the moves between them, off the corners of pixels.
    const Vec2 center = box.center() + Vec2{std::numbers::inv_pi, std::numbers::ln2};
    const double half = std::max(box.width(), box.height()) / 2 + 1;

    ErrorSearch search{ProbedArea(a), ProbedArea(b), job};
    const Probe outsideA = search.a.outside(center - Vec2{half, half});
    const Probe outsideB = search.b.outside(center - Vec2{half, half});
    const double precision = std::max(std::clamp(search.a.perimeter() / 50'000, finestPrecision, 0.1), half / 250'000);
    search.enough = atMost - (outsideA.endSide + outsideB.endSide > manySides ? precision : finestPrecision);
    // A rough answer first lets the fine search drop most squares early.
    if (outsideA.endSide * outsideB.endSide <= fewPairsOfSides) {
        search.found = search.b.farthestCorner(search.a, search.a.farthestCorner(search.b, edgeTolerance));
    } else if (outsideA.endSide + outsideB.endSide <= manySides) {
        search.precision = 16 * precision;
        search.visit(outsideA, outsideB, center, half);
    }
    search.precision = precision;
    search.visit(outsideA, outsideB, center, half);
    return search.found;
}

} // namespace graze
