#include "analysis/art.h"
#include "analysis/test_cost.h"
#include "detect/classic.h"
#include "detect/colliders.h"
#include "harness.h"
#include "pixels/coverage.h"

#include <graze/analysis.h>

// Measures what the costs in a recommendation stand for: one test of a pair whose frames overlap, against one `box`
// test. Each row gives the measured cost as ours, and the model's as the peer's.
namespace graze::bench {
namespace {

double msForTests(Scene scene, Method method)
{
    const Sprite& a = scene.sprites[0];
    Sprite& b = scene.sprites[1];
    const double side = a.asset->frameSize().x;
    test::RandomShapes random(1);
    std::vector<Vec2> positions(5000);
    for (Vec2& position : positions) {
        position = random.gridPoint(1 - int(side), int(side) - 1);
    }
    const SpriteColliders first(a);
    const SpriteColliders second(b);
    const MaskCache cache;
    const auto time = [&](const auto& hits) {
        return bestOf([&] {
            for (const Vec2 position : positions) {
                b.position = position;
                keep(hits());
            }
        });
    };
    const Vec2 size = a.asset->frameSize();
    switch (method) {
    case Method::Box:
        return time(
            [&] { return boxesHit(classicBox(a.position, size, a.scale), classicBox(b.position, size, b.scale)); });
    case Method::Distance:
        return time([&] {
            return circlesHit(classicCircle(a.position, size, a.scale), classicCircle(b.position, size, b.scale));
        });
    case Method::Pixel: return time([&] { return pixelsHit(a, b, cache).value(); });
    default: return time([&] { return overlaps(first.body(0), second.body(0).moved(b.position)); });
    }
}

void compareCost(const std::string& name, const Asset& asset, Method method)
{
    const Scene scene = test::sceneOf(asset, asset);
    const double measured = msForTests(scene, method) / msForTests(scene, Method::Box);
    const double modeled = testCost(scene.sprites[0], scene.sprites[1], method);
    printRow({"cost of one test", name, "cost model"}, figure(measured) + " boxes", figure(modeled) + " boxes",
             figure(modeled / measured), "-", true);
}

void compareCosts()
{
    test::RandomShapes random(1);
    const Asset rock = test::texturedAsset(test::Texture::Solid, 128, 128, random);
    const auto compareShape = [&](const std::string& name, const Shape& shape) {
        compareCost(name, withFits(rock, {{.frames = {0}, .shapes = {shape}}}), Method::Shape);
    };
    compareCost("distance", rock, Method::Distance);
    compareShape("circles", Circle{{64, 64}, 56});
    compareShape("upright rectangles", Rect{10, 10, 108, 108});
    compareShape("turned rectangles", Rect{14, 24, 100, 80, 30});
    compareShape("capsules", Capsule{{45, 45}, {83, 83}, 42});
    for (const int count : {4, 8, 16}) {
        compareShape("convex, " + std::to_string(count) + " vertices", random.convex(count, 128));
    }
    for (const int count : {8, 16, 32, 64}) {
        compareShape("concave, " + std::to_string(count) + " vertices", random.star(count, 128, 0.5));
    }
    for (const int side : {32, 64, 128, 240}) {
        const Asset asset = test::texturedAsset(test::Texture::Solid, side, side, random);
        compareCost("pixels, " + std::to_string(side) + " px", asset, Method::Pixel);
    }
}

} // namespace
} // namespace graze::bench

int main() // NOLINT(bugprone-exception-escape)
{
    graze::bench::compareCosts();
}
