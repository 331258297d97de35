#include "art/aseprite_file.h"
#include "art/mock_pictures.h"

#include <bit>

namespace graze::ase {
namespace {

using testing::Contains;
using testing::ElementsAre;
using testing::IsEmpty;

constexpr std::uint32_t paint = 0x40ff0000;
constexpr const char* heroPath = "/game/hero.ase";

LoadedScene openHero(const std::string& bytes, const ImportOptions& options = {})
{
    return opened(openScene(heroPath, pictureFiles({{heroPath, bytes}}), {}, options));
}

std::string propertiesOf(const Kept& kept)
{
    return kept.extras->empty() ? "" : kept.extras->front().json;
}

/// Such as `sword on hit: 1 2 3 4 in 0 1`.
std::vector<std::string> collidersOf(const Asset& asset)
{
    std::vector<std::string> lines;
    for (const Collider& collider : *asset.colliders) {
        const Box box = bounds(collider.shape(asset.frameSize()));
        std::ostringstream line;
        line << collider.name << " on " << collider.layer << ": ";
        if (const auto* polygon = std::get_if<Polygon>(&collider.geometry)) {
            line << polygon->points.size() << " corners in ";
        }
        line << box.left << ' ' << box.top << ' ' << box.width() << ' ' << box.height();
        for (const int frame : collider.frames.value_or(std::vector<int>())) {
            line << " @" << frame;
        }
        lines.push_back(line.str());
    }
    return lines;
}

std::string fighter()
{
    return file({8, 8}, {{{layer(), layer({"Hit"}), layer({"hurtbox body", Layer::Hidden}), box({0}, 1, 1, 0xff000001),
                           box({2, 1, 1}, 3, 6, paint)}},
                         {{box({0}, 1, 1, 0xff000002), box({1, 4, 2}, 9, 2, paint), linkedCel({2, 1, 1}, 0)}},
                         {{box({0}, 1, 1, 0xff000003), linkedCel({1, 4, 2}, 1), linkedCel({2, 1, 1}, 0)}}});
}

TEST(AsepriteScene, IsWhatTheExportGives)
{
    const std::string native = file(
        {8, 8}, {{{layer(), tags({{"walk", 0, 1, 3, 2}, {"rest", 1, 1}}), userData("slow", 0xff000000), userData(""),
                   slice("body", 3, {{0, 1, 1, 6, 6, 2, 2, 1, 1, 3, 6}, {1, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0}}),
                   userData("soft", 0xff0000ff)},
                  40},
                 {{}, 0}});
    const std::string exported = R"({"frames": [
        {"filename": "hero 0.ase", "frame": {"x": 0, "y": 0, "w": 8, "h": 8}, "duration": 40},
        {"filename": "hero 1.ase", "frame": {"x": 8, "y": 0, "w": 8, "h": 8}, "duration": 70}],
      "meta": {"image": "hero.png", "frameTags": [
        {"name": "walk", "from": 0, "to": 1, "direction": "pingpong_reverse", "repeat": "2", "data": "slow"},
        {"name": "rest", "from": 1, "to": 1, "direction": "forward"}],
      "slices": [{"name": "body", "color": "#0000ffff", "data": "soft", "keys": [
        {"frame": 0, "bounds": {"x": 1, "y": 1, "w": 6, "h": 6}, "center": {"x": 2, "y": 2, "w": 1, "h": 1},
         "pivot": {"x": 3, "y": 6}},
        {"frame": 1, "bounds": {"x": 0, "y": 0, "w": 0, "h": 0}}]}]}})";
    const Scene ours = openHero(native).scene;
    const Scene theirs = opened(openScene("/game/hero.json", pictureFiles({{"/game/hero.json", exported}}))).scene;
    ASSERT_EQ(ours.assets.size(), 1U);
    const Asset& asset = *ours.assets[0];
    EXPECT_EQ(asset.name, "hero");
    EXPECT_EQ(asset.pivot, (Vec2{4, 7}));
    EXPECT_EQ(asset.colliders, theirs.assets[0]->colliders);
    EXPECT_EQ(asset.art->durations, theirs.assets[0]->art->durations);
    EXPECT_EQ(asset.art->animations, theirs.assets[0]->art->animations);
    ASSERT_EQ(ours.sprites.size(), theirs.sprites.size());
    for (std::size_t i = 0; i < ours.sprites.size(); ++i) {
        Sprite sprite = ours.sprites[i];
        sprite.asset = theirs.sprites[i].asset;
        EXPECT_EQ(sprite, theirs.sprites[i]);
    }
}

