// A capsule is a rectangle and two half discs, and a lens splits along its chord. So every overlap is a sum of convex
// polygons, each cut by at most one disc, and the area of those has a closed form.

#include "geometry/slabs.h"

namespace graze {

namespace {

/// What a convex polygon and a disc both cover. A radius of 0 stands for no disc.
struct Patch {
    std::span<const Corner> corners;
    Circle disc;
};

/// Calls `visit` with each of the patches that tile a piece.
template <class Visit>
void forEachPatch(const Convex& piece, const Visit& visit)
{
    if (piece.radius == 0) {
        visit(Patch{piece.corners});
        return;
    }
    const Vec2 from = piece.corners[0].point;
    const Vec2 to = piece.corners[1].point;
    const Vec2 up = piece.corners[0].normal;
    const Vec2 along = perpendicular(up);
    const auto visitStrip = [&](Vec2 start, Vec2 end, double halfWidth, const Circle& disc) {
        const Vec2 side = up * halfWidth;
        const std::array<Corner, 4> strip{
            {{start + side, up}, {end + side, along, true}, {end - side, -up}, {start - side, -along, true}}};
        visit(Patch{strip, disc});
    };
    // The polygon around a disc stays well clear of it, so that only its seam can show.
    const double clear = 2 * piece.radius;
    if (from == to) {
        visitStrip(from - along * clear, to + along * clear, clear, {from, piece.radius});
        return;
    }
    visitStrip(from - along * clear, from, clear, {from, piece.radius});
    visitStrip(from, to, piece.radius, {});
    visitStrip(to, to + along * clear, clear, {to, piece.radius});
}

/// A convex polygon that is cut down by one side after another.
class Clipper {
public:
    Clipper(std::span<const Corner> corners, double slack) : m_slack(slack)
    {
        for (const Corner& corner : corners) {
            m_current->add(corner);
        }
    }

    [[nodiscard]] std::span<const Corner> corners() const { return m_current->corners(); }

    /// Keeps what lies behind the side. False if nothing does.
    bool clip(const Corner& side)
    {
        double lowest = unbounded;
        double highest = -unbounded;
        for (const Corner& corner : corners()) {
            const double height = dot(corner.point - side.point, side.normal);
            lowest = std::min(lowest, height);
            highest = std::max(highest, height);
        }
        if (lowest >= -m_slack) {
            return false;
        }
        if (highest >= -m_slack) {
            cutAlong(side);
        }
        return true;
    }

private:
    [[nodiscard]] double heightOver(const Corner& side, Vec2 point) const
    {
        const double height = dot(point - side.point, side.normal);
        return std::abs(height) <= m_slack ? 0 : height;
    }

    void cutAlong(const Corner& side)
    {
        const Convex polygon{corners()};
        m_spare->clear();
        double height = heightOver(side, polygon.corners.front().point);
        for (std::size_t i = 0; i < polygon.corners.size(); ++i) {
            const Corner& corner = polygon.corners[i];
            const Vec2 next = polygon.after(i).point;
            const double nextHeight = heightOver(side, next);
            if (height == 0 && nextHeight >= 0) {
                // Where both shapes have a side here, the outline of either makes it the overlap's outline.
                m_spare->add({corner.point, side.normal, side.seam && (nextHeight > 0 || corner.seam)});
            } else if (height <= 0) {
                m_spare->add(corner);
            }
            if (height * nextHeight < 0) {
                Vec2 crossing = corner.point + (next - corner.point) * (height / (height - nextHeight));
                // Moving it onto the line makes the overlap of upright shapes exact.
                crossing = crossing - side.normal * dot(crossing - side.point, side.normal);
                const Corner& leaving = height < 0 ? side : corner;
                m_spare->add({crossing, leaving.normal, leaving.seam});
            }
            height = nextHeight;
        }
        std::swap(m_current, m_spare);
    }

    double m_slack;
    CornerBuffer m_first;
    CornerBuffer m_second;
    CornerBuffer* m_current = &m_first;
    CornerBuffer* m_spare = &m_second;
};

/// The area between an arc and its chord.
double bulgeArea(double radius, double angle)
{
    // For a flat arc of a large circle, the direct formula would cancel to noise.
    const double square = angle * angle;
    const double excess =
        std::abs(angle) < 0.02 ? angle * square / 6 * (1 - square / 20 * (1 - square / 42)) : angle - std::sin(angle);
    return radius * radius * excess / 2;
}

/// Adds up the overlaps of patches, and keeps their outlines if it is given a place for them.
class OverlapSum {
public:
    OverlapSum(double slack, Vec2 origin, std::vector<std::vector<Edge>>* outlines)
        : m_slack(slack), m_origin(origin), m_outlines(outlines)
    {
    }

