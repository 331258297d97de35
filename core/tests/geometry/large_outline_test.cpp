#include "geometry/concave.h"
#include "geometry/outline.h"
#include "geometry/reference.h"
#include "geometry/slabs.h"

#include <gtest/gtest.h>

namespace graze::test {

namespace {

/// Round, with a few bays. Without them it is convex.
Polygon wavyOutline(RandomShapes& random, int count, double bays)
{
    const double phase = random.real(0, 360);
    const int waves = random.whole(2, 4);
    Polygon polygon;
    polygon.points.reserve(count);
    for (int i = 0; i < count; ++i) {
        const double angle = 360.0 * i / count;
        polygon.points.push_back(Vec2{20, 20} +
                                 directionOf(angle) * (16 + bays * directionOf(waves * angle + phase).x));
    }
    return polygon;
}

Polygon randomWalk(RandomShapes& random, int count, bool onGrid)
{
    Polygon walk{{{10, 10}}, true};
    walk.points.reserve(count + 1);
    for (int i = 0; i < count; ++i) {
        walk.points.push_back(walk.points.back() + (onGrid ? random.gridPoint(-2, 2) : random.point(-3, 3)));
    }
    return walk;
}

/// A ring whose outline touches itself along the cut that leads to its hole.
Polygon ringWithCut(RandomShapes& random)
{
    Polygon ring = wavyOutline(random, 24, 3);
    const Polygon hole = wavyOutline(random, 24, 3);
    ring.points.push_back(ring.points.front());
    for (int i = 24; i >= 0; --i) {
        ring.points.push_back(Vec2{20, 20} + (hole.points[i % 24] - Vec2{20, 20}) * 0.6);
    }
    return ring;
}

/// Most have enough points for chains. On the grid, sides are often shared and fits exact.
Shape shapeWithManySides(RandomShapes& random, bool onGrid)
{
    const int count = random.whole(34, 60);
    switch (random.whole(0, onGrid ? 3 : 7)) {
    case 0: return onGrid ? random.gridShape() : random.shape(random.real(5, 40));
    case 1: return randomWalk(random, count, onGrid);
    case 2:
    case 3: return random.skyline(22);
    case 4: return random.star(count, 40, random.real(0.2, 0.95));
    case 5: return ringWithCut(random);
    default: return wavyOutline(random, count, random.real(0, 5));
    }
}

void expectTheSameDepthBothWays(const Trial& t)
{
    const PosedPair pair(t.a, t.b);
    const PieceContact start = closestPieces(pair);
    if (start.contact.separation >= -2 * pair.slack()) {
        return;
    }
    const Contact found = exitByFrontier(pair, start, unbounded);
    ASSERT_NEAR(found.separation, exitByRims(pair, start, unbounded).separation, 1e-9);
    ASSERT_FALSE(overlaps(t.a, t.b.moved(found.normal * -found.separation)));
}

} // namespace

TEST(LargeOutline, TheFrontierFindsTheDepthThatTheRimsDoForSmallShapes)
{
    forEachTrial(10, [](const Trial& t, RandomShapes&) { expectTheSameDepthBothWays(t); });
}

TEST(LargeOutline, CrossingChainsHideNoWayOut)
{
    RandomShapes random(1);
    for (int round = 0; round < roundsOf(400) && !HasFailure(); ++round) {
        const bool onGrid = round % 2 == 0;
        const Placement turn({}, {}, 1, random.coin() ? 0 : random.real(0, 360), false, false);
        const auto shape = [&] {
            const Shape made = shapeWithManySides(random, onGrid);
            return onGrid ? placed(made, random.gridPlacement(random.gridPoint(-6, 6), 22)) : made;
        };
        const auto placement = [&] { return onGrid ? turn : random.placement(random.point(-15, 15)); };
        SCOPED_TRACE(round);
        expectTheSameDepthBothWays({shape(), placement(), shape(), placement()});
    }
}

TEST(LargeOutline, ACombLeavesAnotherAlongTeethThatFitExactly)
{
    Polygon comb{{{200, 30}, {0, 30}}};
    for (int x = 0; x < 200; x += 2) {
        comb.points.insert(comb.points.end(), {{1.0 * x, 0}, {x + 1.0, 0}, {x + 1.0, 20}, {x + 2.0, 20}});
    }
    const Body body(comb);
    const PlacedBody upsideDown(body, Placement({1, 23}, {}, 1, 0, false, true));
    const Contact contact = collide({body, {}}, upsideDown);
    EXPECT_EQ(contact.separation, -3);
    EXPECT_EQ(contact.normal, (Vec2{0, -1}));
}

TEST(LargeOutline, BodiesOfTheSameOneShareItsPieces)
{
    RandomShapes random(6);
    Polygon polygon = random.star(200, 40);
    const Body body(polygon);
    EXPECT_EQ(Body(polygon).pieces(), body.pieces());
    polygon.open = true;
    EXPECT_TRUE(isPolyline(Body(polygon)));
}

TEST(LargeOutline, GapsAgreeWithBruteForceAndTheVerdictWithTheDepth)
{
    RandomShapes random(2);
    for (int round = 0; round < roundsOf(30); ++round) {
        const Trial t(random.star(140, 40, 0.5), random.placement({}),
                      round % 2 == 0 ? wavyOutline(random, 140, 4) : randomWalk(random, 140, false),
                      random.placement(random.point(-60, 60)));
        const Contact contact = collide(t.a, t.b);
        ASSERT_NEAR(std::max(bruteGap(t.figureA, t.figureB), 0.0), std::max(contact.separation, 0.0), 1e-9) << round;
        for (const double depth : {0.0, 5e-7, touchDepth, 2e-6}) {
            const PlacedBody b = t.b.moved(contact.normal * (-contact.separation - depth));
            ASSERT_EQ(overlaps(t.a, b), collide(t.a, b).relation() == Relation::Overlapping) << round;
        }
    }
}

TEST(LargeOutline, TrapezoidsGiveTheAreaAndTheOutlineOfTheOverlap)
{
    RandomShapes random(3);
    int byTrapezoids = 0;
    for (int round = 0; round < roundsOf(12); ++round) {
        const Polygon first = wavyOutline(random, 400, round % 2 == 0 ? 0 : 4);
        const Placement placement = random.placement({});
        const bool same = round % 3 == 0;
        const Trial t(first, placement, same ? first : wavyOutline(random, 300, round % 4),
                      same ? placement : random.placement(random.point(-5, 5)));
        byTrapezoids += forEachTrapezoidPair({t.a, t.b}, [](auto, auto) {}) ? 1 : 0;
        double area = 0;
        for (const Polygon& piece : convexPieces(std::get<Polygon>(t.shapeB), 16)) {
            const Body body(piece);
            area += overlapArea(t.a, {body, {}});
        }
        const Region region = overlap(t.a, t.b);
        ASSERT_NEAR(region.area, area, 1e-8) << round;
        double withinOutline = 0;
        for (const std::vector<Edge>& piece : region.pieces) {
            for (const Edge& edge : piece) {
                withinOutline += edge.seam ? 0 : cross(edge.from, edge.to) / 2;
            }
        }
        ASSERT_NEAR(withinOutline, area, 1e-6) << round;
    }
    EXPECT_EQ(byTrapezoids, roundsOf(12));
}

TEST(LargeOutline, ConvexOnesListEachAxisOnceWithItsTrueShadows)
{
    RandomShapes random(4);
    const Trial t(wavyOutline(random, 200, 0), random.placement({}), random.convex(150, 40), random.placement({5, 5}));
    const AxisTrial trial = tryAxes(t.a, t.b);
    EXPECT_EQ(trial.axes.size(), 100U + 150U);
    for (const Shadows& axis : trial.axes) {
        for (const auto& [figure, found] : {std::pair(&t.figureA, axis.a), std::pair(&t.figureB, axis.b)}) {
            const auto along = [&](Vec2 point) { return dot(point - trial.origin, axis.direction); };
            ASSERT_NEAR(found.start, along(std::ranges::min(figure->points, {}, along)), 1e-9);
            ASSERT_NEAR(found.end, along(std::ranges::max(figure->points, {}, along)), 1e-9);
        }
    }
}

TEST(LargeOutline, ItMeetsItselfExactlyWhereSomeTwoSidesDo)
{
    RandomShapes random(5);
    for (int round = 0; round < roundsOf(300); ++round) {
        std::vector<Vec2> points = outlineOf(round % 2 == 0 ? random.star(70, 40) : random.skyline(30));
        const std::size_t count = points.size();
        Vec2& moved = points[random.whole(0, int(count) - 1)];
        moved = moved + random.gridPoint(-1, 1);
        bool found = false;
        for (std::size_t i = 0; i < count; ++i) {
            found = found || turnOf(points[i], points[(i + 1) % count], points[(i + 2) % count]) == 0;
            for (std::size_t j = i + 2; j < count - (i == 0 ? 1 : 0); ++j) {
                const std::array one{points[i], points[i + 1]};
                const std::array other{points[j], points[(j + 1) % count]};
                found = found || (meets(boundsOfPoints(one), boundsOfPoints(other)) &&
                                  meetingOf(one[0], one[1], other[0], other[1]));
            }
        }
        ASSERT_EQ(selfMeetingOf(points).has_value(), found) << round;
    }
}

} // namespace graze::test
