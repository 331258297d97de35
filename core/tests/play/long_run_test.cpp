#include <graze/experimental/crowd.h>
#include <graze/play.h>
#include <graze/threads.h>

#include <gtest/gtest.h>

#include <bit>
#include <random>

namespace graze {
namespace {

/// Sixty bouncing shapes of every kind. Only what the C++ standard fixes goes into it: no distributions and no sines.
Scene arena(Method method, bool continuous)
{
    const std::vector<Shape> shapes{Rect{0, 4, 24, 16}, Circle{{12, 12}, 12}, Capsule{{6, 6}, {18, 18}, 5},
                                    Polygon{{{0, 0}, {24, 0}, {24, 8}, {8, 8}, {8, 24}, {0, 24}}}};
    std::mt19937 random(7);
    const auto speed = [&random] { return double(random() % 97) / 16 - 3; };
    Scene scene{.settings = {.world = {480, 300}, .method = method, .play = {.continuous = continuous}}};
    for (int i = 0; i < 60; ++i) {
        Collider collider;
        collider.setShape(shapes[i % 4], {24, 24});
        const int row = i / 10;
        scene.sprites.push_back({.name = std::to_string(i),
                                 .asset = Asset{.width = 24, .height = 24, .colliders = std::vector{collider}},
                                 .position = {10.0 + 46 * (i % 10), 10.0 + 46 * row},
                                 .rotation = 90.0 * (i % 3),
                                 .motion = Motion{.velocity = {speed(), speed()},
                                                  .walls = Motion::Walls::Bounce,
                                                  .onHit = Motion::OnHit::Bounce}});
    }
    return scene;
}

/// FNV-1a, a word at a time, over every event and over where each sprite ends.
std::uint64_t hashOfRun(Scene scene, int ticks)
{
    std::uint64_t hash = 0xcbf29ce484222325;
    const auto add = [&hash](std::uint64_t word) { hash = (hash ^ word) * 0x100000001b3; };
    Simulation simulation(std::move(scene));
    while (simulation.tick() < ticks) {
        const std::span<const Event> events = simulation.step().value();
        for (const Event& event : events) {
            add(event.tick);
            add(event.pair.a * 100 + event.pair.b);
            add(std::bit_cast<std::uint64_t>(event.centerDistance));
        }
    }
    for (const Sprite& sprite : simulation.scene().sprites) {
        add(std::bit_cast<std::uint64_t>(sprite.position.x));
        add(std::bit_cast<std::uint64_t>(sprite.position.y));
    }
    return hash;
}

std::uint64_t hashOfRun(Method method, int ticks, bool continuous = false)
{
    return hashOfRun(arena(method, continuous), ticks);
}

/// Enough hits for several threads to share them. Most sprites bounce; some trade momentum, pass, or stand.
Scene busyCrowd(CrowdLayout layout, std::size_t count, bool continuous)
{
    Scene scene = makeCrowd(layout, count);
    scene.settings.play.continuous = continuous;
    for (std::size_t id = 0; id < count; ++id) {
        Sprite& sprite = scene.sprites[id];
        Motion motion = *sprite.motion;
        motion.onHit = id % 7 == 0 ? Motion::OnHit::None : id % 7 == 1 ? Motion::OnHit::Impulse : Motion::OnHit::Bounce;
        sprite.motion = id % 23 == 0 ? Shared<Motion>() : motion;
        sprite.rotation = 90.0 * double(id % 3);
    }
    return scene;
}

// Bouncing magnifies a change in the last bit of any step, so these hold play to the letter on every compiler and
// processor. A new hash means that users' runs and replays come out differently.
TEST(LongRun, HasItsPinnedHash)
{
    EXPECT_EQ(hashOfRun(Method::Shape, 3600), 0x57f08296bb1494ddU);
    EXPECT_EQ(hashOfRun(Method::Shape, 3600, true), 0x4e8a77fa8049f883U);
    EXPECT_EQ(hashOfRun(Method::Box, 3600), 0x5c419a077f5bcfd0U);
    EXPECT_EQ(hashOfRun(Method::Distance, 3600), 0x3994b2ccca48e8ceU);
    EXPECT_EQ(hashOfRun(Method::Span, 300), 0x5b34a253be830b05U);
    EXPECT_EQ(hashOfRun(Method::Pixel, 300), 0x9fe1247b059a3deeU);
}

TEST(LongRun, ACrowdHasItsPinnedHashOnAnyNumberOfThreads)
{
    for (const unsigned threads : {1, 3}) {
        setThreadCount(threads);
        EXPECT_EQ(hashOfRun(busyCrowd(CrowdLayout::Uniform, 3000, false), 30), 0x4399786ac1ebde06U);
        EXPECT_EQ(hashOfRun(busyCrowd(CrowdLayout::Clustered, 2000, true), 15), 0x3bf2904f82f4d3a4U);
        EXPECT_EQ(hashOfRun(busyCrowd(CrowdLayout::Column, 2000, false), 15), 0x1313f532c24c77fdU);
        EXPECT_EQ(hashOfRun(busyCrowd(CrowdLayout::MixedSizes, 600, false), 10), 0xff43801938d62392U);
    }
    setThreadCount(0);
}

} // namespace
} // namespace graze