    [[nodiscard]] double area() const { return m_area; }

    void add(const Patch& a, const Patch& b)
    {
        const auto [small, large] =
            std::minmax(a.disc, b.disc, [](const Circle& x, const Circle& y) { return x.radius < y.radius; });
        const double distance = length(large.center - small.center);
        if (small.radius > 0 && distance >= small.radius + large.radius - m_slack) {
            return;
        }
        Clipper shared(a.corners, m_slack);
        if (!std::all_of(b.corners.begin(), b.corners.end(), [&](const Corner& side) { return shared.clip(side); })) {
            return;
        }
        if (large.radius == 0) {
            addPolygon({shared.corners()});
        } else if (small.radius == 0) {
            addCutByDisc({shared.corners()}, large);
        } else if (distance + small.radius <= large.radius + m_slack) {
            addCutByDisc({shared.corners()}, small);
        } else {
            addLens(shared.corners(), small, large, distance);
        }
    }

private:
    /// On each side of the chord, the lens is bounded by the disc whose center lies toward the other side.
    void addLens(std::span<const Corner> corners, const Circle& small, const Circle& large, double distance)
    {
        const Vec2 axis = (large.center - small.center) / distance;
        const double toChord =
            ((distance - large.radius) * (distance + large.radius) + small.radius * small.radius) / (2 * distance);
        const Vec2 onChord = small.center + axis * toChord;
        for (const auto& [normal, disc] : {std::pair(axis, large), std::pair(-axis, small)}) {
            if (Clipper half(corners, m_slack); half.clip({onChord, normal, true})) {
                addCutByDisc({half.corners()}, disc);
            }
        }
    }

    void addPolygon(const Convex& polygon)
    {
        begin(polygon.corners.front().point);
        for (std::size_t i = 0; i < polygon.corners.size(); ++i) {
            lineTo(polygon.after(i).point, polygon.corners[i].seam);
        }
        finish();
    }

    /// Walks the polygon. Where it runs outside the disc, the arc that it passes takes its place. Adding up the angles
    /// along the way tells a tiny arc from nearly a whole circle, which the arc's ends alone could not.
    void addCutByDisc(const Convex& polygon, const Circle& disc)
    {
        const auto angleBetween = [&](Vec2 from, Vec2 to) {
            return std::atan2(cross(from - disc.center, to - from), dot(from - disc.center, to - disc.center));
        };
        std::optional<double> angleBeforeStart;
        double angle = 0;
        for (std::size_t i = 0; i < polygon.corners.size(); ++i) {
            const Corner& corner = polygon.corners[i];
            const Vec2 next = polygon.after(i).point;
            const auto inside = partInside(corner, next, disc);
            if (!inside) {
                angle += angleBetween(corner.point, next);
                continue;
            }
            const auto [enter, leave] = *inside;
            angle += angleBetween(corner.point, enter);
            if (angleBeforeStart) {
                arcTo(enter, disc, angle);
            } else {
                angleBeforeStart = angle;
                begin(enter);
            }
            lineTo(leave, corner.seam);
            angle = angleBetween(leave, next);
        }
        if (angleBeforeStart) {
            arcTo(m_start, disc, *angleBeforeStart + angle);
            finish();
        } else if (angle > std::numbers::pi) {
            begin(disc.center + Vec2{disc.radius, 0});
            arcTo(m_start, disc, 2 * std::numbers::pi);
            finish();
        }
    }

    [[nodiscard]] std::optional<std::pair<Vec2, Vec2>> partInside(const Corner& side, Vec2 end,
                                                                  const Circle& disc) const
    {
        const double height = dot(side.point - disc.center, side.normal);
        if (std::abs(height) >= disc.radius - m_slack) {
            return std::nullopt;
        }
        const double half = std::sqrt((disc.radius - height) * (disc.radius + height));
        const Vec2 along = perpendicular(side.normal);
        const double from = dot(side.point - disc.center, along);
        const double to = dot(end - disc.center, along);
        if (from >= half - m_slack || to <= m_slack - half) {
            return std::nullopt;
        }
        const Vec2 foot = disc.center + side.normal * height;
        return std::pair(from >= -half - m_slack ? side.point : foot - along * half,
                         to <= half + m_slack ? end : foot + along * half);
    }

    void begin(Vec2 point)
    {
        m_start = m_pen = point;
        m_loopArea = 0;
        m_loop.clear();
    }

    void lineTo(Vec2 point, bool seam)
    {
        if (m_outlines != nullptr) {
            m_loop.push_back({.from = m_origin + m_pen, .to = m_origin + point, .seam = seam});
        }
        advance(point);
    }

