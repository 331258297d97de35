#include "geometry/reference.h"

#include <graze/body.h>

#include <gtest/gtest.h>

namespace graze::test {

namespace {

std::optional<Impact> sweepShapes(const Shape& a, const Shape& b, Vec2 move)
{
    const Body bodyA(a);
    const Body bodyB(b);
    return firstOverlap({bodyA, {}}, {bodyB, {}}, move);
}

void expectImpact(const std::optional<Impact>& impact, double time, Vec2 normal)
{
    ASSERT_TRUE(impact);
    EXPECT_NEAR(impact->time, time, 1e-11);
    EXPECT_NEAR(impact->normal.x, normal.x, 1e-6);
    EXPECT_NEAR(impact->normal.y, normal.y, 1e-6);
}

std::vector<MoveRun> movesOneByOne(const PlacedBody& a, const PlacedBody& b)
{
    const Box boxA = grown(bounds(a), 2);
    const Box boxB = bounds(b);
    std::vector<MoveRun> runs;
    for (auto y = static_cast<int>(boxA.top - boxB.bottom); y < boxA.bottom - boxB.top; ++y) {
        for (auto x = static_cast<int>(boxA.left - boxB.right); x < boxA.right - boxB.left; ++x) {
            if (!overlaps(a, b.moved({1.0 * x, 1.0 * y}))) {
                continue;
            }
            if (!runs.empty() && runs.back().y == y && runs.back().last == x - 1) {
                runs.back().last = x;
            } else {
                runs.push_back({y, x, x});
            }
        }
    }
    return runs;
}

Polygon openCup()
{
    return {{{0, 0}, {10, 0}, {10, 20}, {20, 20}, {20, 0}, {30, 0}, {30, 30}, {0, 30}}};
}

} // namespace

TEST(Sweep, ABulletHitsAThinWall)
{
    expectImpact(sweepShapes(Rect{50, -10, 1, 20}, Circle{{0, 0}, 1}, {100, 0}), 0.49000001, {-1, 0});
    expectImpact(sweepShapes(Circle{{0, 0}, 2}, Circle{{-30, -40}, 3}, {60, 80}), 0.45000001, {-0.6, -0.8});
    expectImpact(sweepShapes(Rect{0, 0, 10, 10}, Rect{8, 0, 10, 10}, {100, 0}), 0, {1, 0});
}

TEST(Sweep, TouchingIsNotAHit)
{
    const Rect wall{10, -100, 5, 200};
    const Rect crate{0, 0, 10, 10};
    EXPECT_FALSE(sweepShapes(wall, crate, {}));
    EXPECT_FALSE(sweepShapes(wall, crate, {-5, 0}));
    EXPECT_FALSE(sweepShapes(wall, crate, {0, 500}));
    EXPECT_FALSE(sweepShapes(wall, Rect{-5, 0, 10, 10}, {5, 0}));
    EXPECT_FALSE(sweepShapes(wall, Circle{{0, -105}, 5}, {50, 0}));
    expectImpact(sweepShapes(wall, crate, {1, 0}), 1e-6, {-1, 0});
}

TEST(Sweep, APegSlidesDownASlotThatItFits)
{
    expectImpact(sweepShapes(openCup(), Rect{10, -20, 10, 10}, {0, 100}), 0.30000001, {0, -1});
    expectImpact(sweepShapes(openCup(), Circle{{15, -15}, 5}, {0, 100}), 0.30000001, {0, -1});
}

TEST(Sweep, APegThatIsAHairTooWideStopsAtTheMouth)
{
    expectImpact(sweepShapes(openCup(), Rect{10 - 2e-7, -20, 10 + 4e-7, 10}, {0, 100}), 0.10000001, {0, -1});
}

TEST(SweepProperty, AgreesWithSmallSteps)
{
    forEachTrial(10, [](const Trial& t, RandomShapes& random) {
        const Vec2 move = random.coin() ? random.point(-120, 120) : random.gridPoint(-2, 2) * 8;
        const PlacedBody b = t.b.moved(move * -0.5);
        const std::optional<Impact> impact = firstOverlap(t.a, b, move);
        constexpr int steps = 200;
        for (int step = 0; step <= steps && (!impact || step < impact->time * steps - 1e-4); ++step) {
            ASSERT_FALSE(overlaps(t.a, b.moved(move * step / steps))) << step;
        }
        if (!impact || impact->time == 0) {
            ASSERT_EQ(impact.has_value(), overlaps(t.a, b));
            return;
        }
        ASSERT_LE(impact->time, 1);
        ASSERT_NEAR(length(impact->normal), 1, 1e-12);
        ASSERT_LT(dot(impact->normal, move), 0);
        const PlacedBody atImpact = b.moved(move * impact->time);
        ASSERT_LT(collide(t.a, atImpact).separation, -0.999 * touchDepth);
        ASSERT_NEAR(bruteGap(t.figureA, t.figureB, move * (impact->time - 0.5)), 0, 1e-5);
    });
}

TEST(MovesProperty, AgreeWithTheVerdictAtEveryPosition)
{
    forEachTrial(1,
                 [](const Trial& t, RandomShapes&) { ASSERT_EQ(overlappingMoves(t.a, t.b), movesOneByOne(t.a, t.b)); });
}

TEST(Moves, AHairOfOverlapCountsOnlyWhereItLocks)
{
    const Body cup(openCup());
    const Body peg(Rect{-2e-7, 0, 10 + 4e-7, 10});
    EXPECT_EQ(overlappingMoves({cup, {}}, {peg, {}}), movesOneByOne({cup, {}}, {peg, {}}));
}

} // namespace graze::test
