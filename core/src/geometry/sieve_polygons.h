#pragma once

#include "geometry/sieve_lanes.h"

#include <limits>

#ifdef GRAZE_AVX2

// One pair with a convex polygon, a side in each lane.
namespace graze::sieve {

/// An `Outlined` body, and the center of another as seen from its frame, at the scale of the world.
class PolygonView {
public:
    /// `other` is measured along the body's axis and across it.
    GRAZE_LANES PolygonView(const Extent& extent, const Points& other)
        : outline(extent.outline), scale(all(extent.scaleAndMirror[0])), m_axis(all(extent.axis)),
          m_mirror(all(extent.scaleAndMirror[1])), m_other{other.x, other.y * m_mirror}
    {
    }

    [[nodiscard]] GRAZE_LANES Points turnBack(const Points& direction) const
    {
        return {dots(m_axis, direction), crosses(m_axis, direction) * m_mirror};
    }
    /// From each corner to the other center.
    [[nodiscard]] GRAZE_LANES Points toOther(const Sides& sides) const
    {
        return {mulTake(load(sides.x), scale, m_other.x), mulTake(load(sides.y), scale, m_other.y)};
    }
    /// The square of the distance from each side to a point, given as how far it is above and along the side.
    [[nodiscard]] GRAZE_LANES Floats squareTo(const Sides& sides, const Points& point) const
    {
        const Points gap{point.x, point.y - lesser(greater(point.y, all(0)), load(sides.length) * scale)};
        return dots(gap, gap);
    }

    std::span<const Sides> outline;
    Floats scale;

private:
    Points m_axis;
    Floats m_mirror;
    Points m_other;
};

inline constexpr float endless = std::numeric_limits<float>::infinity();
inline constexpr unsigned everyLane = (1U << lanes) - 1;

GRAZE_LANES Points normalsOf(const Sides& sides)
{
    return {load(sides.normalX), load(sides.normalY)};
}

/// What each side gives.
struct SideMeasures {
    Floats gaps;    ///< Along separating axes. The widest counts.
    Floats squares; ///< Of distances between a corner and a side. The least counts, and only with a radius.
};

GRAZE_LANES SideMeasures sidesAndPoint(const PolygonView& polygon, const Sides& sides)
{
    const Points center = along(normalsOf(sides), polygon.toOther(sides));
    return {center.x, polygon.squareTo(sides, center)};
}

GRAZE_LANES SideMeasures polygonAndDisc(const PolygonView& polygon)
{
    SideMeasures best = sidesAndPoint(polygon, polygon.outline.front());
    for (std::size_t i = 1; i < polygon.outline.size(); ++i) {
        const SideMeasures more = sidesAndPoint(polygon, polygon.outline[i]);
        best = {greater(best.gaps, more.gaps), lesser(best.squares, more.squares)};
    }
    return best;
}

/// A box that has a radius has no height.
GRAZE_LANES SideMeasures polygonAndBox(const PolygonView& polygon, const Extent& box, float radius)
{
    const Points axis = polygon.turnBack(all(box.axis));
    const Points half = all(box.half);
    Floats gaps = all(-endless);
    Floats squares = all(endless);
    Points lowest{all(endless), all(endless)};
    Points highest{all(-endless), all(-endless)};
    for (const Sides& sides : polygon.outline) {
        const Points toBox = polygon.toOther(sides);
        const Points center = along(normalsOf(sides), toBox);
        const Points spine = along(normalsOf(sides), axis);
        gaps = greater(gaps, center.x - dots({magnitude(spine.x), magnitude(spine.y)}, half));
        const Points corner = along(axis, toBox);
        lowest = {lesser(lowest.x, corner.x), lesser(lowest.y, corner.y)};
        highest = {greater(highest.x, corner.x), greater(highest.y, corner.y)};
        if (radius > 0) {
            const Points from{mulTake(spine.x, half.x, center.x), mulTake(spine.y, half.x, center.y)};
            const Points to{mulAdd(spine.x, half.x, center.x), mulAdd(spine.y, half.x, center.y)};
            squares = lesser(lesser(squares, squareToBox(corner, half)),
                             lesser(polygon.squareTo(sides, from), polygon.squareTo(sides, to)));
        }
    }
    const Floats edges = leastOfHalves(lowest.x, lowest.y, -highest.x, -highest.y);
    const Floats ofBox = leastOfRows(edges, edges) - _mm256_unpacklo_ps(half.x, half.y);
    return {greater(gaps, ofBox), squares};
}

/// How far the other polygon lies beyond each side.
GRAZE_LANES Floats gapsBeyond(const PolygonView& polygon, const Extent& other)
{
    const Floats scale = all(other.scaleAndMirror[0]);
    const Floats mirror = all(other.scaleAndMirror[1]);
    const Points xAxis{all(other.axis[0]) * scale, all(other.axis[1]) * scale};
    const Points xSeen = polygon.turnBack(xAxis);
    const Points ySeen = polygon.turnBack({-xAxis.y * mirror, xAxis.x * mirror});
    Floats gaps = all(-endless);
    for (const Sides& sides : polygon.outline) {
        const Points normals = normalsOf(sides);
        const Points rise{dots(normals, xSeen), dots(normals, ySeen)};
        Floats lowest = all(endless);
        for (const Sides& corners : other.outline) {
#pragma GCC unroll 4
            for (std::size_t i = 0; i < lanes; i += 2) {
                lowest = lesser(lowest, lesser(dots(rise, {all(corners.x[i]), all(corners.y[i])}),
                                               dots(rise, {all(corners.x[i + 1]), all(corners.y[i + 1])})));
            }
        }
        gaps = greater(gaps, lowest + dots(normals, polygon.toOther(sides)));
    }
    return gaps;
}

/// The first is `Outlined`.
GRAZE_LANES SideMeasures polygonAndOther(const Center& center, const Extent& extent, const Center& otherCenter,
                                         const Extent& other)
{
    const Points offset{all(otherCenter.point[0]) - all(center.point[0]),
                        all(otherCenter.point[1]) - all(center.point[1])};
    const PolygonView polygon(extent, along(all(extent.axis), offset));
    if (otherCenter.form == Disc) {
        return polygonAndDisc(polygon);
    }
    if (otherCenter.form != Outlined) {
        return polygonAndBox(polygon, other, otherCenter.radius);
    }
    const PolygonView second(other, along(all(other.axis), {-offset.x, -offset.y}));
    return {greater(gapsBeyond(polygon, other), gapsBeyond(second, extent)), all(endless)};
}

} // namespace graze::sieve

#endif
