#include "geometry/line_pair.h"

#include <bit>

namespace graze {

namespace {

/// The segment has its origin at `center`, and the circle at `point`.
GRAZE_INLINE std::optional<Contact> withCircle(const LinePair& pair, const PlacedBody& segment, Duo center,
                                               const PlacedBody& circle, Duo point, double toB)
{
    const DuoAxes axes(segment.placement());
    const Duo scale(segment.placement().scale());
    const Corner* corners = segment.body().pieces()->corners.data();
    const Duo normal = axes.turn(corners[0].normal);
    const Duo seen = DuoAxes(normal, quarterTurned(normal)).turnBack(toB > 0 ? point : -center);
    const Duo reach = sum(corners[1].point * quarterTurned(Duo(corners[0].normal))) * scale;
    const Duo gaps = magnitude(seen) - xs(Duo(0), reach); // Above the segment, and past its nearer end.
    const Duo outside = greater(gaps, Duo(0));
    if (pair.isFarBeyondMargin(sum(outside * outside))) {
        return std::nullopt;
    }
    // From the nearer end, or else from the start of the nearer side.
    const auto pastEndOr = [&](Duo past, Duo beside) { return ifBelow(Duo(0), ys(gaps, gaps), past, beside); };
    const Duo toSecond = timesSign(pastEndOr(ys(seen, seen), -xs(seen, seen)), axes.handedness());
    const Duo end = axes.turn(ifBelow(toSecond, Duo(0), corners[0].point, corners[1].point)) * scale;
    const Duo offset = point - (toB > 0 ? end : center + end);
    const Duo way = pastEndOr(offset, timesSign(normal, xs(seen, seen)));
    // The core of a circle has two sides without length, along its x axis, which can tie.
    const Duo axis = circle.placement().xAxis();
    const Duo measures = magnitude(sums(offset * way, axis * way));
    if (lanesBelow(clearFor(xs(gaps, gaps) + reach), magnitude(gaps)) != 3 ||
        (measures.y() < 1e-6 * sum(magnitude(way)).x() && !isSame(normal, quarterTurned(axis)) &&
         !isSame(normal, -quarterTurned(axis)))) {
        return pair.slowly();
    }
    const Duo distance = root(xs(measures, measures));
    return pair.answer(pastEndOr(distance, measures), way / pastEndOr(distance, Duo(1)), toB);
}

/// The difference is a hexagon, and three of its sides face the origin.
GRAZE_INLINE std::optional<Contact> withRect(const LinePair& pair, const PosedLine& line, const PlacedBody& rect,
                                             Duo center, double toB)
{
    const DuoAxes axes(rect.placement());
    const Duo scale(rect.placement().scale());
    const Duo half = rect.body().half();
    const DuoAxes own(rect.body().axis(), quarterTurned(Duo(rect.body().axis())));
    const DuoAxes world(axes.turn(own.x), axes.turn(own.y));
    const Duo toLine = pair.offset * Duo(toB);
    const Duo sides = world.turnBack(toLine);
    const Duo heights = magnitude(sides) - half * scale - magnitude(world.turnBack(line.to - line.from)) * Duo(0.5);
    const Duo across = sum(toLine * line.normal);
    const Duo lineHeight = magnitude(across) - sum(magnitude(world.turnBack(line.normal)) * (half * scale));
    const Duo farthest = greater(greatest(heights), lineHeight);
    if (pair.isBeyondMargin(farthest)) {
        return std::nullopt;
    }
    const Duo ofRect = ifBelow(xs(heights, heights), ys(heights, heights), timesSign(world.y, ys(sides, sides)),
                               timesSign(world.x, xs(sides, sides)));
    const Duo ofLine = timesSign(line.normal, across);
    const Duo normal = ifBelow(lineHeight, farthest, ofRect, ofLine);
    const Duo nearly = farthest - pair.clear;
    if (!pair.isOffCenter(normal) || lanesBelow(nearly, heights) == 3 ||
        (lanesBelow(nearly, lesser(heights, lineHeight)) != 0 && !isSame(ofRect, ofLine))) {
        return pair.slowly();
    }
    const auto fromCorner = [&](Duo way) {
        return line.endToward(-way) - (center + axes.turn(own.turn(timesSign(half, world.turnBack(way)))) * scale);
    };
    return pair.contactOn(sideFacing(normal, fromCorner), toB);
}

/// The sides are compared in the block's frame, and only the farthest is placed in the world.
GRAZE_INLINE std::optional<Contact> withCorners(const LinePair& pair, const PosedLine& line, const Placement& placement,
                                                std::span<const Corner> corners, Duo center, double toB)
{
    const DuoAxes axes(placement);
    const Duo scale(placement.scale());
    const Duo from = axes.turnBack(line.from - center);
    const Duo to = axes.turnBack(line.to - center);
    const Duo normal = axes.turnBack(line.normal);
    const Duo along = axes.turnBack(quarterTurned(line.normal));
    const std::size_t count = corners.size();
    std::array<Duo, fewCorners / 2> heights;
    Duo farthest(-unbounded);
    unsigned meetsTo = 0; // A bit for each side that is nearer to the line's end than to its start.
    const Duo length = sum((to - from) * along);
    for (std::size_t i = 0; i < count; i += 2) {
        const Corner& even = corners[i];
        const Corner& odd = corners[std::min(i + 1, count - 1)];
        const Duo slope = sums(along * even.normal, along * odd.normal);
        meetsTo |= lanesBelow(slope, Duo(0)) << i;
        heights[i / 2] = sums((from - even.point * scale) * even.normal, (from - odd.point * scale) * odd.normal) +
                         lesser(slope, Duo(0)) * length;
        farthest = greater(farthest, heights[i / 2]);
    }
    // Each side of the line meets a corner at which the nearer end changes. A mirror swaps the two.
    const std::size_t mirrored = lanesBelow(axes.handedness(), Duo(0)) & 1;
    const unsigned last = 1U << (count - 1);
    meetsTo &= 2 * last - 1;
    const unsigned before = meetsTo << 1 | meetsTo >> (count - 1);
    const std::array<int, 2> partners{std::countr_zero((meetsTo & ~before) | last),
                                      std::countr_zero((~meetsTo & before) | last)};
    const Duo ofLine = sums((corners[partners[mirrored]].point * scale - from) * normal,
                            (to - corners[partners[1 - mirrored]].point * scale) * normal);
    farthest = greatest(greater(farthest, ofLine));
    if (pair.isBeyondMargin(farthest)) {
        return std::nullopt;
    }

    const Duo nearly = farthest - pair.clear;
    const unsigned lineSides = lanesBelow(nearly, ofLine);
    unsigned sides = 0;
    for (std::size_t i = 0; i < count; i += 2) {
        sides |= lanesBelow(nearly, heights[i / 2]) << i;
    }
    sides &= 2 * last - 1;
    if ((sides | lineSides) == 0 || (sides & (sides - 1)) != 0 || lineSides == 3) {
        return pair.slowly();
    }
    // The farthest side is one of the block's, one of the line's, or two that are parallel, joined.
    const std::size_t ofBlock = sides != 0 ? 1 : 0;
    const std::size_t first = std::array{partners[lineSides / 2 ^ mirrored], std::countr_zero(sides | last)}[ofBlock];
    const std::array<std::size_t, 2> ends{first, first + ofBlock == count ? 0 : first + ofBlock};
    const unsigned alongLine = lineSides != 0 ? 1 : 0;
    const std::size_t start = std::array{meetsTo >> first & 1, lineSides / 2}[alongLine];
    const std::array<Duo, 2> lineEnds{line.from, line.to};
    const std::array<Duo, 3> normals{-line.normal, line.normal, axes.turn(corners[first].normal)};
    if (ofBlock + alongLine == 2 && !isSame(normals[start], normals[2])) {
        return pair.slowly();
    }
    const auto place = [&](std::size_t i) { return center + axes.turn(corners[i].point) * scale; };
    return pair.contactOn({lineEnds[start] - place(ends[mirrored]),
                           lineEnds[start ^ alongLine] - place(ends[1 - mirrored]),
                           normals[std::max(start, 2 * ofBlock)]},
                          toB);
}

GRAZE_INLINE std::optional<Contact> withBlock(const LinePair& pair, const PlacedBody& line, const PlacedBody& block,
                                              double toB)
{
    const bool isRect = block.body().kind() == Body::Kind::Rect;
    if (!isLine(line.body()) || (!isRect && cornersOfConvex(block.body()).size() > fewCorners)) {
        return pair.slowly();
    }
    const PosedLine posed(line, toB > 0 ? pair.offset : Duo(0));
    const Duo center = toB > 0 ? Duo(0) : pair.offset;
    return isRect ? withRect(pair, posed, block, center, toB)
                  : withCorners(pair, posed, block.placement(), cornersOfConvex(block.body()), center, toB);
}

} // namespace

std::optional<Contact> lineAndCircle(const PlacedBody& a, const PlacedBody& b, double margin, double sign)
{
    if (!isSegment(a.body())) {
        return anyPair(a, b, margin, sign);
    }
    const LinePair pair(a, b, margin, sign);
    return withCircle(pair, a, Duo(0), b, pair.offset, 1);
}

std::optional<Contact> circleAndLine(const PlacedBody& a, const PlacedBody& b, double margin, double sign)
{
    if (!isSegment(b.body())) {
        return anyPair(a, b, margin, sign);
    }
    const LinePair pair(a, b, margin, sign);
    return withCircle(pair, b, pair.offset, a, Duo(0), -1);
}

std::optional<Contact> lineAndBlock(const PlacedBody& a, const PlacedBody& b, double margin, double sign)
{
    return withBlock(LinePair(a, b, margin, sign), a, b, -1);
}

std::optional<Contact> blockAndLine(const PlacedBody& a, const PlacedBody& b, double margin, double sign)
{
    return withBlock(LinePair(a, b, margin, sign), b, a, 1);
}

/// The difference is a parallelogram, and two of its sides face the origin.
std::optional<Contact> lineAndLine(const PlacedBody& a, const PlacedBody& b, double margin, double sign)
{
    const LinePair pair(a, b, margin, sign);
    if (!isLine(a.body()) || !isLine(b.body())) {
        return pair.slowly();
    }
    const PosedLine first(a, Duo(0));
    const PosedLine second(b, pair.offset);
    const Duo sides = DuoAxes(first.normal, second.normal).turnBack(pair.offset);
    const Duo reaches = sums((second.to - second.from) * first.normal, (first.to - first.from) * second.normal);
    const Duo heights = magnitude(sides) - magnitude(reaches) * Duo(0.5);
    if (pair.isBeyondMargin(greatest(heights))) {
        return std::nullopt;
    }
    const Duo ofA = timesSign(first.normal, xs(sides, sides));
    const Duo ofB = timesSign(second.normal, ys(sides, sides));
    const Duo normal = ifBelow(xs(heights, heights), ys(heights, heights), ofB, ofA);
    if (!pair.isOffCenter(normal) || (lanesBelow(greatest(heights) - pair.clear, heights) == 3 && !isSame(ofA, ofB))) {
        return pair.slowly();
    }
    return pair.contactOn(sideFacing(normal, [&](Duo way) { return second.endToward(-way) - first.endToward(way); }),
                          1);
}

} // namespace graze
