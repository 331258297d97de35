// A passage lies between two sides of the walls that the body overlaps both at once, but by little.

#include "level/body_reach.h"

#include <graze/experimental/basics.h>
#include <graze/experimental/guarded.h>

#include <limits>
#include <tuple>

namespace graze::level {
namespace {

/// Overlaps that differ by less are equal.
constexpr double sameDepth = 1e-4;

Interval shadowOf(std::span<const Vec2> points, Vec2 direction)
{
    Interval shadow{dot(points.front(), direction), dot(points.front(), direction)};
    for (const Vec2 point : points) {
        shadow = {std::min(shadow.start, dot(point, direction)), std::max(shadow.end, dot(point, direction))};
    }
    return shadow;
}

/// The shadow on `along` of the points that lie farthest in `direction`.
Interval faceOf(std::span<const Vec2> points, Vec2 direction, Vec2 along)
{
    const double farthest = shadowOf(points, direction).end;
    Ring face;
    std::ranges::copy_if(points, std::back_inserter(face),
                         [&](Vec2 point) { return dot(point, direction) >= farthest - sameDepth; });
    return shadowOf(face, along);
}

/// A side of the solid or of a chain, with the corners next to its own. At a chain's end, that is the end itself.
struct Flank {
    Flank(Vec2 previous, const Segment& side, Vec2 next, bool isChain)
        : line(side), before(previous), after(next), outward(side.outward()), twoSided(isChain)
    {
        const auto turn = [](Vec2 in, Vec2 out) { return std::atan2(cross(in, out), dot(in, out)); };
        constexpr double slack = 0.01;
        spread =
            isChain
                ? std::numbers::pi
                : slack + std::max({0.0, turn(side.from - before, side.along()), turn(side.along(), after - side.to)});
    }

    Segment line;
    Vec2 before;
    Vec2 after;
    Vec2 outward;
    bool twoSided = false;
    double spread = 0; ///< How far from `outward`, in radians, a way in which it `leads` can be.

    [[nodiscard]] bool faces(Vec2 way) const { return twoSided || dot(outward, way) > 1e-6; }
    /// A quick test that most pairs of an arc's sides fail.
    [[nodiscard]] bool mayOppose(const Flank& other) const
    {
        const double most = spread + other.spread;
        return -dot(outward, other.outward) >= 1 - most * most / 2; // At most its cosine.
    }
    /// Whether the wall goes no farther that way beside it.
    [[nodiscard]] bool leads(Vec2 way) const
    {
        const double rise = dot(line.along(), way);
        return std::abs(rise) <= sameDepth || dot(rise > 0 ? after - line.to : before - line.from, way) <= sameDepth;
    }
};

std::vector<Flank> flanksOf(const Walls& walls)
{
    std::vector<Flank> flanks;
    for (const Ring& ring : walls.solid) {
        const auto corner = [&](std::size_t i) { return ring[i % ring.size()]; };
        for (std::size_t i = 1; i <= ring.size(); ++i) {
            flanks.emplace_back(corner(i - 1), Segment{corner(i), corner(i + 1)}, corner(i + 2), false);
        }
    }
    for (const Ring& chain : walls.chains) {
        for (std::size_t i = 1; i < chain.size(); ++i) {
            if (chain[i - 1] != chain[i]) {
                flanks.emplace_back(chain[i > 1 ? i - 2 : 0], Segment{chain[i - 1], chain[i]},
                                    chain[std::min(i + 1, chain.size() - 1)], true);
            }
        }
    }
    return flanks;
}

struct Neck {
    std::array<Segment, 2> sides{};
    double depth = 0;
    Vec2 across;           ///< From the first side to the second.
    Vec2 middle;           ///< The body's, where it overlaps both alike.
    double halfLength = 0; ///< How far it can go on like that, either way.
};

class NeckFinder {
public:
    NeckFinder(const Walls& walls, const Figure& figure, double tolerance)
        : m_sides(flanksOf(walls)), m_hull(figure.hull()), m_bounds(boundsOfPoints(m_hull)), m_tolerance(tolerance)
    {
        for (const Segment& side : sidesOf({m_hull})) {
            m_axes.push_back({side.outward(), shadowOf(m_hull, side.outward())});
        }
        m_index = BoxIndex(m_sides.size(), [this](std::size_t i) {
            const Box box = m_sides[i].line.box();
            return Box{box.left - m_bounds.right, box.top - m_bounds.bottom, box.right - m_bounds.left,
                       box.bottom - m_bounds.top};
        });
    }

    [[nodiscard]] std::vector<Neck> find(const Job& job) const
    {
        std::vector<Neck> necks;
        std::size_t tried = 0;
        m_index.forEachPair([&](std::size_t a, std::size_t b) {
            if (++tried % 4096 == 0) {
                stopIfCancelled(job);
            }
            if (const std::optional<Neck> neck = neckBetween(m_sides[a], m_sides[b]); neck && isNarrowest(*neck)) {
                necks.push_back(*neck);
            }
        });
        return necks;
    }

