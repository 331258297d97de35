#include "formats/common/outlines.h"
#include "geometry/outline.h"
#include "workshop.h"

namespace graze::app {
namespace {

/// Prints each sprite's name, and then the sums of the world coordinates of its colliders' points.
constexpr const char* gameSource = R"(#include "2 level.h"
#include "empty.h"
#include "gun.h"

#include <cmath>
#include <cstdio>

namespace level = graze_2_level_colliders;
static_assert(level::findAsset("sheet")->frames[1].colliders[1].layer == "打击 \"x\"");
static_assert(level::findAsset("sheet")->animations[0].direction == level::Direction::PingPong);
static_assert(level::findAsset("atlas")->frames[1].source.turned && level::ignore.size() == 2);
static_assert(empty_colliders::findAsset("sheet") == nullptr);

constexpr const auto& gun = *gun_colliders::findAsset("gun");
constexpr const auto& shot = *gun.frames[1].colliders.find("shot");
using Kind = gun_colliders::DataEntry::Kind;
static_assert(gun.frames[0].colliders.find("shot") == nullptr && gun.frames[0].points.size() == 0);
static_assert(gun.frames[1].points.find("枪口")->position.x == 7 && gun.frames[1].points[0].properties[0].flag);
static_assert(shot.properties.find("damage")->number == 7.5 && shot.properties.find("say")->text == "\"pow\"\n");
static_assert(shot.properties.find("id")->text == "12345678901234567890" && shot.properties.find("id")->number > 1e19);
static_assert(shot.properties.find("push")->items[1].items.find("y")->number == -2);
static_assert(shot.properties.find("none")->kind == Kind::Null && shot.properties.find("push")->kind == Kind::List);
static_assert(!shot.oneWay && shot.friction == 0 && shot.density == 2 && !shot.restitution);
static_assert(gun.properties[0].name == "ammo" && gun_colliders::sprites[0].properties[0].text == "red");
static_assert(gun_colliders::sceneProperties.size() == 1 && empty_colliders::sceneProperties.size() == 0);

constexpr const auto& rail = gun.frames[0].colliders;
static_assert(rail.size() == 2 && rail[1].type == gun_colliders::Type::Capsule && rail[1].radius == 0);
static_assert(rail[1].points.size() == 2 && rail[1].points[1].y == 8 && rail[1].polyline.size() == 3 && rail[1].oneWay);

// What a game wrote against the first release's header.
constexpr level::Collider ownCollider{level::Type::Circle, "own", 0, {nullptr, 0}, 1};
constexpr level::Frame ownFrame{{}, 0, {&ownCollider, 1}};
constexpr bool isRound(level::Type type)
{
    switch (type) {
    case level::Type::Circle:
    case level::Type::Capsule: return true;
    case level::Type::Rect:
    case level::Type::Polygon: break;
    }
    return false;
}
static_assert(isRound(ownFrame.colliders[0].type));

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

constexpr const char* gunScene = R"({"format": "graze-scene", "version": 2, "properties": {"music": "a.ogg"},
    "assets": {"gun": {"width": 16, "height": 16, "frames": 2, "properties": {"ammo": 6},
        "points": [{"name": "枪口", "x": 15, "y": 4, "frames": [1], "properties": {"flash": true}}],
        "colliders": [{"type": "polyline", "points": [[0, 0], [16, 0], [16, 16]], "one_way": true},
            {"type": "rect", "name": "shot", "frames": [1], "friction": 0, "properties": {"damage": 7.5, "density": 2,
             "say": "\"pow\"\n", "id": 12345678901234567890, "push": [1, {"y": -2}], "none": null}}]}},
    "sprites": [{"name": "gun", "asset": "gun", "properties": {"team": "red"}}]})";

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
    write("gun.graze", gunScene);
    convert({"gun.graze", "gun.h"});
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
