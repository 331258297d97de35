#include "level/faults.h"

#include <graze/experimental/basics.h>
#include <graze/experimental/guarded.h>

#include <map>
#include <numeric>

namespace graze::level {
namespace {

/// Lengths that differ by less are equal. It is more than the grid's rounding.
constexpr double lengthNoise = 2e-6;
/// Sides that face each other over less than this only meet at their ends.
constexpr double shortestCrack = 1e-4;

/// Whether the angle between two directions is at most so many degrees.
bool runsWithin(Vec2 a, Vec2 b, double degrees)
{
    return dot(a, b) >= (std::cos(toRadians(degrees)) - 1e-7) * length(a) * length(b);
}

void addLedges(const Ring& ring, double tolerance, std::vector<Fault>& faults)
{
    const std::size_t count = ring.size();
    for (std::size_t i = 0; i < count; ++i) {
        const Segment edge{ring[i], ring[i + 1 < count ? i + 1 : 0]};
        const double size = length(edge.along());
        if (size > tolerance + lengthNoise) {
            continue;
        }
        const Segment before{ring[(i + count - 1) % count], edge.from};
        const Segment after{edge.to, ring[(i + 2) % count]};
        if (std::min(length(before.along()), length(after.along())) > size + lengthNoise &&
            runsWithin(before.along(), after.along(), 50) && !runsWithin(edge.along(), before.along(), 30) &&
            !runsWithin(edge.along(), after.along(), 30)) {
            faults.push_back({{LevelFinding::Kind::Ledge, tidied(edge.middle()), tidied(size), {}, edge.from, edge.to},
                              {before, after}});
        }
    }
}

/// The crack between two stretches, which run in opposite directions.
Fault crackOf(const Segment& a, const Segment& b)
{
    const Segment line{(a.from + b.to) / 2, (a.to + b.from) / 2};
    const double width = length(b.middle() - a.middle());
    return {{LevelFinding::Kind::Crack, tidied(line.middle()), tidied(width), {}, tidied(line.from), tidied(line.to)},
            {a, b}};
}

std::optional<Fault> crackBetween(const Segment& a, const Segment& b, double tolerance)
{
    if (dot(a.along(), b.along()) >= 0 || !runsWithin(a.along(), -b.along(), 10)) {
        return std::nullopt;
    }
    const Vec2 across = unitOr(a.outward() - b.outward(), {1, 0});
    const Vec2 axis = perpendicular(across);
    const auto place = [&](Vec2 point) { return dot(point - a.from, axis); };
    const auto pointOf = [&](const Segment& side, double at) {
        return side.from + side.along() * ((at - place(side.from)) / dot(side.along(), axis));
    };
    const auto widthAt = [&](double at) { return dot(pointOf(b, at) - pointOf(a, at), across); };

    double first = std::max(0.0, place(b.to));
    double last = std::min(place(a.to), place(b.from));
    const double firstWidth = widthAt(first);
    const double lastWidth = widthAt(last);
    if (last - first < shortestCrack || firstWidth + lastWidth <= 0 ||
        std::min(firstWidth, lastWidth) > tolerance + lengthNoise) {
        return std::nullopt;
    }
    if (std::max(firstWidth, lastWidth) > tolerance + 2 * lengthNoise) {
        const double share = std::clamp((tolerance - firstWidth) / (lastWidth - firstWidth), 0.0, 1.0);
        const double limit = first + (last - first) * share;
        (firstWidth > lastWidth ? first : last) = limit;
    }
    if (last - first < shortestCrack) {
        return std::nullopt;
    }
    return crackOf({pointOf(a, first), pointOf(a, last)}, {pointOf(b, last), pointOf(b, first)});
}

bool crosses(const Segment& a, const Segment& b)
{
    return cross(a.along(), b.from - a.from) * cross(a.along(), b.to - a.from) < 0 &&
           cross(b.along(), a.from - b.from) * cross(b.along(), a.to - b.from) <= 0;
}

/// Where a side bends, a crack comes in stretches. Those that go on from one another are one, and so are the two ways
/// of looking at a small hole.
std::vector<Fault> joined(const std::vector<Fault>& cracks)
{
    std::vector<std::size_t> groups(cracks.size());
    std::iota(groups.begin(), groups.end(), 0);
    const auto groupOf = [&](std::size_t i) {
        while (groups[i] != i) {
            i = groups[i] = groups[groups[i]];
        }
        return i;
    };
    const auto lineOf = [&](std::size_t i) { return Segment{cracks[i].finding.from, cracks[i].finding.to}; };
    const BoxIndex index(cracks.size(), [&](std::size_t i) { return grown(lineOf(i).box(), cracks[i].finding.size); });
    index.forEachPair([&](std::size_t a, std::size_t b) {
        const Segment one = lineOf(a);
        const Segment other =
            dot(one.along(), lineOf(b).along()) >= 0 ? lineOf(b) : Segment{lineOf(b).to, lineOf(b).from};
        // The ends of two stretches at a bend of 10° miss each other by less than this.
        const double slack = 0.1 * std::max(cracks[a].finding.size, cracks[b].finding.size);
        const bool bends = runsWithin(one.along(), other.along(), 20) && !runsWithin(one.along(), other.along(), 0);
        if (length(one.middle() - other.middle()) <= lengthNoise ||
            (bends && std::min(length(one.to - other.from), length(one.from - other.to)) <= slack)) {
            groups[groupOf(a)] = groupOf(b);
        }
    });
    std::map<std::size_t, std::size_t> longest;
    for (std::size_t i = 0; i < cracks.size(); ++i) {
        std::size_t& best = longest.try_emplace(groupOf(i), i).first->second;
        best = length(lineOf(i).along()) > length(lineOf(best).along()) ? i : best;
    }
    std::vector<Fault> kept;
    kept.reserve(longest.size());
    for (const auto& [group, best] : longest) {
        kept.push_back(cracks[best]);
    }
    return kept;
}

std::vector<Fault> cracksOf(const Rings& solid, const Arcs& arcs, double tolerance, const Job& job)
{
    const std::vector<Segment> sides = sidesOf(solid);
    const BoxIndex index(sides.size(),
                         [&](std::size_t i) { return grown(sides[i].box(), tolerance / 2 + lengthNoise); });
    std::vector<Fault> cracks;
    std::size_t tried = 0;
    index.forEachPair([&](std::size_t a, std::size_t b) {
        if (++tried % 65536 == 0) {
            stopIfCancelled(job);
        }
        const std::optional<Fault> crack = crackBetween(sides[a], sides[b], tolerance);
        if (!crack || arcs.bulgeOf(sides[a]) > 0 || arcs.bulgeOf(sides[b]) > 0) {
            return;
        }
        const Segment rung{crack->sides[0].middle(), crack->sides[1].middle()};
        if (!index.any(rung.box(), [&](std::size_t i) { return i != a && i != b && crosses(sides[i], rung); })) {
            cracks.push_back(*crack);
        }
    });
    return joined(cracks);
}

/// 0 for the likeliest cause.
int innocenceOf(const Parts::Part& part, const Fault& fault, const Scene& scene, double tolerance)
{
    const Sprite& sprite = scene.sprites[part.sprite];
    const Vec2 size = sprite.asset->frameSize();
    const Vec2 spot = sprite.placement().toFrame(fault.finding.at);
    const Box box = bounds(part.source->shape);
    // Across a crack, or along a ledge.
    const Vec2 way = sprite.placement().turnBack(unitOr(fault.closing(0), {1, 0}));
    const double reach = tolerance / sprite.scale + lengthNoise;
    const auto fallsShort = [&](Vec2 corner) {
        return std::abs(dot(snappedToFrame(corner, size, reach) - corner, way)) > lengthNoise &&
               std::abs(dot(corner - spot, way)) <= reach;
    };
    if (std::ranges::any_of(part.isRound() ? ringAround(box) : part.source->corners, fallsShort)) {
        return 0;
    }
    if (std::abs(dot(moveOntoGrid(sprite, tolerance), fault.closing(0))) > 0) {
        return 1;
    }
    if (part.source->corners.size() != 4 || box != Box{0, 0, size.x, size.y}) {
        return 2;
    }
    const Vec2 fraction{std::remainder(sprite.position.x, 1), std::remainder(sprite.position.y, 1)};
    return std::abs(dot(tidied(fraction), fault.closing(0))) > 0 ? 3 : 4;
}

} // namespace

Vec2 Fault::closing(std::size_t side) const
{
    const Vec2 move =
        finding.kind == LevelFinding::Kind::Crack ? sides[1].middle() - sides[0].middle() : finding.to - finding.from;
    return tidied(side == 0 ? move : -move);
}

std::vector<const Parts::Part*> Fault::partsOf(std::size_t side, const Parts& parts) const
{
    Segment stretch = sides[side];
    if (finding.kind == LevelFinding::Kind::Ledge) {
        const Vec2 step = unitOr(stretch.along(), {1, 0}) * finding.size;
        stretch = side == 0 ? Segment{stretch.to - step, stretch.to} : Segment{stretch.from, stretch.from + step};
    }
    return parts.along(stretch);
}

std::vector<Fault> faultsOf(const Rings& solid, const Arcs& arcs, double tolerance, const Job& job)
{
    std::vector<Fault> faults = cracksOf(solid, arcs, tolerance, job);
    for (const Ring& ring : solid) {
        addLedges(ring, tolerance, faults);
    }
    return faults;
}

std::vector<SpriteId> suspectsOf(const Fault& fault, const Parts& parts, double tolerance)
{
    std::vector<const Parts::Part*> met = fault.partsOf(0, parts);
    std::ranges::copy(fault.partsOf(1, parts), std::back_inserter(met));
    if (fault.finding.kind == LevelFinding::Kind::Ledge) {
        std::ranges::copy(parts.along({fault.finding.from, fault.finding.to}), std::back_inserter(met));
    }
    std::ranges::stable_sort(met, {}, [&](const Parts::Part* part) {
        return std::pair(innocenceOf(*part, fault, parts.scene(), tolerance), part->sprite);
    });
    std::vector<SpriteId> sprites;
    addSprites(sprites, met);
    return sprites;
}

Vec2 snappedToFrame(Vec2 point, Vec2 size, double tolerance)
{
    const auto snap = [tolerance](double value, double side) {
        const double border = value < side / 2 ? 0 : side;
        return std::abs(value - border) <= tolerance ? border : value;
    };
    return {snap(point.x, size.x), snap(point.y, size.y)};
}

Vec2 moveOntoGrid(const Sprite& sprite, double tolerance)
{
    const Box frame = frameBounds(sprite.asset->frameSize(), sprite.placement());
    const auto move = [tolerance](double start, double side) {
        const double off = tidied(std::remainder(start, side));
        return std::abs(off) <= tolerance ? -off : 0;
    };
    return {move(frame.left, frame.width()), move(frame.top, frame.height())};
}

double tidied(double pixels)
{
    // Twice as fine as the grid, for what lies midway between two of its points.
    return std::round(pixels * 2 * stepsPerPixel) / (2 * stepsPerPixel) + 0.0;
}

Vec2 tidied(Vec2 point)
{
    return {tidied(point.x), tidied(point.y)};
}

} // namespace graze::level