    [[nodiscard]] double bodySize() const { return std::max(m_bounds.width(), m_bounds.height()); }

    /// The middle of the gap.
    [[nodiscard]] Vec2 gapOf(const Neck& neck) const
    {
        const Vec2 along = perpendicular(neck.across);
        const Interval width = shadowOf(m_hull, neck.across);
        const Interval first = faceOf(m_hull, -neck.across, along);
        const Interval second = faceOf(m_hull, neck.across, along);
        return neck.middle + neck.across * ((width.start + width.end) / 2) +
               along * ((first.start + first.end + second.start + second.end) / 4);
    }

private:
    struct Axis {
        Vec2 direction;
        Interval body;
    };

    template <class Visit>
    void forEachAxis(std::initializer_list<Segment> sides, Visit visit) const
    {
        for (const Segment& side : sides) {
            visit(Axis{side.outward(), shadowOf(m_hull, side.outward())});
        }
        std::ranges::for_each(m_axes, visit);
    }

    /// With the direction, of those that it `allows`, in which the two have to part the least.
    template <class Allows>
    [[nodiscard]] Neck loosestNeck(const Segment& a, const Segment& b, Allows allows) const
    {
        Neck neck{.sides = {a, b}, .depth = std::numeric_limits<double>::infinity()};
        const std::array first{Vec2{}, a.along()};
        const std::array second{b.from - a.from, b.to - a.from};
        forEachAxis({a, b}, [&](const Axis& axis) {
            for (const Vec2 way : {axis.direction, -axis.direction}) {
                const double gap = shadowOf(second, way).start - shadowOf(first, way).end;
                if (const double depth = axis.body.end - axis.body.start - gap; depth < neck.depth && allows(way)) {
                    neck.depth = depth;
                    neck.across = way;
                }
            }
        });
        return neck;
    }

    [[nodiscard]] std::optional<Neck> neckBetween(const Flank& a, const Flank& b) const
    {
        if (!a.mayOppose(b) || a.line.to == b.line.from || b.line.to == a.line.from) {
            return std::nullopt;
        }
        Neck neck = loosestNeck(a.line, b.line, [](Vec2) { return true; });
        // A pointed body between two spikes gets free as soon in two ways, of which these sides face only one.
        const auto bothFace = [&](Vec2 way) { return a.faces(way) && b.faces(-way); };
        if (neck.depth > 0 && neck.depth <= m_tolerance && !bothFace(neck.across)) {
            const Neck faced = loosestNeck(a.line, b.line, bothFace);
            neck = faced.depth <= neck.depth + sameDepth ? faced : neck;
        }
        // A pointed body slips past one side of a round post more easily than past the post.
        const auto bothLead = [&](Vec2 way) { return a.leads(way) && b.leads(-way); };
        const bool slips = neck.depth > 0 && neck.depth <= m_tolerance && !bothLead(neck.across);
        if (slips) {
            neck = loosestNeck(a.line, b.line, bothLead);
        }
        const Interval width = shadowOf(m_hull, neck.across);
        const bool isGap = neck.depth < width.end - width.start - sameDepth;
        if (neck.depth <= 0 || neck.depth > m_tolerance || !isGap || !bothFace(neck.across)) {
            return std::nullopt;
        }

        const Vec2 origin = a.line.from;
        const std::array first{Vec2{}, a.line.along()};
        const std::array second{b.line.from - origin, b.line.to - origin};
        const Vec2 along = perpendicular(neck.across);
        const auto touching = [&](std::span<const Vec2> side, Vec2 way) {
            const Interval wall = faceOf(side, way, along);
            const Interval body = faceOf(m_hull, -way, along);
            return Interval{wall.start - body.end, wall.end - body.start};
        };
        const Interval one = touching(first, neck.across);
        const Interval other = touching(second, -neck.across);
        const Interval both{std::max(one.start, other.start), std::min(one.end, other.end)};
        if (slips && both.start > both.end + sameDepth) {
            return std::nullopt;
        }
        neck.halfLength = std::max(0.0, (both.end - both.start) / 2);
        neck.middle = origin + along * ((both.start + both.end) / 2) +
                      neck.across * (shadowOf(first, neck.across).end - width.start - neck.depth / 2);
        return neck;
    }

    /// Whether the body, with its middle there, overlaps a wall by more than `depth`.
    [[nodiscard]] bool sinksIn(Vec2 middle, double depth) const
    {
        return m_index.any(boxAt(middle), [&](std::size_t i) {
            const std::array side{m_sides[i].line.from - middle, m_sides[i].line.to - middle};
            double least = std::numeric_limits<double>::infinity();
            forEachAxis({m_sides[i].line}, [&](const Axis& axis) {
                const Interval wall = shadowOf(side, axis.direction);
                least = std::min({least, axis.body.end - wall.start, wall.end - axis.body.start});
            });
            return least > depth;
        });
    }

