#include "geometry/reference.h"

#include <gtest/gtest.h>

namespace graze::test {

namespace {

Polygon lineThrough(std::vector<Vec2> points)
{
    return {std::move(points), true};
}

Polygon randomLine(RandomShapes& random, bool onGrid)
{
    Polygon line{.open = true};
    while (faultOf(line)) {
        line.points.resize(random.whole(2, 6));
        std::ranges::generate(line.points, [&] { return onGrid ? random.gridPoint(0, 4) * 2 : random.point(0, 40); });
    }
    return line;
}

/// A polyline against each kind of shape and against its own kind, in either order: anywhere, and on the grid.
void forEachLineTrial(int rounds, const std::function<void(const Trial&, RandomShapes&)>& check)
{
    RandomShapes random(rounds);
    for (int round = 0; round < roundsOf(rounds) && !testing::Test::HasFailure(); ++round) {
        const bool onGrid = random.coin();
        const Placement turn({}, {}, 1, random.coin() ? 0 : random.real(0, 360), false, false);
        const auto placement = [&] { return onGrid ? turn : random.placement(random.point(-15, 15)); };
        Shape a = randomLine(random, onGrid);
        Shape b = random.whole(0, 2) == 0 ? randomLine(random, onGrid) : onGrid ? random.gridShape() : random.shape();
        if (random.coin()) {
            std::swap(a, b);
        }
        const Trial trial{a, placement(), b, placement()};
        check(trial, random);
        EXPECT_FALSE(testing::Test::HasFailure()) << describe(trial.figureA) << '\n' << describe(trial.figureB);
    }
}

void expectParting(const Shape& a, const Shape& b, double separation, Vec2 normal)
{
    const Contact contact = collide(a, b);
    EXPECT_NEAR(contact.separation, separation, 1e-9);
    EXPECT_LT(length(contact.normal - normal), 1e-9);
}

} // namespace

TEST(Polyline, MatchesValuesWorkedOnPaper)
{
    const Polygon cup = lineThrough({{0, 0}, {0, 30}, {20, 30}, {20, 0}});
    expectParting(cup, Circle{{10, 24}, 4}, 2, {0, -1});
    expectParting(cup, Rect{6, 22, 8, 11}, -3, {0, -1});
    expectParting(cup, Rect{0, 5, 20, 27}, -2, {0, -1});
    expectParting(lineThrough({{0, 0}, {10, 0}}), lineThrough({{13, 0}, {20, 0}}), 3, {1, 0});
    expectParting(lineThrough({{0, 0}, {10, 0}}), lineThrough({{5, -1}, {5, 9}}), -1, {0, 1});
    EXPECT_EQ(centroid(cup), (Vec2{10, 18.75}));
    EXPECT_TRUE(contains(cup, {7, 30}));
    EXPECT_FALSE(contains(cup, {10, 10}));
    EXPECT_FALSE(contains(cup, {10, 0}));
    EXPECT_EQ(piecesOf(cup, 3), std::vector<Shape>{cup});
}

TEST(Polyline, AnotherDoesNotSlipThroughAJoint)
{
    const Polygon level = lineThrough({{-50, 0}, {50, 0}});
    expectParting(lineThrough({{0, -3}, {4, 0}, {2, 9}}), level, -3, {0, -1});
    expectParting(lineThrough({{0, -9}, {0, 0}, {6, 0}, {6, 2}}), level, -2, {0, 1});
    EXPECT_EQ(collide(lineThrough({{0, -9}, {4, 0}, {8, -9}}), level).relation(), Relation::Touching);
}

TEST(Polyline, DoesNotSlipAlongASeamOfAPolygon)
{
    const Polygon tee{{{0, 0}, {60, 0}, {60, 10}, {40, 10}, {40, 50}, {20, 50}, {20, 10}, {0, 10}}};
    const Polygon dart{{{0, 0}, {40, -30}, {25, 0}, {40, 30}}};
    for (int rotation = 0; rotation < 360; rotation += 15) {
        const Placement turn({}, {}, 1, rotation, false, false);
        const auto depthIn = [&](const Polygon& solid, Vec2 from, Vec2 to) {
            return -collide(placed(solid, turn), placed(lineThrough({from, to}), turn)).separation;
        };
        EXPECT_NEAR(depthIn(tee, {29, 10}, {31, 10}), 10, 1e-9);
        EXPECT_NEAR(depthIn(dart, {10, 0}, {12, 0}), 7.2, 1e-9);
    }
}

TEST(Polyline, StopsABulletAndLetsABoxThroughAGapOfItsSize)
{
    const Body shaft(lineThrough({{0, 0}, {0, 30}, {20, 30}, {20, 0}}));
    const Body box(Rect{0, -20, 20, 10});
    const Body bullet(Circle{{-50, 10}, 1});
    EXPECT_NEAR(firstOverlap({shaft, {}}, {box, {}}, {0, 100}).value_or(Impact{}).time, 0.4, 1e-7);
    EXPECT_NEAR(firstOverlap({shaft, {}}, {bullet, {}}, {1000, 0}).value_or(Impact{}).time, 0.049, 1e-7);
}

TEST(PolylineProperty, GapAndVerdictAgreeWithBruteForce)
{
    forEachLineTrial(3000, [](const Trial& t, RandomShapes&) {
        const Contact contact = collide(t.a, t.b);
        const double gap = bruteGap(t.figureA, t.figureB);
        ASSERT_NEAR(length(contact.normal), 1, 1e-12);
        ASSERT_EQ(overlaps(t.a, t.b), contact.relation() == Relation::Overlapping);
        ASSERT_NEAR(collide(t.b, t.a).separation, contact.separation, 1e-5);
        ASSERT_EQ(overlapArea(t.a, t.b), 0);
        const Region region = overlap(t.a, t.b);
        ASSERT_EQ(!region.pieces.empty(), overlaps(t.a, t.b));
        for (const std::vector<Edge>& loop : region.pieces) {
            ASSERT_LT(std::max(t.figureA.distanceTo(loop[0].from), t.figureB.distanceTo(loop[0].to)), 1e-8);
        }
        ASSERT_FALSE(tryAxes(t.a, t.b).axes.empty());
        if (gap > 1e-9) {
            ASSERT_NEAR(contact.separation, gap, 1e-9);
            const auto [onA, onB] = nearestPoints(t.a, t.b);
            ASSERT_NEAR(t.figureA.distanceTo(onA), 0, 1e-8);
            ASSERT_NEAR(t.figureB.distanceTo(onB), 0, 1e-8);
        } else {
            ASSERT_LE(contact.separation, gap < -1e-5 ? -touchDepth : 1e-8);
        }
    });
}

TEST(PolylineProperty, MovingByTheDepthFreesAndNothingShorterDoes)
{
    forEachLineTrial(800, [](const Trial& t, RandomShapes& random) {
        const Contact contact = collide(t.a, t.b);
        const double depth = std::max(-contact.separation, 0.0);
        const Vec2 way = contact.normal * depth;
        ASSERT_GE(bruteGap(t.figureA, t.figureB, way), -1e-8);
        ASSERT_FALSE(overlaps(t.a, t.b.moved(way)));
        for (int i = 0; i < 20 && depth > 1e-3; ++i) {
            ASSERT_LT(bruteGap(t.figureA, t.figureB, directionOf(random.real(0, 360)) * (depth - 1e-4)), 0);
        }
        // Two that cross at a joint have no gap either, but then no small move parts them.
        bool parts = !(t.figureA.open && t.figureB.open);
        for (int step = 0; step < 36000 && !parts; ++step) {
            parts = bruteGap(t.figureA, t.figureB, way + directionOf(step * 137.51) * 1e-3) > 1e-9;
        }
        ASSERT_TRUE(parts);
    });
}

TEST(PolylineProperty, ASweepFindsTheFirstOverlap)
{
    forEachLineTrial(600, [](const Trial& t, RandomShapes& random) {
        const Vec2 start = random.gridPoint(-20, 20);
        const Vec2 move = start * -2;
        const PlacedBody b = t.b.moved(start);
        const std::optional<Impact> impact = firstOverlap(t.a, b, move);
        const double end = impact ? impact->time : 1;
        for (int step = 0; step < 30 && end > 0; ++step) {
            ASSERT_GT(bruteGap(t.figureA, t.figureB, start + move * (end * step / 30)), -1e-4);
        }
        if (impact) {
            ASSERT_LE(bruteGap(t.figureA, t.figureB, start + move * end), 1e-8);
        }
    });
}

TEST(PolylineProperty, WholePixelMovesAgreeWithTheVerdict)
{
    forEachLineTrial(150, [](const Trial& t, RandomShapes& random) {
        const std::vector<MoveRun> runs = overlappingMoves(t.a, t.b);
        for (int i = 0; i < 60; ++i) {
            const Vec2 move = random.gridPoint(-8, 8);
            const auto holds = [&](MoveRun run) {
                return run.y == move.y && run.first <= move.x && move.x <= run.last;
            };
            ASSERT_EQ(std::ranges::any_of(runs, holds), overlaps(t.a, t.b.moved(move))) << move.x << ' ' << move.y;
        }
    });
}

TEST(PolylineProperty, BodiesAgreeWithShapes)
{
    forEachLineTrial(300, [](const Trial& t, RandomShapes& random) {
        const Box body = bounds(t.a);
        const Box shape = bounds(t.shapeA);
        ASSERT_LT(length(Vec2{body.left - shape.left, body.bottom - shape.bottom}), 1e-10);
        ASSERT_LT(length(t.a.centroid() - centroid(t.shapeA)), 1e-6);
        for (const Vec2 point : {t.figureA.points.back(), random.gridPoint(0, 8), random.point(0, 40)}) {
            ASSERT_EQ(contains(t.a, point), t.figureA.distanceTo(point) <= edgeTolerance);
            ASSERT_EQ(contains(t.shapeA, point), contains(t.a, point));
        }
    });
}

} // namespace graze::test
