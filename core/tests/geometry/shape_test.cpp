#include "geometry/outline.h"
#include "geometry/reference.h"

#include <gtest/gtest.h>

#include <random>

namespace graze::test {

namespace {

using Fault = PolygonFault::Kind;

void expectFault(const Polygon& polygon, Fault kind, Vec2 where)
{
    const std::optional<PolygonFault> fault = faultOf(polygon);
    ASSERT_TRUE(fault);
    EXPECT_EQ(fault->kind, kind);
    EXPECT_EQ(fault->where, where);
}

void expectTiling(const Polygon& polygon, int maxVertices)
{
    double area = 0;
    for (const Polygon& piece : convexPieces(polygon, maxVertices)) {
        ASSERT_TRUE(isConvexOutline(piece.points));
        ASSERT_TRUE(maxVertices == 0 || static_cast<int>(piece.points.size()) <= maxVertices);
        area += Figure(piece).area();
    }
    ASSERT_NEAR(area, Figure(polygon).area(), 1e-9 * (1 + area));
}

/// A corridor one unit wide that winds outward, so that its only ears are at its two ends.
Polygon spiral(int count)
{
    Polygon polygon;
    polygon.points.resize(count);
    for (int i = 0; i < count / 2; ++i) {
        polygon.points[i] = directionOf(20.0 * i) * (10 + i);
        polygon.points[count - 1 - i] = directionOf(20.0 * i) * (11 + i);
    }
    return polygon;
}

} // namespace

TEST(Placement, QuarterTurnsAreExact)
{
    EXPECT_EQ(Placement({100, 200}, {5, 5}, 2, 90, false, false).toWorld({10, 5}), (Vec2{110, 220}));
    EXPECT_EQ(Placement({100, 200}, {5, 5}, 2, -630, true, false).toWorld({10, 5}), (Vec2{110, 200}));
    EXPECT_EQ(placed(Rect{0, 0, 10, 4}, Placement({}, {}, 2, 0, true, false)), Shape(Rect{-20, 0, 20, 8}));
    EXPECT_EQ(bounds(placed(Rect{0, 0, 10, 4}, Placement({}, {}, 1, 270, false, true))), (Box{-4, -10, 0, 0}));
}

TEST(Shape, CentroidIsTheCenterOfArea)
{
    const Polygon ell{{{0, 0}, {2, 0}, {2, 4}, {4, 4}, {6, 4}, {6, 6}, {0, 6}}};
    const Vec2 far{9e6, 9e6};
    EXPECT_LT(length(centroid(ell) - Vec2{2.2, 3.8}), 1e-12);
    EXPECT_LT(length(centroid(translated(ell, far)) - far - Vec2{2.2, 3.8}), 1e-8);
    EXPECT_EQ(centroid(Capsule{{0, 0}, {4, 6}, 1}), (Vec2{2, 3}));
}

TEST(ShapeProperty, PlacedBodiesAgreeWithPlacedShapes)
{
    forEachTrial(10, [](const Trial& t, RandomShapes&) {
        const Box body = bounds(t.a);
        const Box shape = bounds(t.shapeA);
        ASSERT_LT(length(Vec2{body.left - shape.left, body.top - shape.top}), 1e-10);
        ASSERT_LT(length(Vec2{body.right - shape.right, body.bottom - shape.bottom}), 1e-10);
        ASSERT_LT(length(t.a.centroid() - centroid(t.shapeA)), 1e-6);
    });
}

TEST(ShapeProperty, PointsInsideAndOnTheEdgeAreCovered)
{
    forEachTrial(4, [](const Trial& t, RandomShapes& random) {
        std::vector<Vec2> points = t.figureA.points;
        for (int i = 0; i < 100; ++i) {
            points.push_back(i % 2 == 0 ? random.gridPoint(-6, 24) / 2 : random.point(-20, 60));
        }
        std::vector<Interval> row;
        for (const Vec2 point : points) {
            const bool inside = t.figureA.distanceTo(point) <= edgeTolerance;
            coveredAt(t.a, point.y, row);
            const auto holds = [&](Interval range) { return range.start <= point.x && point.x <= range.end; };
            ASSERT_EQ(std::count_if(row.begin(), row.end(), holds), inside ? 1 : 0);
            ASSERT_EQ(contains(t.a, point), inside);
            ASSERT_EQ(contains(t.shapeA, point), inside);
        }
    });
}

TEST(Polygon, TurnsAreExact)
{
    for (int step = -3; step <= 3; ++step) {
        EXPECT_EQ(turnOf({12, 12}, {24, 24}, {0.5, 0.5 + step * 0x1p-53}), (step > 0) - (step < 0));
    }
    // Whole numbers that fill a double, so that every product is rounded.
    std::mt19937_64 random(1);
    const auto whole = [&](int bits) { return static_cast<double>(random() >> (64 - bits)) + 1; };
    for (int round = 0; round < 3000; ++round) {
        const Vec2 start{0x1p52 + whole(51), 0x1p52 + whole(51)};
        const Vec2 along{whole(49), whole(49)};
        const int aside = round % 3 - 1;
        ASSERT_EQ(turnOf(start, start + along, start + along * 3 + Vec2{0, double(aside)}), aside);
    }
}

TEST(Polygon, FaultsAreNamedAndLocated)
{
    expectFault({}, Fault::NoArea, {});
    expectFault({{{1, 2}, {1, 2}, {1, 2}}}, Fault::NoArea, {1, 2});
    expectFault({{{0.1, 0.3}, {0.7, 2.1}, {0.3, 0.9}, {0.9, 2.7}}}, Fault::NoArea, {0.1, 0.3});
    expectFault({{{0, 0}, {10, 10}, {10, 0}, {0, 10}}}, Fault::CrossesItself, {5, 5});
    expectFault({{{0, 0}, {5, 5}, {10, 12}, {10, 0}, {5, 5}, {0, 12}}}, Fault::CrossesItself, {5, 5});
    expectFault({{{0, 0}, {9, 0}, {9, 9}, {9, 0}}}, Fault::NoArea, {0, 0});
    expectFault({{{3, 4}, {3, 4}}, true}, Fault::NoArea, {3, 4});
}

TEST(Polygon, RepeatedAndCollinearPointsAreFine)
{
    const Polygon square{{{5, 0}, {5, 0}, {10, 0}, {10, 0}, {10, 10}, {0, 10}, {0, 3}, {0, 0}, {2, 0}, {5, 1e-15}}};
    EXPECT_FALSE(faultOf(square));
    EXPECT_EQ(outlineOf(square).size(), 4U);
    EXPECT_EQ(Body(square).kind(), Body::Kind::Convex);
}

TEST(PolygonProperty, PiecesAreConvexAndTile)
{
    forEachTrial(10, [](const Trial& t, RandomShapes&) {
        if (const auto* polygon = std::get_if<Polygon>(&t.shapeA)) {
            ASSERT_FALSE(faultOf(*polygon));
            for (const int maxVertices : {0, 3, 8}) {
                expectTiling(*polygon, maxVertices);
            }
        }
    });
}

TEST(PolygonProperty, OnlyASimpleOutlinePasses)
{
    RandomShapes random(3);
    for (int round = 0; round < 3000; ++round) {
        Polygon polygon;
        polygon.points.resize(random.whole(4, 7));
        std::generate(polygon.points.begin(), polygon.points.end(), [&] { return random.point(0, 10); });
        const std::size_t count = polygon.points.size();
        const auto side = [&](std::size_t i) {
            return Figure(Capsule{polygon.points[i], polygon.points[(i + 1) % count], 1e-30});
        };
        bool crosses = false;
        for (std::size_t i = 0; i < count; ++i) {
            for (std::size_t j = i + 2; j < count - (i == 0 ? 1 : 0); ++j) {
                crosses = crosses || bruteGap(side(i), side(j)) < 0;
            }
        }
        ASSERT_EQ(faultOf(polygon).has_value(), crosses) << round;
        // The editor may ask about a polygon before it has been checked.
        ASSERT_NEAR(length(collide(polygon, Circle{{5, 5}, 2}).normal), 1, 1e-9);
    }
}

TEST(Polygon, TheLargestAllowedCutAndCollide)
{
    RandomShapes random(4);
    for (const Polygon& polygon :
         {spiral(4096), random.star(4096, 500), random.convex(4096, 500), random.skyline(2047)}) {
        ASSERT_FALSE(faultOf(polygon));
        expectTiling(polygon, 0);
        const Vec2 corner = polygon.points[1000];
        for (const Shape& other : {Shape(Circle{corner, 20}), translated(random.star(9, 60), corner - Vec2{30, 30})}) {
            const Contact contact = collide(polygon, other);
            ASSERT_EQ(contact.relation(), Relation::Overlapping);
            EXPECT_NEAR(bruteGap(Figure(polygon), Figure(other), contact.normal * -contact.separation), 0, 1e-8);
        }
    }
}

} // namespace graze::test
