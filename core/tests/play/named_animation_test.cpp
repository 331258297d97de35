#include "stage.h"

#include <graze/experimental/timeline.h>
#include <graze/experimental/timing.h>

#include <gmock/gmock.h>

namespace graze {
namespace {

using Direction = Clip::Direction;

Sprite dancer(const std::vector<double>& durations, const std::vector<Clip>& clips)
{
    return {.asset =
                Asset{.width = 10, .height = 10, .frames = 5, .art = Art{.durations = durations, .animations = clips}},
            .animation = Animation{.name = clips.front().name}};
}

/// A digit for the frame after each tick.
std::string framesShown(const Sprite& sprite, int ticks)
{
    Simulation simulation(stage({sprite}));
    std::string digits;
    for (int tick = 0; tick < ticks; ++tick) {
        playTicks(simulation, 1);
        digits += std::to_string(simulation.scene().sprites[0].frame);
    }
    return digits;
}

/// Spells the clip out way by way, and walks through it in sixtieths of a millisecond.
int frameByWalking(const Clip& clip, const std::vector<double>& durations, int tick)
{
    const bool turns = clip.direction == Direction::PingPong || clip.direction == Direction::PingPongReverse;
    int step = clip.direction == Direction::Reverse || clip.direction == Direction::PingPongReverse ? -1 : 1;
    double end = 0;
    int shown = 0;
    for (int way = 0; clip.repeat == 0 || way < clip.repeat; ++way) {
        const int skipped = turns && way > 0 && clip.first < clip.last ? step : 0;
        for (int frame = (step > 0 ? clip.first : clip.last) + skipped; frame >= clip.first && frame <= clip.last;
             frame += step) {
            shown = frame;
            end += durations[frame] * 60;
            if (tick * 1000.0 < end) {
                return frame;
            }
        }
        step = turns ? -step : step;
    }
    return shown;
}

TEST(NamedAnimation, ASpanHoldsItsStartAndTheLastFrameStays)
{
    const std::vector<double> durations{50, 50, 0, 25, 25};
    EXPECT_EQ(framesShown(dancer(durations, {{"a", 0, 4, Direction::Forward, 1}}), 12), "001113344444");
    EXPECT_EQ(framesShown(dancer(durations, {{"a", 0, 4}, {"a", 1, 1}}), 12), "001113340001");
    EXPECT_EQ(framesShown(dancer({}, {{"a", 1, 2, Direction::Reverse}}), 12), "222221111112");
    EXPECT_EQ(framesShown(dancer({0, 0, 0, 0, 0}, {{"a", 1, 3}}), 2), "33");
}

TEST(NamedAnimation, DurationsOfWholeTicksNeverDrift)
{
    const std::vector<double> durations(5, 1000.0 / ticksPerSecond);
    const std::string shown = framesShown(dancer(durations, {{"a", 0, 2, Direction::PingPong}}), 4000);
    for (std::size_t at = 0; at < shown.size(); at += 4) {
        ASSERT_EQ(shown.substr(at, 4), "1210") << at;
    }
}

TEST(NamedAnimation, AgreesWithAWalkThroughItsWaysAlsoAfterRewinding)
{
    test::RandomShapes random(13);
    for (int round = 0; round < 200; ++round) {
        std::vector<double> durations(5);
        std::ranges::generate(durations, [&] { return 10.0 * random.whole(1, 12); });
        const int first = random.whole(0, 4);
        const Clip clip{"a", first, random.whole(first, 4), Direction(random.whole(0, 3)), random.whole(0, 4)};
        Timeline timeline(stage({block({50, 0}, {5, 5}, {.velocity = {1, 0}}), dancer(durations, {clip})}));
        const auto shown = [&] { return timeline.simulation().scene().sprites[1].frame; };
        for (int tick = 1; tick <= 100; ++tick) {
            ASSERT_TRUE(timeline.advance({}));
            ASSERT_EQ(shown(), frameByWalking(clip, durations, tick)) << round << ' ' << tick;
        }
        for (int jump = 0; jump < 5; ++jump) {
            const int tick = random.whole(1, 100);
            timeline.seek(tick);
            ASSERT_EQ(shown(), frameByWalking(clip, durations, tick)) << round << ' ' << tick;
        }
    }
}

TEST(NamedAnimation, FollowsARenameAndOutlivesARemoval)
{
    const Sprite original = dancer({}, {{"a", 1, 4, Direction::Reverse}});
    Sprite sprite = original;
    sprite.asset = dancer({}, {{"other", 0, 0}, {"b", 1, 4}}).asset;
    keepPlaying(sprite, *original.asset);
    EXPECT_EQ(sprite.animation->name, "b");

    sprite = original;
    sprite.asset = Asset{.width = 10, .height = 10, .frames = 3};
    keepPlaying(sprite, *original.asset);
    EXPECT_EQ(*sprite.animation, (Animation{1, 2, -1, 6}));
}

TEST(NamedAnimation, ABeginNamesTheFramesAndEveryPairOfLayersThatMet)
{
    Sprite hero = dancer({}, {{"slash", 2, 4}});
    Asset asset = *hero.asset;
    asset.colliders = std::vector<Collider>{{.layer = "body"},
                                            {RectCollider{10, 0, 11, 2}, "grab", std::vector{3}},
                                            {RectCollider{10, 0, 14, 10}, "hit", std::vector{3}},
                                            {RectCollider{10, 0, 12, 10}, "hit", std::vector{3}}};
    hero.asset = asset;
    for (const bool continuous : {false, true}) {
        Simulation simulation(stage({hero, block({20, 0}, {10, 10})}, Method::Shape, {.continuous = continuous}));
        const std::vector<Event> events = playTicks(simulation, 12);
        ASSERT_EQ(summary(events), "6+0,1 12-0,1");
        EXPECT_EQ(std::pair(events[0].frameA, events[0].frameB), std::pair(3, 0));
        EXPECT_TRUE(continuous || events[0].colliderA == 2);
        EXPECT_THAT(layersThatMet(simulation.scene(), events[0]),
                    testing::UnorderedElementsAre(testing::Pair("hit", "default"), testing::Pair("grab", "default")));
        EXPECT_THAT(layersThatMet(simulation.scene(), events[1]), testing::IsEmpty());
    }
}

} // namespace
} // namespace graze
