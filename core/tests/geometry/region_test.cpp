#include "geometry/reference.h"

#include <gtest/gtest.h>

namespace graze::test {

namespace {

using std::numbers::pi;

/// A point on the edge, and the outward direction there.
std::pair<Vec2, Vec2> pointOnEdge(const Edge& edge, double part)
{
    if (edge.radius > 0) {
        const Vec2 spoke = rotated(edge.from - edge.center, edge.sweep * part);
        return {edge.center + spoke, spoke / edge.radius};
    }
    return {edge.from + (edge.to - edge.from) * part, unitOr(perpendicular(edge.from - edge.to), {})};
}

double areaOfLoop(const std::vector<Edge>& loop)
{
    double area = 0;
    for (const Edge& edge : loop) {
        const double angle = toRadians(edge.sweep);
        area += (cross(edge.from, edge.to) + edge.radius * edge.radius * (angle - std::sin(angle))) / 2;
    }
    return area;
}

double outlineLength(const Region& region)
{
    double total = 0;
    for (const std::vector<Edge>& loop : region.pieces) {
        for (const Edge& edge : loop) {
            if (!edge.seam) {
                total += edge.radius > 0 ? edge.radius * toRadians(edge.sweep) : length(edge.to - edge.from);
            }
        }
    }
    return total;
}

/// Adds up what both cover on many thin rows.
double areaByRows(const Trial& t, int rows)
{
    const double top = std::max(bounds(t.a).top, bounds(t.b).top);
    const double step = std::max(std::min(bounds(t.a).bottom, bounds(t.b).bottom) - top, 0.0) / rows;
    std::vector<Interval> ofA;
    std::vector<Interval> ofB;
    double area = 0;
    for (int row = 0; row < rows; ++row) {
        coveredAt(t.a, top + (row + 0.5) * step, ofA);
        coveredAt(t.b, top + (row + 0.5) * step, ofB);
        for (const Interval a : ofA) {
            for (const Interval b : ofB) {
                area += step * std::max(std::min(a.end, b.end) - std::max(a.start, b.start), 0.0);
            }
        }
    }
    return area;
}

} // namespace

TEST(Region, MatchesValuesWorkedOnPaper)
{
    EXPECT_EQ(overlap(Rect{0, 0, 30, 70}, Rect{23, 59, 30, 30}).area, 77);
    EXPECT_NEAR(overlap(Rect{0, 0, 10, 10}, Circle{{10, 10}, 4}).area, 4 * pi, 1e-12);
    EXPECT_NEAR(overlap(Rect{0, 0, 10, 10}, Circle{{5, 5}, 5}).area, 25 * pi, 1e-12);
    EXPECT_NEAR(overlap(Rect{0, 0, 6, 8}, Circle{{3, 4}, 5}).area, 48, 1e-12);
    EXPECT_NEAR(overlap(Capsule{{-9, 0}, {9, 0}, 1}, Capsule{{0, -9}, {0, 9}, 2}).area, 8, 1e-12);

    const Region lens = overlap(Circle{{0, 0}, 1}, Circle{{1, 0}, 1});
    EXPECT_NEAR(lens.area, 2 * pi / 3 - std::sqrt(3) / 2, 1e-12);
    EXPECT_NEAR(outlineLength(lens), 4 * pi / 3, 1e-12);
}

TEST(Region, ACircleInsideIsOneWholeArc)
{
    const Region region = overlap(Circle{{0, 0}, 10}, Circle{{3, 4}, 5});
    ASSERT_EQ(region.pieces.size(), 1U);
    ASSERT_EQ(region.pieces[0].size(), 1U);
    EXPECT_EQ(region.pieces[0][0].center, (Vec2{3, 4}));
    EXPECT_EQ(region.pieces[0][0].sweep, 360);
}

TEST(Region, ShapesThatOnlyTouchShareNothing)
{
    EXPECT_TRUE(overlap(Rect{0, 0, 10, 10}, Rect{10, 2, 10, 10}).pieces.empty());
    EXPECT_TRUE(overlap(Rect{0, 0, 10, 10}, Circle{{13, 14}, 5}).pieces.empty());
    EXPECT_TRUE(overlap(Circle{{0, 0}, 2}, Circle{{3, 4}, 3}).pieces.empty());
}

TEST(Region, AHugeCircleCutsLikeALine)
{
    const Circle planet{{0, 5e6}, 5e6};
    EXPECT_NEAR(overlap(planet, Rect{-1, -1, 2, 2}).area, 2 - 1 / 1.5e7, 1e-8);
    EXPECT_NEAR(overlap(planet, Circle{{0, 0}, 1}).area, pi / 2 - 1 / 1.5e7, 1e-6);
}

TEST(RegionProperty, AShapeOverlapsItselfAndItsSurroundingsWholly)
{
    forEachTrial(10, [](const Trial& t, RandomShapes&) {
        const Region withItself = overlap(t.a, t.a);
        const Region withDisc = overlap(t.shapeA, Circle{{}, 500});
        ASSERT_NEAR(withItself.area, t.figureA.area(), 1e-8);
        ASSERT_NEAR(withDisc.area, t.figureA.area(), 1e-8);
        ASSERT_NEAR(outlineLength(withItself), outlineLength(withDisc), 1e-4);
    });
}

TEST(RegionProperty, AreaAgreesWithSampling)
{
    forEachTrial(8, [](const Trial& t, RandomShapes&) {
        constexpr int rows = 500;
        const Box box = bounds(t.a);
        ASSERT_NEAR(overlapArea(t.a, t.b), areaByRows(t, rows), 4 * box.width() * box.height() / rows);
    });
}

TEST(RegionProperty, TrianglesShareAsMuchAsTheirPolygon)
{
    forEachTrial(20, [](const Trial& t, RandomShapes& random) {
        const Polygon polygon = t.figureB.radius > 0 ? random.star(6, 30) : Polygon{t.figureB.points};
        double sum = 0;
        for (const Polygon& triangle : convexPieces(polygon, 3)) {
            sum += overlap(triangle, t.shapeA).area;
        }
        ASSERT_NEAR(overlap(t.shapeA, polygon).area, sum, 1e-8);
        ASSERT_NEAR(overlapArea(t.a, t.b), overlapArea(t.b, t.a), 1e-8);
    });
}

TEST(RegionProperty, LoopsCloseAndOnlySeamsRunInside)
{
    forEachTrial(20, [](const Trial& t, RandomShapes&) {
        const auto distanceTo = [&](Vec2 point) {
            return std::max(t.figureA.distanceTo(point), t.figureB.distanceTo(point));
        };
        const Region region = overlap(t.a, t.b);
        double area = 0;
        for (const std::vector<Edge>& loop : region.pieces) {
            area += areaOfLoop(loop);
            Vec2 pen = loop.back().to;
            for (const Edge& edge : loop) {
                ASSERT_EQ(edge.from, pen);
                pen = edge.to;
                ASSERT_LT(length(pointOnEdge(edge, 1).first - edge.to), 1e-8);
                const auto [point, outward] = pointOnEdge(edge, 0.4321);
                if (!edge.seam) {
                    ASSERT_NEAR(distanceTo(point), 0, 1e-9);
                } else if (length(edge.to - edge.from) > 1e-3) {
                    ASSERT_LT(distanceTo(point + outward * 1e-11), 0);
                }
            }
        }
        ASSERT_NEAR(area, region.area, 1e-8);
        ASSERT_EQ(overlapArea(t.a, t.b), region.area);
    });
}

} // namespace graze::test
