#include "play/stage.h"

#include <graze/experimental/crowd.h>
#include <graze/experimental/timeline.h>

#include <algorithm>

namespace graze {
namespace {

struct Moment {
    explicit Moment(const Simulation& run)
        : scene(run.scene()), hits(run.world().hits().begin(), run.world().hits().end()), tick(run.tick()),
          pauseLeft(run.pauseLeft()), ended(run.ended())
    {
        for (SpriteId sprite = 0; sprite < scene.sprites.size(); ++sprite) {
            previous.push_back(run.previousPosition(sprite));
        }
    }
    bool operator==(const Moment&) const = default;

    Scene scene;
    std::vector<Pair> hits;
    std::vector<Vec2> previous;
    std::int64_t tick;
    int pauseLeft;
    bool ended;
};

Scene busyScene(bool responds, const PlaySettings& settings)
{
    test::RandomShapes random(6);
    std::vector<Sprite> sprites{block({150, 100}, {30, 60})};
    for (int i = 0; i < 9; ++i) {
        Sprite sprite = randomSprite(random, random.point(0, 250),
                                     {.velocity = random.point(-6, 6),
                                      .steer = random.point(0, 3),
                                      .walls = Motion::Walls::Bounce,
                                      .onHit = responds ? Motion::OnHit(i % 3) : Motion::OnHit::None});
        Asset asset = *sprite.asset;
        asset.frames = 5;
        sprite.asset = asset;
        sprite.animation = Animation{.ticks = i + 1};
        sprites.push_back(sprite);
    }
    return stage(sprites, Method::Shape, settings);
}

void advanceBy(Timeline& timeline, int ticks, Keys keys = {})
{
    for (int i = 0; i < ticks; ++i) {
        ASSERT_TRUE(timeline.advance(keys));
    }
}

/// Plays with random keys and methods, beside a simulation that never seeks, and then seeks all over the run.
void checkSeeks(const Scene& scene)
{
    constexpr int ticks = 700;
    test::RandomShapes random(7);
    Timeline timeline(scene, {.checkpoints = 5});
    Simulation straight(scene);
    std::vector<Moment> moments{Moment(straight)};
    std::vector<Event> events;
    Keys keys;
    for (int tick = 1; tick <= ticks; ++tick) {
        if (random.whole(0, 15) == 0) {
            keys = {random.coin(), random.coin(), random.coin(), random.coin()};
        }
        if (tick % 90 == 0) {
            straight.setMethod(everyMethod[tick / 90 % 5]);
            timeline.setMethod(everyMethod[tick / 90 % 5]);
        }
        std::ranges::copy(playTicks(straight, 1, keys), std::back_inserter(events));
        moments.emplace_back(straight);
        advanceBy(timeline, 1, keys);
        if (tick % 77 == 0) {
            timeline.seek(random.whole(0, tick));
            timeline.seek(tick);
        }
    }
    EXPECT_GT(events.size(), 100U);
    for (int trial = 0; trial < 60; ++trial) {
        const int tick = trial == 0 ? 0 : random.whole(0, ticks - 3);
        timeline.seek(tick);
        ASSERT_TRUE(Moment(timeline.simulation()) == moments[tick]) << tick;
        advanceBy(timeline, 3);
        ASSERT_TRUE(Moment(timeline.simulation()) == moments[tick + 3]) << "on from " << tick;
    }
    EXPECT_TRUE(std::ranges::equal(timeline.events(), events));
}

TEST(Timeline, ASeekGivesTheStateOfStraightPlay)
{
    for (const bool continuous : {false, true}) {
        checkSeeks(busyScene(true, {.pauseOnHit = 2, .continuous = continuous}));
        checkSeeks(busyScene(false, {.continuous = continuous}));
    }
}

TEST(Timeline, AKeyInThePastStartsANewFuture)
{
    const Scene scene = busyScene(true, {});
    Timeline timeline(scene, {.events = 50});
    advanceBy(timeline, 150);
    timeline.setMethod(Method::Box);
    advanceBy(timeline, 150, {.left = true});
    timeline.seek(100);
    advanceBy(timeline, 90, {.up = true});
    EXPECT_EQ(timeline.length(), 190);
    timeline.seek(0);
    timeline.seek(1000);

    Simulation straight(scene);
    const std::size_t early = playTicks(straight, 100).size();
    const std::vector<Event> late = playTicks(straight, 90, {.up = true});
    EXPECT_TRUE(Moment(timeline.simulation()) == Moment(straight));
    EXPECT_EQ(timeline.events().back(), late.back());
    EXPECT_GT(timeline.droppedEvents(), 0U);
    EXPECT_EQ(timeline.events().size() + timeline.droppedEvents(), early + late.size());
}

TEST(Timeline, OfAFloodOfEventsTheLastAreKept)
{
    const Scene pile = makeCrowd(CrowdLayout::Pile, 40);
    Timeline timeline(pile, {.events = 100});
    advanceBy(timeline, 1);
    Simulation straight(pile);
    const std::vector<Event> all = playTicks(straight, 1);
    EXPECT_EQ(timeline.droppedEvents(), 40U * 39 / 2 - 100);
    EXPECT_TRUE(std::ranges::equal(timeline.events(), std::span(all).last(100)));
}

TEST(Timeline, OnlyAnotherMethodStartsANewFuture)
{
    Timeline timeline(busyScene(false, {}));
    advanceBy(timeline, 100);
    timeline.seek(40);
    timeline.setMethod(Method::Shape);
    EXPECT_EQ(timeline.length(), 100);
    timeline.setMethod(Method::Span);
    EXPECT_EQ(timeline.length(), 40);
    EXPECT_LE(timeline.events().back().tick, 40);
    timeline.seek(39);
    EXPECT_EQ(timeline.simulation().scene().settings.method, Method::Shape);
    timeline.seek(40);
    EXPECT_EQ(timeline.simulation().scene().settings.method, Method::Span);
}

TEST(Timeline, AnEndedRunCanBeWoundBack)
{
    Timeline timeline(stage({block({0, 0}, {10, 10}, {.velocity = {7, 0}})}, Method::Shape, {.endWhenGone = "0"}));
    advanceBy(timeline, 100);
    EXPECT_EQ(timeline.length(), 58);
    timeline.seek(-5);
    EXPECT_FALSE(timeline.simulation().ended());
    timeline.seek(58);
    EXPECT_TRUE(timeline.simulation().ended());
}

/// How many ticks the seek had to replay.
std::int64_t seekAndCount(Timeline& timeline, std::int64_t tick)
{
    std::int64_t replayed = 0;
    timeline.seek(tick, [&](std::int64_t done, std::int64_t /*total*/) {
        replayed = done;
        return true;
    });
    EXPECT_EQ(timeline.simulation().tick(), tick);
    return replayed;
}

TEST(Timeline, AnHourTakesBoundedMemoryAndShortSeeks)
{
    constexpr int hour = 3600 * ticksPerSecond;
    const Motion motion{.velocity = {37, 0}, .steer = {0, 1}, .walls = Motion::Walls::Bounce};
    Timeline timeline(stage({block({0, 0}, {50, 50}, motion), block({200, 0}, {50, 300})}), {.events = 10'000});
    for (int tick = 0; tick < hour; tick += 20) {
        advanceBy(timeline, 10, {.up = true});
        advanceBy(timeline, 10, {.down = true});
    }
    EXPECT_EQ(timeline.events().size(), 10'000U);
    EXPECT_LT(timeline.recordBytes(), 4U << 20);
    for (int tick = 1; tick < hour; tick += 4999) {
        EXPECT_LT(seekAndCount(timeline, tick), 1000);
    }
}

TEST(Timeline, ALargeSceneKeepsToItsBudgetAndScrubsQuickly)
{
    constexpr std::size_t budget = 1U << 20;
    Timeline timeline(makeCrowd(CrowdLayout::Uniform, 1000), {.checkpointBytes = budget, .events = 100});
    advanceBy(timeline, 3000);
    EXPECT_LT(timeline.recordBytes(), budget + 100'000);
    EXPECT_LT(seekAndCount(timeline, 700), 700);
    for (int tick = 699; tick > 670; --tick) {
        EXPECT_LT(seekAndCount(timeline, tick), 120);
    }
    EXPECT_LT(timeline.recordBytes(), budget + 100'000);
}

TEST(Timeline, ASeekThatIsStoppedEndsOnATrueState)
{
    const Scene scene = busyScene(false, {});
    Timeline timeline(scene, {.checkpoints = 2});
    advanceBy(timeline, 900);
    timeline.seek(800, [](std::int64_t /*done*/, std::int64_t /*total*/) { return false; });
    const auto reached = int(timeline.simulation().tick());
    ASSERT_LT(reached, 800);

    Simulation straight(scene);
    playTicks(straight, reached);
    EXPECT_TRUE(Moment(timeline.simulation()) == Moment(straight));
    advanceBy(timeline, 1, {.up = true});
    const std::vector<Event> next = playTicks(straight, 1, {.up = true});
    EXPECT_EQ(std::ranges::count(timeline.events(), reached + 1, &Event::tick), std::ssize(next));
}

} // namespace
} // namespace graze