    void arcTo(Vec2 point, const Circle& disc, double angle)
    {
        if (point == m_pen && angle < std::numbers::pi) {
            return;
        }
        angle = std::max(angle, 0.0);
        if (m_outlines != nullptr) {
            m_loop.push_back({m_origin + m_pen, m_origin + point, m_origin + disc.center, disc.radius,
                              angle / std::numbers::pi * 180});
        }
        m_loopArea += bulgeArea(disc.radius, angle);
        advance(point);
    }

    void advance(Vec2 point)
    {
        m_loopArea += cross(m_pen - m_start, point - m_start) / 2;
        m_pen = point;
    }

    void finish()
    {
        if (m_loopArea <= 0) {
            return;
        }
        m_area += m_loopArea;
        if (m_outlines != nullptr) {
            m_outlines->push_back(m_loop);
        }
    }

    double m_slack;
    Vec2 m_origin;
    std::vector<std::vector<Edge>>* m_outlines;
    double m_area = 0;

    Vec2 m_start;
    Vec2 m_pen;
    double m_loopArea = 0;
    std::vector<Edge> m_loop;
};

/// The parts of the polyline that lie in the other body, each as a loop that goes there and back.
std::vector<std::vector<Edge>> stretchesInside(const PlacedBody& polyline, const PlacedBody& other)
{
    const PosedPair pair(polyline, other);
    std::vector<std::vector<Edge>> loops;
    const auto visit = [&](PiecePair pieces) {
        CornerBuffer ends;
        CornerBuffer corners;
        const Convex segment = pair.a().piece(pieces.a, ends);
        const Vec2 start = segment.corners[0].point;
        const Vec2 along = perpendicular(segment.corners[0].normal);
        const Interval line =
            chord(pair.b().piece(pieces.b, corners), start, along, -edgeTolerance).value_or(Interval{});
        const Interval inside{std::max(line.start, 0.0),
                              std::min(line.end, dot(segment.corners[1].point - start, along))};
        if (inside.start < inside.end) {
            const Vec2 from = originOf(polyline) + (start + along * inside.start);
            const Vec2 to = originOf(polyline) + (start + along * inside.end);
            loops.push_back({{.from = from, .to = to}, {.from = to, .to = from}});
        }
    };
    pair.searchAround({}, edgeTolerance, visit);
    return loops;
}

/// Whether two large outlines have more pairs of pieces near each other than corners. Convex ones are a piece each,
/// but to clip those costs as much.
bool hasManyPiecePairs(const PosedPair& pair)
{
    if (!isLarge(pair.a().body()) || !isLarge(pair.b().body())) {
        return false;
    }
    std::size_t room =
        (pair.a().body().pieces()->chains.points.size() + pair.b().body().pieces()->chains.points.size()) / 2;
    double cutoff = 0;
    pair.searchAround({}, cutoff, [&](PiecePair) { cutoff = --room == 0 || pair.isConvex() ? -unbounded : 0; });
    return cutoff < 0;
}

double sumOverlap(const PlacedBody& a, const PlacedBody& b, std::vector<std::vector<Edge>>* outlines)
{
    if (isPolyline(a.body()) || isPolyline(b.body())) {
        if (outlines != nullptr && overlaps(a, b)) {
            *outlines = isPolyline(a.body()) ? stretchesInside(a, b) : stretchesInside(b, a);
        }
        return 0;
    }
    const PosedPair pair(a, b);
    OverlapSum sum(pair.slack(), originOf(a), outlines);
    const auto visit = [&](PiecePair pieces) {
        CornerBuffer cornersA;
        CornerBuffer cornersB;
        const Convex pieceB = pair.b().piece(pieces.b, cornersB);
        forEachPatch(pair.a().piece(pieces.a, cornersA), [&](const Patch& patchA) {
            forEachPatch(pieceB, [&](const Patch& patchB) { sum.add(patchA, patchB); });
        });
    };
    const auto visitTrapezoids = [&](std::span<const Corner> ofA, std::span<const Corner> ofB) {
        sum.add({ofA}, {ofB});
    };
    if (!hasManyPiecePairs(pair) || !forEachTrapezoidPair(pair, visitTrapezoids)) {
        pair.searchAround({}, 0, visit);
    }
    return sum.area();
}

} // namespace

double overlapArea(const PlacedBody& a, const PlacedBody& b)
{
    return sumOverlap(a, b, nullptr);
}

Region overlap(const PlacedBody& a, const PlacedBody& b)
{
    Region region;
    region.area = sumOverlap(a, b, &region.pieces);
    return region;
}

} // namespace graze
