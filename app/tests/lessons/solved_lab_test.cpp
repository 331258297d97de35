#include "student.h"

#include <graze/experimental/basics.h>

namespace graze::app {
namespace {

void pileRocks(Student& student, int count, Vec2 first, Vec2 apart)
{
    for (int rock = 0; rock < count; ++rock) {
        student["rock " + std::to_string(rock + 1)].position = first + apart * rock;
    }
}

TEST(Solved, CircleAndRectangle)
{
    Student student("circle-and-rectangle.graze");
    EXPECT_TRUE(meets(bounds(Circle{student["ball"].position + Vec2{72, 72}, 67.5}), Box{110, 230, 310, 430}));
    student.steps();
    student["ball"].position.x -= 40;
    student.steps();
    student.replies(1);
}

TEST(Solved, PointInPolygon)
{
    Student student("point-in-polygon.graze");
    student.steps();
    student.replies(4);
    student["coin"].position.x = 195;
    student.steps();
    student.replies(0);
}

TEST(Solved, PixelMasks)
{
    Student student("pixel-masks.graze");
    student.steps();
    student["star"].position = {200, 200};
    student.steps();
    student.replies(2);
}

TEST(Solved, Minkowski)
{
    Student student("minkowski.graze");
    const TraceStep last = trace(World(student.work), {Algorithm::Minkowski, {0, 1}}).value().step;
    const TraceValue corners = std::ranges::find(last.variables, "difference", &TraceVariable::name)->value.value();
    student.steps();
    student.replies(static_cast<double>(std::get<std::vector<Vec2>>(corners).size()));
    student["wedge"].position = {300, 150};
    student.steps();
    student.replies(0);
}

TEST(Solved, Gjk)
{
    Student student("gjk.graze");
    student.steps();
    student.replies(118);
    student["crate"].position = {220, 170};
    student.steps();
    student.replies(1);
}

TEST(Solved, Epa)
{
    Student student("epa.graze");
    student.steps();
    student.replies(60);
    student["crate"].position = student["crate"].position + Vec2{50, 23};
    student.meets();
}

TEST(Solved, RayAndBox)
{
    Student student("ray-and-box.graze");
    student.steps();
    student.replies(0.35);
    student.work.settings.lab.by = {200, 400};
    student.steps();
    student.work.settings.lab.by = {500, 0};
    student.meets();
}

TEST(Solved, RayAndCircle)
{
    Student student("ray-and-circle.graze");
    student.steps();
    student.work.settings.lab.by = {520, 20};
    student.steps();
    student.replies(1);
}

TEST(Solved, SweptShape)
{
    Student student("swept-shape.graze");
    student.steps();
    student.replies(0.66);
    student.work.settings.lab.by = {420, 0};
    student.steps();
}

TEST(Solved, BruteForce)
{
    Student student("brute-force.graze");
    student.steps();
    student.replies(276);
    student.replies(2);
}

TEST(Solved, Grid)
{
    Student student("grid.graze");
    student.steps();
    student.work.settings.lab.cellSize = 81;
    student.meets();
    student.replies(0);
}

TEST(Solved, Quadtree)
{
    Student student("quadtree.graze");
    student.steps();
    student.replies(1);
    pileRocks(student, 6, {295, 60}, {0, 60});
    student.meets();
}

TEST(Solved, SweepAndPrune)
{
    Student student("sweep-and-prune.graze");
    student.steps();
    student.replies(1);
    pileRocks(student, 7, {295, 30}, {0, 60});
    student.meets();
}

TEST(Solved, BoxTree)
{
    Student student("box-tree.graze");
    student.steps();
    student.replies(2);
    pileRocks(student, 5, {295, 230}, {4, 4});
    student.meets();
}

TEST(Solved, PushOut)
{
    Student student("push-out.graze");
    student.steps();
    student["ball"].position.y += 120;
    student.meets();
}

TEST(Solved, Reflect)
{
    Student student("reflect.graze");
    student.steps();
    student.replies(5);
    student.replies(0);
}

TEST(Solved, Slide)
{
    Student student("slide.graze");
    student.steps();
    Motion motion = *student["ball"].motion;
    motion.velocity = {1, 4};
    student["ball"].motion = motion;
    student.meets();
}

TEST(Solved, Impulse)
{
    Student student("impulse.graze");
    student.steps();
    student.replies(4);
    Motion motion = *student["red ball"].motion;
    motion.mass = 3;
    student["red ball"].motion = motion;
    student.meets();
}

} // namespace
} // namespace graze::app
