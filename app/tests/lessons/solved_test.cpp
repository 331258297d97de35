#include "student.h"

#include <graze/analysis.h>
#include <graze/experimental/level.h>

namespace graze::app {
namespace {

void fitCollidersOf(Sprite& sprite, const FitOptions& options = {})
{
    Asset fitted = withFits(*sprite.asset, fit(*sprite.asset, {0}, options).value());
    fitted.name.clear();
    sprite.asset = fitted;
}

template <class Change>
void changeMotionOf(Sprite& sprite, const Change& change)
{
    Motion motion = *sprite.motion;
    change(motion);
    sprite.motion = motion;
}

TEST(Solved, FirstSteps)
{
    Student student("first-steps.graze");
    student["rock"].position = {500, 200};
    student.meets();
    student.work.settings.method = Method::Box;
    student.meets();
    student["rock"].position = {390, 185};
    student.meets();
    student.replies(1);
}

TEST(Solved, XAlone)
{
    Student student("x-alone.graze");
    student.replies(1);
    student["rock"].position.x = 465;
    student.fails();
    student["rock"].position.x = 464;
    student.meets();
    student.work.settings.method = Method::Box;
    student.meets();
}

TEST(Solved, EmptyCorners)
{
    Student student("empty-corners.graze");
    student.replies(1800);
    student.work.settings.method = Method::Pixel;
    student.meets();
    student["moon"].position = {330, 170};
    student.meets();
    student.replies(1);
}

TEST(Solved, CenterDistance)
{
    Student student("center-distance.graze");
    student.replies(170);
    student["moon"].position = {420, 210};
    student.meets();
    student["moon"].position = {645, 380};
    student.meets();
    student.steps();
}

TEST(Solved, LargeRadius)
{
    Student student("large-radius.graze");
    student.replies(110);
    student["right ball"].position = {420, 150};
    student.meets();
    fitCollidersOf(student["left ball"], {.shape = FitShape::Polygon});
    student.fails();
    fitCollidersOf(student["left ball"]);
    student.meets();
}

TEST(Solved, Misses)
{
    Student student("misses.graze");
    student.replies(0);
    student["ball"].position = {430, 144};
    student.meets();
    student.replies(113.1);
    student.replies(0);
}

TEST(Solved, SeparatingAxes)
{
    Student student("separating-axes.graze");
    student.replies(18);
    student.replies(0);
    student["gem"].position.x -= 40;
    student.meets();
    student["gem"].position.x += 19;
    student.meets();
    student.steps();
}

TEST(Solved, Concave)
{
    Student student("concave.graze");
    student.replies(1);
    student["ball"].position.y -= 35;
    student.meets();
    student["star"].position = {270, 170};
    student.meets();
    student.replies(2);
}

TEST(Solved, HitAndHurt)
{
    Student student("hit-and-hurt.graze");
    student.failsToPlay(70);
    student.plays(150);
    student.replies(4);
    student["attacker"].frame = 4;
    student.fails();
    student["attacker"].frame = 3;
    student["attacker"].position.x += 30;
    student.meets();
    student.replies(0);
}

TEST(Solved, Sticking)
{
    Student student("sticking.graze");
    student.failsToPlay(20);
    student.plays(40);
    student.replies(20);
    student.plays(2);
    student.failsToPlay(100);
    changeMotionOf(student["red ball"], [](Motion& motion) { motion.onHit = Motion::OnHit::Bounce; });
    student.plays(2);
}

TEST(Solved, ThinWall)
{
    Student student("thin-wall.graze");
    student.plays(5);
    student.failsToPlay(300);
    changeMotionOf(student["bullet"], [](Motion& motion) { motion.velocity.x = 50; });
    student.plays(8);
    student.failsToPlay(4);
    student.work.settings.play.continuous = true;
    student.plays(4);
}

TEST(Solved, Asteroids)
{
    Student student("asteroids.graze");
    student.failsToPlay(400);
    student.plays(400, {{1, {.up = true}}, {56, {}}});
    student.plays(400, {{1, {.up = true}}, {56, {}}});
    student.plays(400, {{225, {.up = true}}, {285, {}}});
}

TEST(Solved, TwoBalls)
{
    Student student("two-balls.graze");
    student.failsToPlay(300);
    student.plays(5000);
    student.replies(3);
    student.replies(1);
    student.failsToPlay(5000);
    student.work.settings.method = Method::Span;
    student.plays(500);
}

TEST(Solved, FalseHitCure)
{
    Student student("false-hit-cure.graze");
    student.replies(6);
    fitCollidersOf(student["A"]);
    student.fails();
    fitCollidersOf(student["B"]);
    student.meets();
    fitCollidersOf(student["gem"]);
    student.meets();
}

TEST(Solved, LevelCheck)
{
    Student student("level-check.graze");
    const LevelSettings level = student.work.settings.level;
    const auto snap = [&](std::size_t finding) {
        const LevelFinding found = checkLevel(student.work, level).value().findings.at(finding);
        applyMend(student.work, mendOf(student.work, level, found).value().value());
    };
    snap(0);
    student.fails();
    snap(1);
    student.meets();
    student["loose stone"].position = {352, 0};
    student.meets();
    const Vec2 place = std::exchange(student["coin 2"].position, {100, 190});
    student.fails();
    student["coin 2"].position = place;
    Asset shorter = *student["player"].asset;
    shorter.height = 32;
    student["player"].asset = shorter;
    student.meets();
}

} // namespace
} // namespace graze::app
