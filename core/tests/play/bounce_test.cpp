#include "play/stage.h"

namespace graze {
namespace {

Simulation afterOneTick(std::vector<Sprite> sprites, Method method = Method::Shape)
{
    Simulation run(stage(std::move(sprites), method));
    playTicks(run, 1);
    return run;
}

TEST(Bounce, HeadOnIsTheSameUnderEveryMethod)
{
    for (const Method method : everyMethod) {
        SCOPED_TRACE(methodId(method));
        // It moves to 13, which is 3 deep.
        Simulation run(stage({block({8, 0}, {20, 20}, bouncing({5, 0})), block({30, 0}, {20, 20})}, method));
        const std::vector<Event> events = playTicks(run, 1);
        ASSERT_EQ(summary(events), "1+0,1");
        EXPECT_EQ(events[0].centerDistance, 17) << "measured before the push";
        EXPECT_TRUE(isAt(run, 0, {10, 0}, {-5, 0}));
        EXPECT_EQ(run.world().hitCount(), 0U);
        EXPECT_EQ(summary(playTicks(run, 3)), "2-0,1");
    }
}

TEST(Bounce, EachMethodHasItsOwnNormal)
{
    // Balls 20 px across. The first moves to (0, 0), so the centers are (9, 12) apart, which is 15.
    const std::vector sprites{ball({0, -5}, 20, bouncing({0, 5})), ball({9, 12}, 20)};
    EXPECT_TRUE(isAt(afterOneTick(sprites, Method::Span), 0, {-11, 0}, {0, 5}));
    EXPECT_TRUE(isAt(afterOneTick(sprites, Method::Box), 0, {0, -8}, {0, -5}));
    // 5 deep along (0.6, 0.8). The velocity has 4 along that, so it loses twice (2.4, 3.2).
    EXPECT_TRUE(isAt(afterOneTick(sprites, Method::Distance), 0, {-3, -4}, {-4.8, -1.4}));
    EXPECT_TRUE(isAt(afterOneTick(sprites, Method::Shape), 0, {-3, -4}, {-4.8, -1.4}));
    // The masks give about the same, in whole pixels.
    const Simulation pixels = afterOneTick(sprites, Method::Pixel);
    EXPECT_LT(length(positionOf(pixels, 0) - Vec2{-3, -4}), 2.3);
    EXPECT_LT(length(velocityOf(pixels, 0) - Vec2{-4.8, -1.4}), 2);
}

TEST(Bounce, ASpriteThatIsLeavingKeepsItsVelocity)
{
    EXPECT_TRUE(isAt(afterOneTick({block({18, 0}, {20, 20}, bouncing({-2, 1})), block({30, 0}, {20, 20})}), 0, {10, 1},
                     {-2, 1}));
}

TEST(Bounce, TwoShareThePushAndOnlyTheOneHeadingInTurns)
{
    const Simulation run = afterOneTick({ball({0, 0}, 20, bouncing({7, 0})), ball({22, 0}, 20, bouncing({1, 0}))});
    EXPECT_TRUE(isAt(run, 0, {5, 0}, {-7, 0}));
    EXPECT_TRUE(isAt(run, 1, {25, 0}, {1, 0}));
}

TEST(Bounce, OneWithItsBackToAWallLeavesThePushToTheOther)
{
    const Simulation run =
        afterOneTick({ball({0, 0}, 20, bouncing({6, 0})), ball({22, 0}, 20, bouncing({})), block({42, 0}, {5, 20})});
    EXPECT_TRUE(isAt(run, 0, {2, 0}, {-6, 0}));
    EXPECT_TRUE(isAt(run, 1, {22, 0}, {0, 0}));
}

TEST(Bounce, TheDeeperContactGoesFirstSoASeamDoesNotCatch)
{
    // It lands 4 deep on the left tile, and 1 px over the right one, whose normal would point left.
    for (const Method method : {Method::Box, Method::Shape}) {
        const std::vector sprites{block({50, 20}, {50, 50}), block({0, 20}, {50, 50}),
                                  block({29, 0}, {20, 20}, bouncing({2, 4}))};
        EXPECT_TRUE(isAt(afterOneTick(sprites, method), 2, {31, 0}, {2, -4}));
    }
}

TEST(Bounce, ACornerTurnsItBothWays)
{
    const Sprite mover = ball({28, 28}, 20, bouncing({5, 4}));
    const Rect side{50, 0, 30, 80};
    const Rect floor{0, 50, 50, 30};
    EXPECT_TRUE(isAt(afterOneTick({mover, block({50, 0}, {30, 80}), block({0, 50}, {50, 30})}), 0, {30, 30}, {-5, -4}));
    EXPECT_TRUE(isAt(afterOneTick({mover, withShapes(block({0, 0}, {80, 80}), {side, floor})}), 0, {30, 30}, {-5, -4}));
}

TEST(Bounce, AWedgedSpriteStaysWhereItIs)
{
    for (const Method method : everyMethod) {
        const std::vector sprites{block({15, 0}, {20, 20}, bouncing({})), block({30, 0}, {20, 20}),
                                  block({-7, 0}, {20, 20})};
        EXPECT_TRUE(isAt(afterOneTick(sprites, method), 0, {15, 0}, {0, 0})) << methodId(method);
    }
}

TEST(Bounce, APushDoesNotJumpAThinSprite)
{
    // The way out is 30 px to the left, and there it would be clear of the small one, too.
    for (const Method method : everyMethod) {
        const std::vector sprites{block({26, 48}, {4, 4}, bouncing({})), block({0, 0}, {100, 100}),
                                  block({20, 49}, {2, 2}, bouncing({}))};
        EXPECT_TRUE(isAt(afterOneTick(sprites, method), 0, {26, 48}, {0, 0})) << methodId(method);
    }
}

TEST(Bounce, AnIgnoredLayerIsNoObstacle)
{
    Sprite ghost = block({-7, 0}, {20, 20});
    ghost.asset = Asset{.width = 20, .height = 20, .colliders = std::vector{Collider{.layer = "ghost"}}};
    Scene scene = stage({block({15, 0}, {20, 20}, bouncing({})), block({30, 0}, {20, 20}), ghost});
    scene.settings.ignore = {{"ghost", "default"}};
    Simulation run(scene);
    playTicks(run, 1);
    EXPECT_TRUE(isAt(run, 0, {10, 0}, {0, 0}));
}

TEST(Bounce, AnyLonePairIsFreeAfterOneTick)
{
    test::RandomShapes random(2);
    for (const Method method : everyMethod) {
        int hits = 0;
        for (int trial = 0; trial < 400; ++trial) {
            // Around zero, boxes are cut toward it; far out, floats are coarse.
            const Vec2 origin = trial % 4 == 0 ? Vec2{9e6, -9e6} : Vec2{-20, -20};
            const Motion other = random.coin() ? bouncing(random.point(-5, 5)) : Motion{};
            Simulation run(stage({randomSprite(random, origin + random.point(-15, 15), bouncing(random.point(-5, 5))),
                                  randomSprite(random, origin + random.point(-15, 15), other)},
                                 method));
            hits += int(playTicks(run, 1).size());
            ASSERT_EQ(run.world().hitCount(), 0U) << methodId(method) << ", trial " << trial;
        }
        EXPECT_GT(hits, 100);
    }
}

TEST(Bounce, ACrowdPressesNoOneThroughAWall)
{
    for (const Method method : {Method::Box, Method::Shape}) {
        test::RandomShapes random(3);
        std::vector sprites{block({-2, -2}, {204, 2}), block({-2, 200}, {204, 2}), block({-2, 0}, {2, 200}),
                            block({200, 0}, {2, 200})};
        for (int i = 0; i < 49; ++i) {
            const Vec2 cell{double(i % 7), std::floor(i / 7.0)};
            sprites.push_back(ball(cell * 28 + Vec2{5, 5}, 20, bouncing(random.point(-3, 3))));
        }
        Simulation run(stage(sprites, method));
        EXPECT_GT(playTicks(run, 2000).size(), 10'000U);
        for (SpriteId sprite = 4; sprite < sprites.size(); ++sprite) {
            const Vec2 center = positionOf(run, sprite) + Vec2{10, 10};
            EXPECT_TRUE(contains(Rect{0, 0, 200, 200}, center)) << methodId(method) << center;
        }
    }
}

} // namespace
} // namespace graze
