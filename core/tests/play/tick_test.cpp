#include "play/stage.h"

#include <graze/experimental/crowd.h>
#include <graze/experimental/parallel.h>

#include <algorithm>

namespace graze {
namespace {

constexpr auto edgesBounce = Motion::Walls::Bounce;

TEST(Tick, SteeringClampsOnlyTheAxisThatMoved)
{
    Simulation run(stage({block({385, -50}, {10, 10}, {.steer = {3, 2}})}));
    playTicks(run, 1, {.right = true});
    EXPECT_EQ(positionOf(run, 0), (Vec2{388, -50}));
    playTicks(run, 2, {.right = true});
    EXPECT_EQ(positionOf(run, 0), (Vec2{390, -50}));
    playTicks(run, 1, {.up = true, .down = true});
    EXPECT_EQ(positionOf(run, 0), (Vec2{390, -50}));
    playTicks(run, 1, {.left = true, .down = true});
    EXPECT_EQ(positionOf(run, 0), (Vec2{387, 0}));
}

TEST(Tick, ACornerTurnsBothWaysAndStepsOnce)
{
    Sprite sprite = block({376, 276}, {10, 10}, {.velocity = {4, 4}, .walls = edgesBounce, .wallStep = {-7, 0}});
    sprite.scale = 2;
    Simulation run(stage({sprite}));
    playTicks(run, 1);
    EXPECT_TRUE(isAt(run, 0, {380, 280}, {4, 4})) << "flush with the edge is not out";
    playTicks(run, 1);
    EXPECT_TRUE(isAt(run, 0, {377, 284}, {-4, -4}));
    EXPECT_EQ(run.previousPosition(0), (Vec2{380, 280}));
}

TEST(Tick, ASpriteThatHeadsBackInDoesNotTurn)
{
    Simulation run(stage({block({-50, 0}, {10, 10}, {.velocity = {4, 0}, .walls = edgesBounce})}));
    playTicks(run, 3);
    EXPECT_TRUE(isAt(run, 0, {-38, 0}, {4, 0}));
}

TEST(Tick, ASpriteStopsAtTheLimitOfCoordinates)
{
    Simulation run(
        stage({block({0, 0}, {10, 10}, {.velocity = {-6e6, 0}}), block({1e7, 50}, {10, 10}, {.velocity = {0, 1}})}));
    playTicks(run, 5);
    EXPECT_TRUE(isAt(run, 0, {-1e7, 0}, {0, 0}));
    EXPECT_TRUE(isAt(run, 1, {1e7, 55}, {0, 1}));
}

std::vector<int> framesShown(const Animation& animation, int start)
{
    Sprite sprite{.asset = Asset{.width = 10, .height = 10, .frames = 6}, .frame = start, .animation = animation};
    Simulation run(stage({sprite}));
    std::vector<int> frames;
    for (int i = 0; i < 6; ++i) {
        playTicks(run, 1);
        frames.push_back(run.scene().sprites[0].frame);
    }
    return frames;
}

TEST(Tick, AnimationWrapsToItsEnds)
{
    EXPECT_EQ(framesShown({.first = 1, .last = 4, .step = 2}, 1), (std::vector{3, 1, 3, 1, 3, 1}));
    EXPECT_EQ(framesShown({.step = -1, .ticks = 2}, 1), (std::vector{1, 0, 0, 5, 5, 4}));
    EXPECT_EQ(framesShown({.first = 3}, 0), (std::vector{5, 3, 4, 5, 3, 4}));
}

TEST(Tick, AnOverlapAtTheStartBeginsOnTickOneAndTouchingEndsIt)
{
    for (const Method method : everyMethod) {
        Simulation run(stage({block({0, 0}, {10, 10}), block({4, 0}, {10, 10}, {.velocity = {2, 0}})}, method));
        EXPECT_EQ(summary(playTicks(run, 5)), "1+0,1 3-0,1") << methodId(method);
    }
}

TEST(Tick, APauseOnlyCountsDown)
{
    Simulation run(stage({block({0, 0}, {10, 10}, {.velocity = {6, 0}, .steer = {0, 1}}), block({20, 0}, {10, 10})},
                         Method::Shape, {.pauseOnHit = 3}));
    EXPECT_EQ(summary(playTicks(run, 2)), "2+0,1");
    EXPECT_EQ(run.pauseLeft(), 3);
    playTicks(run, 3, {.down = true});
    EXPECT_EQ(positionOf(run, 0), (Vec2{12, 0}));
    EXPECT_EQ(summary(playTicks(run, 4)), "8-0,1");
    EXPECT_EQ(positionOf(run, 0), (Vec2{36, 0}));
}

TEST(Tick, TheRunEndsOnceTheNamedSpriteIsGone)
{
    Simulation run(stage({block({380, 0}, {10, 10}, {.velocity = {7, 0}})}, Method::Shape, {.endWhenGone = "0"}));
    playTicks(run, 10);
    EXPECT_TRUE(run.ended());
    EXPECT_EQ(run.tick(), 3);
    EXPECT_EQ(positionOf(run, 0).x, 401);
}

TEST(Tick, ReverseActsOnceForEachPair)
{
    const Sprite mover = block({0, 0}, {10, 10}, {.velocity = {2, 1}, .onHit = Motion::OnHit::Reverse});
    Simulation once(stage({mover, block({11, 0}, {10, 5})}));
    Simulation twice(stage({mover, block({11, 0}, {10, 5}), block({11, 5}, {10, 5})}));
    playTicks(once, 1);
    playTicks(twice, 1);
    EXPECT_TRUE(isAt(once, 0, {2, 1}, {-2, 1}));
    EXPECT_TRUE(isAt(twice, 0, {2, 1}, {2, 1}));
}

TEST(Tick, AChangeOfMethodShowsAtOnceAndInTheNextEvents)
{
    Simulation run(stage({block({0, 0}, {10, 10}), block({5, 50}, {10, 10})}, Method::Span));
    const std::vector<Event> events = playTicks(run, 1);
    ASSERT_EQ(summary(events), "1+0,1");
    EXPECT_EQ(events[0].pixelsHit, false);
    run.setMethod(Method::Box);
    EXPECT_EQ(run.world().hitCount(), 0U);
    EXPECT_EQ(summary(playTicks(run, 1)), "2-0,1");
}

TEST(Tick, ARefusedTickChangesNothing)
{
    Sprite broken = block({0, 0}, {10, 10}, {.velocity = {1, 0}});
    broken.asset =
        Asset{.width = 10, .height = 10, .art = Art{.file = "/gone.png", .fault = Problem{{"gone", "Gone."}}}};
    Simulation run(stage({broken, block({5, 0}, {10, 10})}, Method::Pixel));
    EXPECT_FALSE(run.step());
    EXPECT_EQ(run.tick(), 0);
    EXPECT_EQ(positionOf(run, 0), (Vec2{0, 0}));

    run.setMethod(Method::Box);
    const std::vector<Event> events = playTicks(run, 1);
    ASSERT_EQ(summary(events), "1+0,1");
    EXPECT_EQ(events[0].pixelsHit, std::nullopt);
}

TEST(Tick, ARunGoesOnAfterARefusalAsIfThereHadBeenNone)
{
    Sprite broken = block({4, 0}, {10, 10}, {.velocity = {-3, 0}, .walls = edgesBounce});
    broken.asset = Asset{
        .width = 10, .height = 10, .frames = 4, .art = Art{.file = "/gone.png", .fault = Problem{{"gone", "Gone."}}}};
    broken.animation = Animation{};
    const Scene scene = stage({broken, block({5, 0}, {10, 10})}, Method::Box);
    Simulation refused(scene);
    Simulation straight(scene);
    playTicks(refused, 1);
    playTicks(straight, 1);
    refused.setMethod(Method::Pixel);
    EXPECT_FALSE(refused.step());
    refused.setMethod(Method::Box);
    EXPECT_TRUE(refused.scene() == straight.scene());
    EXPECT_EQ(refused.previousPosition(0), (Vec2{4, 0}));
    EXPECT_TRUE(playTicks(refused, 9) == playTicks(straight, 9));
    EXPECT_TRUE(refused.scene() == straight.scene());
}

TEST(Tick, EventsTellWhatAFreshWorldFinds)
{
    test::RandomShapes random(1);
    std::vector<Sprite> sprites;
    for (int i = 0; i < 25; ++i) {
        Sprite sprite =
            randomSprite(random, random.point(0, 250), {.velocity = random.point(-9, 9), .walls = edgesBounce});
        sprite.scale = random.real(0.5, 1.5);
        sprites.push_back(i % 3 == 0 ? withShapes(sprite, {random.shape(), random.shape()}) : sprite);
    }
    for (const Method method : everyMethod) {
        SCOPED_TRACE(methodId(method));
        Simulation run(stage(sprites, method));
        std::vector<Pair> hitting;
        int begins = 0;
        for (int tick = 0; tick < 60; ++tick) {
            const std::vector<Event> events = playTicks(run, 1);
            const World fresh(run.scene());
            EXPECT_TRUE(std::ranges::is_sorted(events, {}, &Event::pair));
            for (const Event& event : events) {
                if (event.kind == Event::Kind::End) {
                    EXPECT_EQ(std::erase(hitting, event.pair), 1U);
                    continue;
                }
                ++begins;
                hitting.push_back(event.pair);
                const SpriteContact contact = fresh.measure(event.pair, method).value();
                EXPECT_NEAR(event.centerDistance, contact.centerDistance, 1e-9);
                EXPECT_NEAR(
                    length(directionOf(event.angle) * event.centerDistance - (contact.centerB - contact.centerA)), 0,
                    1e-4);
                EXPECT_EQ(event.pixelsHit, fresh.measure(event.pair, Method::Pixel).value().hit);
            }
            std::ranges::sort(hitting);
            ASSERT_TRUE(std::ranges::equal(hitting, fresh.hits()));
        }
        EXPECT_GT(begins, 50);
    }
}

TEST(Tick, TheRunIsTheSameOnAnyNumberOfThreads)
{
    Scene crowd = makeCrowd(CrowdLayout::Uniform, 9000);
    for (std::size_t i = 0; i < crowd.sprites.size(); i += 2) {
        crowd.sprites[i].motion = bouncing(crowd.sprites[i].motion->velocity);
    }
    for (const bool continuous : {false, true}) {
        crowd.settings.play.continuous = continuous;
        Simulation alone(crowd);
        Simulation together(crowd);
        setThreadCount(1);
        const std::vector<Event> events = playTicks(alone, 4);
        setThreadCount(4);
        EXPECT_TRUE(playTicks(together, 4) == events);
        setThreadCount(0);
        EXPECT_TRUE(alone.scene() == together.scene());
        EXPECT_GT(events.size(), 1000U);
    }
}

} // namespace
} // namespace graze
