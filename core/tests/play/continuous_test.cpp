#include "play/stage.h"

#include <algorithm>

namespace graze {
namespace {

Sprite thinWall(double x)
{
    return block({x, -100}, {2, 300});
}

TEST(Continuous, ABulletIsMeasuredWhereItMeetsTheWall)
{
    const std::vector sprites{ball({0, 45}, 10, {.velocity = {100, 0}}), thinWall(50)};
    Simulation plain(stage(sprites));
    EXPECT_EQ(summary(playTicks(plain, 3)), "");
    Simulation boxes(stage(sprites, Method::Box, {.continuous = true}));
    EXPECT_EQ(summary(playTicks(boxes, 3)), "");

    Simulation run(sweptStage(sprites));
    const std::vector<Event> events = playTicks(run, 3);
    ASSERT_EQ(summary(events), "1+0,1 2-0,1");
    EXPECT_NEAR(events[0].time.value(), 0.4, 1e-7);
    EXPECT_NEAR(events[0].positionA.x, 40, 1e-5);
    EXPECT_NEAR(events[0].centerDistance, 6, 1e-5);
    EXPECT_TRUE(isAt(run, 0, {300, 45}, {100, 0}));
}

TEST(Continuous, ABounceEndsTheMoveAndSparesWhatLiesBeyond)
{
    Simulation run(sweptStage({ball({0, 0}, 10, bouncing({100, 20})), thinWall(50), thinWall(80), thinWall(20)}));
    EXPECT_EQ(summary(playTicks(run, 1)), "1+0,3");
    EXPECT_TRUE(isAt(run, 0, {10, 2}, {-100, 20}));
    EXPECT_EQ(summary(playTicks(run, 1)), "2-0,3");
    EXPECT_TRUE(isAt(run, 0, {-90, 22}, {-100, 20}));
}

TEST(Continuous, TheEdgeOfTheWorldBeyondABounceIsNotReached)
{
    Motion motion = bouncing({100, -50});
    motion.walls = Motion::Walls::Bounce;
    Simulation run(sweptStage({ball({0, 30}, 10, motion), thinWall(50)}));
    playTicks(run, 1);
    EXPECT_TRUE(isAt(run, 0, {40, 10}, {-100, -50}));
}

TEST(Continuous, TwoBulletsMeetHeadOn)
{
    // They close 90 px at 150 px a tick.
    Simulation run(sweptStage({ball({0, 0}, 10, bouncing({100, 0})), ball({100, 0}, 10, bouncing({-50, 0}))}));
    EXPECT_NEAR(playTicks(run, 1).at(0).time.value(), 0.6, 1e-7);
    EXPECT_TRUE(isAt(run, 0, {60, 0}, {-100, 0}));
    EXPECT_TRUE(isAt(run, 1, {70, 0}, {50, 0}));
}

TEST(Continuous, ASpriteThatStoppedIsHitByTheOneBehind)
{
    Simulation run(
        sweptStage({ball({0, 0}, 10, bouncing({100, 0})), ball({30, 0}, 10, bouncing({100, 0})), thinWall(50)}));
    const std::vector<Event> events = playTicks(run, 1);
    ASSERT_EQ(summary(events), "1+0,1 1+1,2");
    EXPECT_NEAR(events[0].time.value(), 0.3, 1e-7);
    EXPECT_NEAR(events[1].time.value(), 0.1, 1e-7);
    EXPECT_TRUE(isAt(run, 0, {30, 0}, {-100, 0}));
    EXPECT_NEAR(positionOf(run, 1).x, 40, 1e-5);
}

TEST(Continuous, BothWallsOfACornerCountAtOnce)
{
    Simulation run(sweptStage({ball({0, 0}, 10, bouncing({80, 80})), thinWall(50), block({-100, 50}, {150, 2})}));
    EXPECT_EQ(summary(playTicks(run, 1)), "1+0,1 1+0,2");
    EXPECT_TRUE(isAt(run, 0, {40, 40}, {-80, -80}));
}

TEST(Continuous, AMovingWallShovesABallInsteadOfPassingIt)
{
    Simulation run(
        sweptStage({ball({50, 0}, 10, bouncing({-10, 0})), block({0, -50}, {2, 100}, {.velocity = {90, 0}})}));
    playTicks(run, 1);
    EXPECT_TRUE(isAt(run, 0, {92, 0}, {10, 0}));
}

TEST(Continuous, AnOverlapAtTheStartBouncesAtOnce)
{
    Simulation run(sweptStage({ball({44, 0}, 10, bouncing({30, 5})), block({50, -50}, {40, 100})}));
    EXPECT_EQ(playTicks(run, 1).at(0).time, 0.0);
    EXPECT_TRUE(isAt(run, 0, {40, 0}, {-30, 5}));
}

TEST(Continuous, AWedgedSpriteSlidesFree)
{
    Simulation run(sweptStage({block({0, 0}, {20, 20}, bouncing({0, 30})), thinWall(-1), thinWall(19)}));
    playTicks(run, 10);
    EXPECT_GT(positionOf(run, 0).y, 200);
    EXPECT_EQ(run.world().hitCount(), 0U);
}

TEST(Continuous, ABallStaysInAHollow)
{
    // A frame 2 px thick, with a slit too narrow for the ball.
    const Polygon jar{{{0, 0},
                       {49, 0},
                       {49, 2},
                       {2, 2},
                       {2, 98},
                       {98, 98},
                       {98, 2},
                       {51, 2},
                       {51, 0},
                       {100, 0},
                       {100, 100},
                       {0, 100}}};
    Simulation run(sweptStage({ball({40, 40}, 10, bouncing({170, 61})), withShapes(block({0, 0}, {100, 100}), {jar})}));
    double traveled = 0;
    for (int tick = 0; tick < 1000; ++tick) {
        playTicks(run, 1);
        traveled += length(positionOf(run, 0) - run.previousPosition(0));
        ASSERT_TRUE(contains(Rect{0, 0, 90, 90}, positionOf(run, 0))) << tick;
    }
    EXPECT_GT(traveled, 30'000);
}

/// The deepest overlap of the first two sprites' colliders, `time` of the way through their first move.
double depthAt(const Scene& scene, double time)
{
    const auto shapeOf = [&](const Sprite& sprite, const Collider& collider) {
        return translated(placed(collider.shape({40, 40}), sprite.placement()), sprite.motion->velocity * time);
    };
    double depth = -std::numeric_limits<double>::infinity();
    for (const Collider& a : *scene.sprites[0].asset->colliders) {
        for (const Collider& b : *scene.sprites[1].asset->colliders) {
            depth = std::max(depth, -collide(shapeOf(scene.sprites[0], a), shapeOf(scene.sprites[1], b)).separation);
        }
    }
    return depth;
}

TEST(Continuous, AHitAgreesWithFineSteps)
{
    constexpr int steps = 150;
    test::RandomShapes random(4);
    int hits = 0;
    for (int trial = 0; trial < 250; ++trial) {
        SCOPED_TRACE(trial);
        const Sprite first = randomSprite(random, random.point(-70, 0), {.velocity = random.point(0, 140)});
        const Sprite second = randomSprite(random, random.point(0, 30), {.velocity = random.point(-40, 40)});
        const Scene scene =
            sweptStage({first, trial % 4 == 0 ? withShapes(second, {random.shape(), random.shape()}) : second});
        Simulation run(scene);
        const std::vector<Event> events = playTicks(run, 1);
        const double time = events.empty() ? 2 : events[0].time.value();
        for (int step = 0; step <= steps && double(step) / steps < time; ++step) {
            ASSERT_LE(depthAt(scene, double(step) / steps), 1.01 * touchDepth) << "an earlier hit was missed";
        }
        if (!events.empty()) {
            ++hits;
            EXPECT_GE(depthAt(scene, time), 0.99 * touchDepth);
        }
    }
    EXPECT_GT(hits, 60);
    EXPECT_LT(hits, 190);
}

TEST(Continuous, AHundredFastSpritesStayInsideFourThinWalls)
{
    constexpr double side = 2000;
    test::RandomShapes random(5);
    std::vector sprites{block({-1, -1}, {side + 2, 1}), block({-1, side}, {side + 2, 1}), block({-1, 0}, {1, side}),
                        block({side, 0}, {1, side})};
    for (int i = 0; i < 100; ++i) {
        const Vec2 cell{double(i % 10), std::floor(i / 10.0)};
        const Vec2 velocity = directionOf(random.real(0, 360)) * (i % 2 == 0 ? 200 : random.real(10, 200));
        sprites.push_back(randomSprite(random, cell * 190 + Vec2{100, 100}, bouncing(velocity)));
    }
    Simulation run(sweptStage(sprites));
    std::vector<double> traveled(sprites.size());
    for (int tick = 0; tick < 10'000; ++tick) {
        ASSERT_TRUE(run.step());
        for (SpriteId id = 4; tick >= 9900 && id < sprites.size(); ++id) {
            traveled[id] += length(positionOf(run, id) - run.previousPosition(id));
        }
    }
    for (SpriteId id = 4; id < sprites.size(); ++id) {
        const Sprite& sprite = run.scene().sprites[id];
        const Box box = bounds(placed(sprite.asset->colliders->front().shape({40, 40}), sprite.placement()));
        EXPECT_GT(std::min(box.left, box.top), -1e-4) << id;
        EXPECT_LT(std::max(box.right, box.bottom), side + 1e-4) << id;
        const double speed = length(sprites[id].motion->velocity);
        EXPECT_NEAR(length(sprite.motion->velocity), speed, 1e-6) << id;
        EXPECT_GT(traveled[id], 30 * speed) << id << " is stuck";
    }
}

} // namespace
} // namespace graze
