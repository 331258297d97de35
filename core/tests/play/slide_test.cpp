#include "play/stage.h"

namespace graze {
namespace {

Motion sliding(Vec2 velocity, double gravity = 0)
{
    return {.velocity = velocity, .onHit = Motion::OnHit::Slide, .gravity = {0, gravity}};
}

Motion walking()
{
    return {.steer = {2, 0}, .onHit = Motion::OnHit::Slide, .gravity = {0, 0.5}, .jump = 6};
}

Motion trading(Vec2 velocity, double mass, double restitution)
{
    return {.velocity = velocity, .onHit = Motion::OnHit::Impulse, .mass = mass, .restitution = restitution};
}

Sprite wallOfShape(const Shape& shape)
{
    return withShapes(block({0, 0}, {400, 300}), {shape});
}

Sprite madeOneWay(Sprite sprite)
{
    Asset asset = *sprite.asset;
    std::vector<Collider> colliders = asset.collidersOrDefault();
    colliders.front().oneWay = true;
    asset.colliders = colliders;
    sprite.asset = asset;
    return sprite;
}

Simulation played(Scene scene, int ticks, Keys keys = {})
{
    Simulation run(std::move(scene));
    playTicks(run, ticks, keys);
    return run;
}

TEST(Slide, TheRestOfTheMoveFollowsTheSurfaceUnderEveryMethod)
{
    for (const Method method : everyMethod) {
        const std::vector sprites{block({0, 0}, {10, 10}, sliding({30, 1000})), block({-50, 110}, {300, 1})};
        EXPECT_TRUE(isAt(played(stage(sprites, method), 1), 0, {30, 100}, {30, 0})) << methodId(method);
    }
}

TEST(Slide, PressingOnSomethingIsAHit)
{
    Simulation run(stage({block({0, 0}, {10, 10}, sliding({2, 0}, 1)), block({0, 15}, {20, 10})}));
    const std::vector<Event> events = playTicks(run, 14);
    ASSERT_EQ(summary(events), "3+0,1 11-0,1");
    EXPECT_NEAR(events[0].positionA.y, 5, 1e-9);
}

TEST(Slide, FitsAGapOfExactlyItsSize)
{
    const auto endOf = [](double gap) {
        const std::vector sprites{block({0, 0.1}, {16, 16.3}, sliding({2, 0})), block({20, -9.9}, {40, 10}),
                                  block({20, 0.1 + gap}, {40, 10})};
        return positionOf(played(stage(sprites), 50), 0).x;
    };
    EXPECT_NEAR(endOf(16.3), 100, 1e-9);
    EXPECT_NEAR(endOf(16.29), 4, 1e-9);
}

TEST(Slide, WithAJumpItStandsOnSlopesOfUpTo45Degrees)
{
    const auto driftOn = [](double rise, const Motion& motion, bool round) {
        const Sprite slope =
            wallOfShape(Polygon{.points = {{0, 100 + rise}, {100, 100}, {200, 100 - rise}}, .open = true});
        const Sprite body = round ? ball({95, 70}, 10, motion) : block({90, 70}, {10, 10}, motion);
        return positionOf(played(stage({body, slope}), 20), 0).x - body.position.x;
    };
    for (const bool round : {false, true}) {
        EXPECT_NEAR(driftOn(100, walking(), round), 0, 1e-9);
        EXPECT_LT(driftOn(104, walking(), round), -10);
        EXPECT_LT(driftOn(50, sliding({}, 0.5), round), -10);
    }
}

TEST(Slide, JumpsOnlyFromTheGround)
{
    Simulation run(stage({block({50, 90}, {10, 10}, walking()), block({0, 100}, {400, 10})}));
    playTicks(run, 1, {.up = true});
    EXPECT_TRUE(isAt(run, 0, {50, 84.5}, {0, -5.5}));
    playTicks(run, 10, {.up = true});
    EXPECT_TRUE(isAt(run, 0, {50, 57}, {0, -0.5}));
    playTicks(run, 30);
    EXPECT_TRUE(isAt(run, 0, {50, 90}, {}));
}

TEST(Slide, AOneWayColliderStopsOnlyWhatComesDownOnIt)
{
    const Sprite upper = madeOneWay(block({0, 50}, {100, 10}));
    const Sprite lower = madeOneWay(block({0, 60}, {100, 10}));
    const auto after = [&](const Sprite& mover, int ticks) { return played(stage({mover, upper, lower}), ticks); };
    EXPECT_TRUE(isAt(after(block({20, 90}, {10, 10}, sliding({0, -10}, 0.5)), 60), 0, {20, 40}, {}));
    EXPECT_TRUE(isAt(after(block({-30, 52}, {10, 10}, sliding({5, 0})), 30), 0, {120, 52}, {5, 0}));
    // Neither from inside nor from the side does it land on the seam between the two.
    EXPECT_TRUE(isAt(after(block({20, 45}, {10, 10}, sliding({0, 2})), 20), 0, {20, 85}, {0, 2}));
    EXPECT_TRUE(isAt(after(block({-12, 42}, {10, 10}, sliding({20, 20})), 2), 0, {28, 82}, {20, 20}));
    // To a bouncing sprite it is a wall like any other.
    EXPECT_TRUE(isAt(after(block({20, 72}, {10, 10}, bouncing({0, -4})), 1), 0, {20, 70}, {0, 4}));
}

TEST(Slide, AMovingWallShovesItAndAnotherSliderStopsIt)
{
    const Motion rising{.velocity = {0, -30}};
    const std::vector lift{block({45, 180}, {10, 10}, walking()), block({0, 200}, {50, 1}, rising),
                           block({50, 200}, {50, 1}, rising)};
    EXPECT_TRUE(isAt(played(stage(lift), 3, {.right = true}), 0, {51, 100}, {}));

    const std::vector pair{block({0, 0}, {10, 10}, sliding({50, 0})), block({70, 0}, {10, 10}, sliding({-50, 0}))};
    const Simulation met = played(stage(pair), 2);
    EXPECT_TRUE(isAt(met, 0, {50, 0}, {}));
    EXPECT_TRUE(isAt(met, 1, {60, 0}, {}));
}

TEST(Gravity, IsAddedBeforeTheMove)
{
    EXPECT_TRUE(isAt(played(stage({block({0, 0}, {10, 10}, {.gravity = {1, 2}})}), 3), 0, {6, 12}, {3, 6}));
}

TEST(Impulse, TradesMomentumWithTheLesserRestitution)
{
    for (const bool continuous : {false, true}) {
        const auto after = [&](const Motion& a, const Motion& b) {
            const std::vector sprites{ball({0, 0}, 20, a), ball({24, 0}, 20, b)};
            const Simulation run = played(stage(sprites, Method::Shape, {.continuous = continuous}), 1);
            EXPECT_EQ(run.world().hitCount(), 0U);
            return Vec2{velocityOf(run, 0).x, velocityOf(run, 1).x};
        };
        EXPECT_EQ(after(trading({6, 0}, 1, 1), trading({}, 1, 1)), (Vec2{0, 6}));
        EXPECT_EQ(after(trading({6, 0}, 1, 1), trading({-2, 0}, 3, 0.5)), (Vec2{-3, 1}));
        // Any other sprite is infinitely heavy, and its restitution does not count.
        EXPECT_EQ(after(trading({6, 0}, 9, 0.5), {.velocity = {-2, 0}, .restitution = 0}), (Vec2{-6, -2}));
        EXPECT_EQ(after(trading({6, 0}, 9, 1), bouncing({-2, 0})), (Vec2{-10, 2}));
    }
}

TEST(Impulse, ASpriteAtRestOnTheGroundGlidesOn)
{
    Motion motion = trading({2, 0}, 1, 0);
    motion.gravity = {0, 0.3};
    for (const bool continuous : {false, true}) {
        const std::vector sprites{ball({0, 90}, 10, motion), block({0, 100}, {50, 10}), block({50, 100}, {90, 10})};
        const Simulation run = played(stage(sprites, Method::Shape, {.continuous = continuous}), 50);
        EXPECT_TRUE(isAt(run, 0, {100, 90}, {2, 0})) << continuous;
    }
}

} // namespace
} // namespace graze