TEST(AsepriteScene, UserDataBecomesProperties)
{
    const std::string extension = chunk(0x2008, dword(1) + number(0, 8) + dword(5) + number(2, 8) + text("me/tool"));
    const std::vector<std::string> values{
        property("armed", 1, byte(1)),
        property("big", 9, number(-1, 8)),
        property("fixed", 10, dword(0x18000)),
        property("float", 11, dword(std::bit_cast<std::uint32_t>(0.1F))),
        property("list", 17, dword(2) + word(0) + word(2) + byte(-3) + word(13) + text("剑\xff")),
        property("map", 18, dword(1) + property("at", 14, dword(1) + dword(-2)))};
    const Scene scene = openHero(file({}, {{{extension, palette(0, {0}), userData("", 0, values), layer(),
                                             box({}, 1, 1, paint), userData("cel", 0x80102030), tags({{"a"}}),
                                             userData("", 0xff102030, {property("n", 5, word(7))}, 5)}}}))
                            .scene;
    EXPECT_EQ(propertiesOf(scene.settings.kept),
              R"({"properties": {"armed": true, "big": 18446744073709551615, "fixed": 1.5, "float": 0.1, )"
              "\"list\": [-3, \"剑\uFFFD\"], "
              R"("map": {"at": {"x": 1, "y": -2}}}, "layers": [{"name": "art", "opacity": 255, )"
              R"("blendMode": "normal", "cels": [{"frame": 0, "color": "#10203080", "data": "cel"}]}]})");
    EXPECT_EQ(propertiesOf(scene.assets[0]->art->animations.at(0).kept), R"({"properties": {"me/tool": {"n": 7}}})");
}

TEST(AsepriteScene, HitLayersBecomeCollidersAndLeaveTheArt)
{
    const LoadedScene loaded = openHero(fighter());
    const Asset& asset = *loaded.scene.assets.at(0);
    EXPECT_THAT(collidersOf(asset), ElementsAre("Hit on hit: 4 2 4 2 @1 @2", "hurtbox body on hurt: 1 1 3 6"));
    EXPECT_THAT(asset.art->omittedLayers, ElementsAre("Hit", "hurtbox body"));
    EXPECT_EQ(frameImage(asset, 1).pixels[2 * 8 + 4], 0U);
    EXPECT_THAT(warningsOf(loaded), Contains("hit-layers"));
}

TEST(AsepriteScene, HitLayersCanStayArt)
{
    const LoadedScene loaded = openHero(fighter(), {.keepHitLayers = true});
    const Asset& asset = *loaded.scene.assets.at(0);
    EXPECT_FALSE(asset.colliders);
    EXPECT_EQ(frameImage(asset, 1).pixels[2 * 8 + 4], paint);
    EXPECT_THAT(warningsOf(loaded), IsEmpty());
    EXPECT_TRUE(asset.link->options.keepHitLayers);
}

TEST(AsepriteScene, AGroupGivesItsLayersItsMeaning)
{
    const LoadedScene loaded = openHero(
        file({8, 8}, {{{layer({"HITBOXES", Layer::Hidden, Layer::Group}), layer({.name = "sword", .level = 1}),
                        layer({.name = "hurt", .level = 1}), layer({"white"}), layer({"hit sparks"}),
                        box({1}, 1, 2, paint), userData("10 damage"), box({2}, 3, 4, paint), box({3}, 1, 1, paint)}}}));
    const Asset& asset = *loaded.scene.assets.at(0);
    EXPECT_THAT(collidersOf(asset), ElementsAre("sword on hit: 0 0 1 2", "hurt on hurt: 0 0 3 4"));
    EXPECT_THAT(asset.art->omittedLayers, ElementsAre("HITBOXES"));
    EXPECT_EQ(propertiesOf(asset.colliders->front().kept), R"({"data": "10 damage"})");
}

Asset painted(const std::vector<std::string>& rows)
{
    return *openHero(file({80, 80}, {{{layer({"hit"}), drawing({}, rows)}}})).scene.assets.at(0);
}

TEST(AsepriteScene, BoxesKeepTheirCorners)
{
    EXPECT_THAT(collidersOf(painted({"###  #", "# #  #", "###   "})),
                ElementsAre("hit on hit: 0 0 3 3", "hit 2 on hit: 5 0 1 2"));
    EXPECT_THAT(collidersOf(painted({"##  ", "  ##"})), ElementsAre("hit on hit: 0 0 2 1", "hit 2 on hit: 2 1 2 1"));
    EXPECT_THAT(collidersOf(painted({"#  ", "###"})), ElementsAre("hit on hit: 6 corners in 0 0 3 2"));
    EXPECT_FALSE(painted({" "}).colliders);
}

TEST(AsepriteScene, FreehandPaintGetsATightOutline)
{
    std::vector<std::string> disc(40, std::string(40, ' '));
    std::vector<std::string> spray = disc;
    for (int y = 0; y < 40; ++y) {
        for (int x = 0; x < 40; ++x) {
            disc[y][x] = std::hypot(x - 19.5, y - 19.5) < 20 ? '#' : ' ';
            spray[y][x] = x % 3 + y % 3 == 0 ? '#' : ' ';
        }
    }
    const Asset round = painted(disc);
    ASSERT_EQ(round.colliders->size(), 1U);
    const std::vector<Vec2> points = std::get<Polygon>(round.colliders->front().geometry).points;
    EXPECT_LT(points.size(), 24U);
    for (const Vec2 point : points) {
        EXPECT_NEAR(length(point - Vec2{20, 20}), 20, 1.5);
    }
    EXPECT_THAT(collidersOf(painted(spray)), ElementsAre("hit on hit: 4 corners in 0 0 40 40"));
}

TEST(AsepriteScene, ASavedSceneReadsTheFileItself)
{
    const Scene scene = openHero(fighter()).scene;
    const LoadedScene again = reopened(scene, {{heroPath, fighter()}});
    EXPECT_EQ(again.scene, scene);
    EXPECT_EQ(again.scene.assets[0]->art->image->pixels, scene.assets[0]->art->image->pixels);
    EXPECT_THAT(shadesOf(*again.scene.assets[0]), ElementsAre(1, 2, 3));
    EXPECT_THAT(again.sources, Contains(heroPath));
}

TEST(AsepriteScene, AsAPlainImageItIsItsFirstFrame)
{
    const Files files = pictureFiles({
        {heroPath, fighter()},
        {"/game/cut.ase", fighter().substr(0, 200)},
        {"/game/a.graze", R"({"format": "graze-scene", "version": 1, "sprites": [
            {"name": "a", "asset": {"image": "hero.ase"}}, {"name": "b", "asset": {"image": "cut.ase"}}]})"},
        {"/game/a.tsx", R"(<tileset name="t" tilewidth="4" tileheight="4" tilecount="4" columns="2">
            <image source="hero.ase" width="8" height="8"/></tileset>)"},
    });
    const LoadedScene scene = opened(openScene("/game/a.graze", files));
    EXPECT_EQ(scene.scene.sprites[0].asset->frameSize(), (Vec2{8, 8}));
    EXPECT_THAT(shadesOf(*scene.scene.sprites[0].asset), ElementsAre(1));
    ASSERT_THAT(warningsOf(scene), ElementsAre("aseprite-truncated"));
    EXPECT_THAT(describe(scene.warnings[0]), testing::HasSubstr("cut.ase"));

    const Scene tiles = opened(openScene("/game/a.tsx", files)).scene;
    ASSERT_EQ(tiles.sprites.size(), 4U);
    EXPECT_THAT(shadesOf(*tiles.sprites[0].asset), ElementsAre(1));
}

TEST(AsepriteScene, StopsWhenCanceled)
{
    int asked = 0;
    const Job job{.cancelled = [&asked] { return ++asked > 2; }};
    EXPECT_EQ(refusalOf(openScene(heroPath, pictureFiles({{heroPath, fighter()}}), job)), "cancelled");
}

} // namespace
} // namespace graze::ase
