#include "formats/common/outlines.h"
#include "geometry/outline.h"
#include "workshop.h"

namespace graze::app {
namespace {

/// Prints each sprite's name, and then the sums of the world coordinates of its colliders' points.
constexpr const char* gameSource = R"(#include "2 level.h"
#include "empty.h"

#include <cmath>
#include <cstdio>

namespace level = graze_2_level_colliders;
static_assert(level::findAsset("sheet")->frames[1].colliders[1].layer == "打击 \"x\"");
static_assert(level::findAsset("sheet")->animations[0].direction == level::Direction::PingPong);
static_assert(level::findAsset("atlas")->frames[1].source.turned && level::ignore.size() == 2);
static_assert(empty_colliders::findAsset("sheet") == nullptr);

int main()
{
    for (const level::Sprite& sprite : level::sprites) {
        const double angle = sprite.rotation * std::acos(-1) / 180;
        double sumX = 0, sumY = 0;
        for (const level::Collider& collider : sprite.asset->frames[sprite.frame].colliders) {
            for (const level::Point point : collider.points) {
                const double x = (sprite.flipX ? -point.x : point.x) * sprite.scale;
                const double y = (sprite.flipY ? -point.y : point.y) * sprite.scale;
                sumX += sprite.position.x + x * std::cos(angle) - y * std::sin(angle) + collider.radius;
                sumY += sprite.position.y + x * std::sin(angle) + y * std::cos(angle);
            }
        }
        std::printf("%s|%f|%f\n", sprite.name.data(), sumX, sumY);
    }
}
)";

Vec2 sumOfPoints(const Sprite& sprite)
{
    Vec2 sum;
    for (const Collider& collider : sprite.asset->collidersOrDefault()) {
        Skeleton skeleton = skeletonOf(collider.shape(sprite.asset->frameSize()));
        if (const auto* polygon = std::get_if<Polygon>(&collider.geometry)) {
            skeleton.points = outlineOf(*polygon);
        }
        for (const Vec2 point : collider.existsOn(sprite.frame) ? skeleton.points : std::vector<Vec2>{}) {
            sum = sum + sprite.placement().toWorld(point) + Vec2{skeleton.radius, 0};
        }
    }
    return sum;
}

using RealCompiler = Workshop;

TEST_F(RealCompiler, AGameBuiltWithTheHeaderPlacesCollidersAsWeDo)
{
    if (!isInstalled("c++")) {
        GTEST_SKIP() << "No compiler is named c++.";
    }
    const Scene scene = makeScene(1);
    convert({"scene.graze", "2 level.h"});
    write("empty.graze", R"({"format": "graze-scene", "version": 1, "sprites": []})");
    convert({"empty.graze", "empty.h"});
    write("game.cpp", gameSource);
    run("c++", {"-std=c++17", "-Wall", "-Wextra", "-Wpedantic", "-Werror", "game.cpp", "-o", "game"});

    const QStringList lines = run(path("game"), {}).split('\n', Qt::SkipEmptyParts);
    ASSERT_EQ(lines.size(), std::ssize(scene.sprites));
    for (int i = 0; i < lines.size(); ++i) {
        const QStringList fields = lines[i].split('|');
        EXPECT_EQ(fields[0].toStdString(), scene.sprites[i].name);
        EXPECT_NEAR(fields[1].toDouble(), sumOfPoints(scene.sprites[i]).x, 1e-4);
        EXPECT_NEAR(fields[2].toDouble(), sumOfPoints(scene.sprites[i]).y, 1e-4);
    }
}

} // namespace
} // namespace graze::app
