#include "samples.h"

#include <graze/formats.h>

namespace graze::test {
namespace {

using testing::Contains;
using testing::ElementsAre;
using testing::HasSubstr;

TEST(LevelKeys, OpenWhole)
{
    const LoadedScene loaded = accepted(parseScene(versionTwoLevelsText(), "/scenes"));
    EXPECT_THAT(codesOf(loaded.warnings), ElementsAre());
    const Scene& scene = loaded.scene;
    EXPECT_EQ(scene.settings.level, (LevelSettings{"walls", 1.5, "hero"}));
    EXPECT_EQ(scene.settings.map->file, "/scenes/maps/cave.tmx");
    EXPECT_EQ(scene.settings.map->layers.at(1), (MapLayer{"rock", MapLayer::Kind::Tiles, 0, false, false, true}));
    EXPECT_EQ(scene.settings.exports.at(0), (SavedExport{"lua", "/game/hero.lua", {}, {6, "hero", 64}}));
    EXPECT_EQ(scene.settings.exports.at(1).options, (ExportOptions{0, "", 0, "/scenes/unity.cs.mustache", true, 16,
                                                                   ExportOptions::Outlines::Loops, "walls", "hero"}));
    const Collider& ledge = scene.sprites.at(0).asset->colliders->at(0);
    EXPECT_EQ(ledge.shape({}), Shape(Polygon{{{0, 8}, {32, 0}}, true}));
    EXPECT_TRUE(ledge.oneWay);
    EXPECT_EQ(*ledge.material, (Material{2, 0.25, 0.5}));
    EXPECT_EQ(scene.sprites.at(0).mapLayer, 1);
    EXPECT_EQ(*scene.sprites.at(1).motion,
              (Motion{.steer = {2, 0}, .onHit = Motion::OnHit::Slide, .gravity = {0, 0.5}, .jump = 7}));
    EXPECT_EQ(*scene.sprites.at(2).motion, (Motion{.onHit = Motion::OnHit::Impulse, .mass = 3, .restitution = 0.75}));
}

TEST(LevelKeys, AreWrittenBackByteForByteAndFollowTheScenesFolder)
{
    const std::string text = versionTwoLevelsText();
    const Scene scene = accepted(parseScene(text, "/scenes")).scene;
    EXPECT_EQ(sceneText(scene, "/scenes"), text);
    EXPECT_EQ(sceneOf(sceneText(scene, "")).settings.exports.at(0).path, "/game/hero.lua");
    const std::string moved = sceneText(scene, "/scenes/old");
    for (const char* path : {"../maps/cave.tmx", "../out/Cave.cs", "../unity.cs.mustache"}) {
        EXPECT_THAT(moved, HasSubstr(path));
    }
}

TEST(LevelKeys, EachNeedsVersionTwo)
{
    for (const std::string& text :
         {crateWith(R"("motion": {"gravity": [0, 1]})"), crateWith(R"("motion": {"on_hit": "slide"})"),
          crateWith(R"("motion": {"mass": 2})"), crateWith("", R"("colliders": [{"type": "rect", "one_way": true}])"),
          crateWith("", R"("colliders": [{"type": "rect", "friction": 0}])"),
          crateWith("", R"("colliders": [{"type": "polyline", "points": [[0, 0], [1, 1]]}])"),
          sceneWith("", R"("exports": [{"format": "lua", "path": "a.lua"}],)"),
          sceneWith("", R"("level_check": {"tolerance": 1},)")}) {
        EXPECT_THAT(sceneText(sceneOf(text), ""), HasSubstr(R"("version": 2)")) << text;
    }
}

TEST(LevelKeys, InVersionOneAValueThatDoesNotFitStaysTheUsers)
{
    const auto expectKept = [](const std::string& text, const std::string& own) {
        const LoadedScene loaded = accepted(parseScene(text, ""));
        EXPECT_THAT(codesOf(loaded.warnings), Contains("unknown-key")) << own;
        EXPECT_THAT(sceneText(loaded.scene, ""), testing::AllOf(HasSubstr(own), HasSubstr(R"("version": 1)")));
    };
    for (const std::string own : {R"("gravity": 9.8)", R"("jump": "high")", R"("mass": 0)", R"("restitution": 80)"}) {
        expectKept(crateWith(R"("motion": {)" + own + "}"), own);
    }
    for (const std::string own : {R"("one_way": "up")", R"("friction": -1)", R"("density": [1])"}) {
        expectKept(crateWith("", R"("colliders": [{"type": "rect", )" + own + "}]"), own);
    }
    for (const std::string own : {R"("map_layer": 3)", R"("map_layer": "front")"}) {
        expectKept(crateWith(own), own);
    }
    for (const std::string own : {R"("exports": ["a.json"])", R"("exports": [{"to": "a"}])",
                                  R"("tile_map": {"name": "cave"})", R"("level_check": true)"}) {
        expectKept(sceneWith("", own + ','), own);
    }
}

} // namespace
} // namespace graze::test