    /// Otherwise it is the mouth of a funnel, or of a nook too shallow to enter.
    [[nodiscard]] bool isNarrowest(const Neck& neck) const
    {
        const Vec2 step = perpendicular(neck.across) * (bodySize() / 16);
        const double depth = neck.depth / 2 + sameDepth + fitSag;
        return !sinksIn(neck.middle, depth) && !sinksIn(neck.middle - step, depth) &&
               !sinksIn(neck.middle + step, depth);
    }

    std::vector<Flank> m_sides;
    Ring m_hull;
    Box m_bounds;
    double m_tolerance;
    std::vector<Axis> m_axes;
    BoxIndex m_index; ///< Of the places at which the body may overlap each side.
};

/// Looks straight on from each end of the neck, along both its sides, since one may go on as a floor does, and around.
bool comesUpTo(const Neck& neck, const Space& space, const Box& body)
{
    constexpr int looks = 16;
    const Vec2 aside = neck.across * (neck.depth / 2 + clearance);
    for (const Vec2 way : {perpendicular(neck.across), -perpendicular(neck.across)}) {
        const Vec2 end = neck.middle + way * neck.halfLength;
        for (int look = 1; look <= looks; ++look) {
            const Vec2 ahead = end + way * (std::max(body.width(), body.height()) * look / looks);
            const Vec2 around = end + directionOf(360.0 * look / looks) * (std::min(body.width(), body.height()) / 2);
            if (std::ranges::any_of(std::array{ahead, ahead - aside, ahead + aside, around},
                                    [&](Vec2 place) { return space.isReached(place); })) {
                return true;
            }
        }
    }
    return false;
}

Segment lineOf(const Neck& neck)
{
    const Vec2 half = perpendicular(neck.across) * neck.halfLength;
    return {neck.middle - half, neck.middle + half};
}

/// 0 for the likeliest cause of a passage: a shape that sticks out of its frame.
int plainnessOf(const Parts::Part& part, const Scene& scene)
{
    const Vec2 size = scene.sprites[part.sprite].asset->frameSize();
    const Box frame{0, 0, size.x, size.y};
    const Box box = bounds(part.source->shape);
    if (united(frame, box) != frame) {
        return 0;
    }
    return box != frame ? 1 : 2;
}

} // namespace

std::vector<LevelPassage> passagesOf(const Walls& walls, const Figure& figure, const Space& space, const Parts& parts,
                                     double tolerance, const Job& job)
{
    if (figure.pieces().empty()) {
        return {};
    }
    const NeckFinder finder(walls, figure, tolerance);
    const double size = finder.bodySize();
    const Box body = figure.bounds();
    std::vector<Neck> necks = finder.find(job);
    std::erase_if(necks, [&](const Neck& neck) { return space.pieceAt(neck.middle) || !comesUpTo(neck, space, body); });

    // Several pairs of sides meet at one passage. The tightest speaks for it, and of those the longest.
    std::ranges::sort(necks, {}, [](const Neck& neck) {
        return std::tuple(-withoutClearance(neck.depth), -neck.halfLength, neck.middle.y, neck.middle.x);
    });
    const BoxIndex index(necks.size(), [&](std::size_t i) { return grown(lineOf(necks[i]).box(), size / 2); });
    std::vector<bool> kept(necks.size());
    std::vector<LevelPassage> passages;
    for (std::size_t i = 0; i < necks.size(); ++i) {
        const Neck& neck = necks[i];
        kept[i] = !index.any(lineOf(neck).box(), [&](std::size_t other) {
            const Segment line = lineOf(necks[other]);
            return kept[other] &&
                   std::min({line.distanceTo(neck.middle), lineOf(neck).distanceTo(line.middle())}) <= size / 2;
        });
        if (!kept[i]) {
            continue;
        }
        const Vec2 gap = finder.gapOf(neck);
        LevelPassage& passage = passages.emplace_back();
        passage.at = withoutClearance(gap);
        passage.shortBy = std::max(withoutClearance(neck.depth), 1e-3);
        std::vector<const Parts::Part*> beside;
        for (const Segment& side : neck.sides) {
            const Vec2 point = nearestOnSegment(side.from, side.to, gap);
            std::ranges::copy(parts.near({point, point}, outlineSag), std::back_inserter(beside));
        }
        std::ranges::stable_sort(beside, {},
                                 [&](const Parts::Part* part) { return plainnessOf(*part, parts.scene()); });
        addSprites(passage.sprites, beside);
    }
    std::ranges::sort(passages, {}, [](const LevelPassage& passage) { return std::pair(passage.at.y, passage.at.x); });
    return passages;
}

} // namespace graze::level
