#pragma once

#include "geometry/contact_ways.h"

// The contact is that of the origin with the Minkowski difference. With a line, its nearest side can be found without
// building it, and measured with the very sums that `anyPair` would use. Ties, which rounding decides, are left to
// that.
namespace graze {

inline bool isLine(const Body& body)
{
    return body.kind() == Body::Kind::Capsule || isSegment(body);
}

/// The core of a capsule or a segment, as `Pose::piece` gives it.
struct PosedLine {
    GRAZE_INLINE PosedLine(const PlacedBody& placed, Duo center)
    {
        const Body& body = placed.body();
        const DuoAxes axes(placed.placement());
        const Duo scale(placed.placement().scale());
        if (const Pieces* pieces = body.pieces()) {
            const Corner* corners = pieces->corners.data();
            from = center + axes.turn(corners[0].point) * scale;
            to = center + axes.turn(corners[1].point) * scale;
            normal = timesSign(axes.turn(corners[0].normal), axes.handedness());
        } else {
            const Duo axis = axes.turn(body.axis());
            const Duo reach = axis * (Duo(body.half().x) * scale);
            from = center - reach;
            to = center + reach;
            normal = -quarterTurned(axis);
        }
    }

    [[nodiscard]] GRAZE_INLINE Duo endToward(Duo direction) const
    {
        return ifBelow(sum(direction * quarterTurned(normal)), Duo(0), from, to);
    }

    Duo from;
    Duo to;
    Duo normal; ///< Of the side that starts at `from`. The other side's is its opposite.
};

/// A side of the difference.
struct SeenSide {
    Duo fromStart; ///< To the origin.
    Duo fromEnd;
    Duo normal;
};

/// The side with this normal. `fromCorner(direction)` leads from the difference's farthest corner in a direction to the
/// origin. Leaning a little each way finds the side's two ends, also where two parallel sides are joined.
template <class FromCorner>
GRAZE_INLINE SeenSide sideFacing(Duo normal, const FromCorner& fromCorner)
{
    const Duo lean = quarterTurned(normal) * Duo(1e-9);
    return {fromCorner(normal - lean), fromCorner(normal + lean), normal};
}

inline bool isSame(Duo a, Duo b)
{
    return lanesBelow(Duo(0), magnitude(a - b)) == 0;
}

/// A length that is far more than the rounding of lengths up to `size`.
inline Duo clearFor(Duo size)
{
    return size * Duo(1e-6) + Duo(1e-7);
}

/// A pair of which one or both are lines, measured from a's origin.
class LinePair {
public:
    GRAZE_INLINE LinePair(const PlacedBody& a, const PlacedBody& b, double margin, double sign)
        : offset(offsetBetween(a, b)), m_a(a), m_b(b), m_margin(margin), m_sign(sign),
          m_radius(scaledRadius(a) + scaledRadius(b))
    {
        const auto halfOf = [](const PlacedBody& body) { return body.body().half() * Duo(body.placement().scale()); };
        clear = clearFor(sum(magnitude(offset) + (halfOf(a) + halfOf(b))));
    }

    [[nodiscard]] std::optional<Contact> slowly() const { return anyPair(m_a, m_b, m_margin, m_sign); }

    [[nodiscard]] GRAZE_INLINE bool isBeyondMargin(Duo height) const
    {
        return (height - clear).x() > m_radius + m_margin;
    }

    /// Of a difference that is symmetric about its center: whether the side is clearly nearer than its opposite.
    [[nodiscard]] GRAZE_INLINE bool isOffCenter(Duo normal) const
    {
        return lanesBelow(clear, magnitude(sum(offset * normal))) != 0;
    }

    [[nodiscard]] GRAZE_INLINE bool isFarBeyondMargin(Duo square) const
    {
        return isFarBeyond(square.x(), m_radius, m_margin);
    }

    /// From the contact of the cores. `toB` is -1 if the normal leads to a.
    [[nodiscard]] GRAZE_INLINE std::optional<Contact> answer(Duo separation, Duo normal, double toB) const
    {
        return contactIfWithin(separation.x() - m_radius, normal, m_margin, m_sign * toB);
    }

    /// The nearest point is on the side that the origin lies farthest beyond.
    [[nodiscard]] GRAZE_INLINE std::optional<Contact> contactOn(const SeenSide& side, double toB) const
    {
        const Duo height = sum(side.fromStart * side.normal);
        const Duo along = quarterTurned(side.normal);
        const Duo past = sums(side.fromStart * -along, side.fromEnd * along); // Before the start, and after the end.
        const Duo cornered = lesser(height, greatest(past));                  // Above 0 where a corner is nearest.
        if (lanesBelow(clear, magnitude(cornered)) == 0) {
            return slowly();
        }
        const Duo corner = ifBelow(ys(past, past), xs(past, past), side.fromStart, side.fromEnd);
        const Duo distance = root(greater(sum(corner * corner), Duo(negligible)));
        return answer(ifBelow(clear, cornered, distance, height),
                      ifBelow(clear, cornered, corner / distance, side.normal), toB);
    }

    Duo offset;
    Duo clear;

private:
    const PlacedBody& m_a;
    const PlacedBody& m_b;
    double m_margin;
    double m_sign;
    double m_radius;
};

} // namespace graze
