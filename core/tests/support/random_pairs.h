#pragma once

#include "support/random_shapes.h"

#include <graze/body.h>

namespace graze::test {

/// Any shape, with more segments and small convex polygons than `RandomShapes::shape` gives. On the grid, sides are
/// often parallel, and touches exact.
inline Shape pairShape(RandomShapes& random, bool onGrid)
{
    switch (random.whole(0, 5)) {
    case 0: {
        const Vec2 from = onGrid ? random.gridPoint(0, 4) : random.point(0, 20);
        const Vec2 along = onGrid ? Vec2{2.0 * random.whole(1, 2), 2.0 * random.whole(-2, 2)} : random.point(1, 30);
        return Polygon{{from, from + along}, true};
    }
    case 1:
        return onGrid ? Polygon{{{2, 0}, {6, 0}, {8, 2}, {8, 6}, {6, 8}, {2, 8}, {0, 6}, {0, 2}}}
                      : random.convex(random.whole(3, 9), 40);
    default: return onGrid ? random.gridShape() : random.shape();
    }
}

inline Placement pairPlacement(RandomShapes& random, bool onGrid, Vec2 near)
{
    return onGrid ? random.gridPlacement(near + random.gridPoint(-4, 4))
                  : random.placement(near + random.point(-20, 20));
}

/// `b`, moved until it touches `a`, or nearly: by anything from the rounding of doubles to that of floats far out.
inline PlacedBody onTheVerge(RandomShapes& random, const PlacedBody& a, const PlacedBody& b)
{
    const Contact contact = collide(a, b);
    const double off = random.coin() ? 0 : random.real(-1, 1) * std::pow(10, random.real(-13, 0));
    return b.moved(contact.normal * (off - contact.separation - (random.coin() ? touchDepth : 0)));
}

} // namespace graze::test
