#include "lesson.h"

namespace graze::app {
namespace {

TEST(Lessons, HitAndHurt)
{
    Example lesson("hit-and-hurt.graze");
    EXPECT_EQ(lesson.hitCount(), 1U);
    for (const Collider& collider : *lesson["attacker"].asset->colliders) {
        for (const int frame : {0, 1, 2, 5}) {
            EXPECT_FALSE(collider.layer == "hit" && collider.existsOn(frame));
        }
    }
    Simulation run(lesson.scene);
    for (int tick = 0; tick < 360; ++tick) {
        beginsIn(run, 1);
        EXPECT_EQ(run.world().hitCount() == 1, run.scene().sprites[1].frame == 4);
        EXPECT_TRUE(run.world().measure({0, 1}, Method::Box).value().hit);
    }
    lesson["attacker"].frame = 0;
    lesson["attacker"].position = lesson["defender"].position + Vec2{50, 0};
    EXPECT_EQ(lesson.hitCount(), 0U);
    lesson.scene.settings.ignore.clear();
    EXPECT_EQ(lesson.hitCount(), 1U);
}

TEST(Lessons, Sticking)
{
    Example lesson("sticking.graze");
    EXPECT_TRUE(lesson.says("20"));
    Simulation run(lesson.scene);
    for (const Pair pair : {Pair{0, 1}, Pair{2, 3}}) {
        EXPECT_NEAR(run.world().contacts(pair).at(0).depth, 20, 1e-9);
        EXPECT_EQ(lesson.scene.sprites[pair.b].motion->velocity, (Vec2{3, 0})) << "the way out moves the later sprite";
    }
    for (int tick = 1; tick <= 1000; ++tick) {
        beginsIn(run, 1);
        ASSERT_EQ(run.scene().sprites[1].position.x, lesson["red ball"].position.x + tick % 2 * 3);
        ASSERT_TRUE(run.world().hitsOf(2).empty());
    }
    lesson["red ball"].motion = lesson["blue ball"].motion;
    Simulation cured(lesson.scene);
    beginsIn(cured, 1);
    EXPECT_EQ(cured.world().hitCount(), 0U);
}

TEST(Lessons, ThinWall)
{
    Example lesson("thin-wall.graze");
    EXPECT_TRUE(lesson.says("90") && lesson.says("16") && lesson.says("0.18"));
    EXPECT_EQ(lesson["bullet"].motion->velocity, (Vec2{90, 0}));
    EXPECT_EQ(lesson["wall"].asset->frameSize().x, 16);
    Simulation run(lesson.scene);
    for (int tick = 1; tick <= 6; ++tick) {
        EXPECT_TRUE(beginsIn(run, 1).empty());
        const Vec2 bullet = run.scene().sprites[0].position;
        EXPECT_EQ(bullet.x > lesson["wall"].position.x, tick >= 4);
    }
    EXPECT_TRUE(beginsIn(run, 600).empty());
    EXPECT_TRUE(lesson.says("56") && lesson["bullet"].motion->guide);
    EXPECT_EQ(lesson["bullet"].asset->frameSize().x + lesson["wall"].asset->frameSize().x, 56);

    lesson.scene.settings.play.continuous = true;
    Simulation swept(lesson.scene);
    const Event hit = beginsIn(swept, 4).at(0);
    EXPECT_EQ(hit.tick, 4);
    EXPECT_NEAR(hit.time.value(), 0.18, 0.005);
    EXPECT_NEAR(swept.scene().sprites[0].motion->velocity.x, -90, 1e-9);
}

TEST(Lessons, AsteroidsIsTheClassicScene)
{
    Example lesson("asteroids.graze");
    EXPECT_EQ(lesson.scene.settings.world, (WorldSize{1024, 768}));
    EXPECT_EQ(lesson["ship"].asset->frameSize(), (Vec2{128, 128}));
    EXPECT_EQ(lesson["ship"].position, (Vec2{450, 300}));
    EXPECT_EQ(*lesson["ship"].motion, (Motion{.steer = {0, 1}}));
    EXPECT_EQ(lesson["asteroid 1"].position, (Vec2{50, 200}));
    EXPECT_EQ(lesson["asteroid 2"].position, (Vec2{900, 500}));
    for (const auto& [name, speed] : {std::pair("asteroid 1", -2.0), std::pair("asteroid 2", 2.0)}) {
        const Sprite& asteroid = lesson[name];
        EXPECT_EQ(*asteroid.motion, (Motion{.velocity = {speed, 0},
                                            .walls = Motion::Walls::Bounce,
                                            .onHit = Motion::OnHit::Reverse,
                                            .guide = true}));
        EXPECT_EQ(asteroid.asset->frameSize(), (Vec2{60, 60}));
        EXPECT_EQ(asteroid.asset->frames, 64);
        EXPECT_EQ(asteroid.asset->art->columns, 8);
        EXPECT_TRUE(asteroid.animation);
    }
}

TEST(Lessons, AsteroidsComeCloserUnderDistance)
{
    Example lesson("asteroids.graze");
    std::vector<Event> firstHits;
    for (const Method method : {Method::Box, Method::Distance}) {
        lesson.scene.settings.method = method;
        Simulation idle(lesson.scene);
        EXPECT_TRUE(beginsIn(idle, 2000).empty());
        Simulation run(lesson.scene);
        beginsIn(run, 55, {.up = true});
        firstHits.push_back(beginsIn(run, 300).at(0));
    }
    EXPECT_EQ(firstHits[0].pixelsHit, false);
    EXPECT_GT(firstHits[1].positionB.x, firstHits[0].positionB.x + 30);
}

TEST(Lessons, AnAsteroidSticks)
{
    Simulation run(Example("asteroids.graze").scene);
    beginsIn(run, 224);
    EXPECT_EQ(beginsIn(run, 60, {.up = true}).size(), 1U);
    for (int tick = 0; tick < 600; ++tick) {
        const double before = run.scene().sprites[1].motion->velocity.x;
        beginsIn(run, 1);
        ASSERT_EQ(run.scene().sprites[1].motion->velocity.x, -before);
    }
}

TEST(Lessons, TwoBallsHitThreeWaysAndOnceFalsely)
{
    Example lesson("two-balls.graze");
    EXPECT_TRUE(lesson.says("50") && lesson.says("48") && lesson.says("45"));
    EXPECT_EQ(lesson["A"].motion->wallStep, (Vec2{50, 0}));
    EXPECT_EQ(lesson.scene.settings.play.pauseOnHit, 2 * ticksPerSecond);
    Simulation run(lesson.scene);
    const std::vector<Event> hits = beginsIn(run, 5000);
    EXPECT_TRUE(run.ended());
    EXPECT_GE(run.scene().sprites[0].position.x, lesson.scene.settings.world.width);
    ASSERT_EQ(hits.size(), 4U);
    for (int i = 0; i < 3; ++i) {
        EXPECT_NEAR(90 - std::abs(90 - std::abs(hits[i].angle)), 45 * i, 7) << "horizontal, diagonal, vertical";
        EXPECT_EQ(hits[i].pixelsHit, true);
    }
    EXPECT_EQ(hits[3].pixelsHit, false);

    Example cure("false-hit-cure.graze");
    EXPECT_EQ(hits[3].positionB - hits[3].positionA, cure["B"].position - cure["A"].position);
    EXPECT_TRUE(cure["A"].asset == lesson["A"].asset && cure["B"].asset == lesson["B"].asset);

    lesson.scene.settings.method = Method::Pixel;
    Simulation truth(lesson.scene);
    EXPECT_EQ(beginsIn(truth, 5000).size(), 3U) << "the last pass never touches";
}

TEST(Lessons, TwoBallsHitFarApartUnderSpan)
{
    Example lesson("two-balls.graze");
    EXPECT_TRUE(lesson.says("300"));
    lesson.scene.settings.method = Method::Span;
    Simulation run(lesson.scene);
    const Event hit = beginsIn(run, 5000).at(0);
    EXPECT_NEAR(std::abs(hit.positionB.y - hit.positionA.y), 300, 5);
    EXPECT_NEAR(hit.centerDistance, 300, 15);
}

} // namespace
} // namespace graze::app
