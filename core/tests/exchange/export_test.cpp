#include "exchange/folder_test.h"
#include "formats/common/frame_runs.h"
#include "formats/common/json_tree.h"

#include <graze/formats.h>

#include <gmock/gmock.h>

namespace graze {
namespace {

using testing::HasSubstr;
using testing::Not;

constexpr const char* fighterScene = R"({"format": "graze-scene", "version": 1, "ignore": [["hurt", "hurt"]],
    "assets": {"fighter": {"image": "art/fighter.png", "width": 32, "height": 48, "frames": 3, "pivot": [16, 48],
        "durations": [100, 50, 250], "animations": [{"name": "jab/punch", "first": 0, "last": 2}],
        "colliders": [{"type": "capsule", "from": [16, 10], "to": [16, 40], "radius": 8, "layer": "hurt"},
                      {"type": "rect", "x": 20, "y": 10, "width": 12, "height": 6, "layer": "hit", "frames": [1]},
                      {"type": "polygon", "points": [[0, 0], [0, 9], [9, 9], [9, 6], [3, 6], [3, 0]], "frames": [2]}]}},
    "sprites": [{"name": "a \"b\" <拳>", "asset": "fighter", "x": 100, "y": 50, "scale": 2, "flip_x": true,
                 "motion": {"velocity": [1, 0]}, "properties": {"hp": 3}}]})";

class Exporting : public FolderTest {
protected:
    Exporting()
    {
        addImage("art/fighter.png", 96, 48);
        scene = open("scene.graze", fighterScene).scene;
    }

    [[nodiscard]] Result<Export> tryExport(const std::string& name, const ExportOptions& options = {}) const
    {
        return exportScene(scene, path(name), *exportFormatOf(name), options);
    }

    [[nodiscard]] std::string textOf(const std::string& name, const ExportOptions& options = {}) const
    {
        return std::get<std::string>(tryExport(name, options).value().files.back().content);
    }

    Scene scene;
};

Json itemOf(Json array, int index)
{
    auto at = array.begin();
    for (; index > 0; --index) {
        ++at;
    }
    return *at;
}

std::vector<int> framesOf(const FrameRun& run)
{
    std::vector<int> frames(run.steps.size());
    std::ranges::transform(run.steps, frames.begin(), &FrameRun::Step::frame);
    return frames;
}

TEST_F(Exporting, JsonHasEachFramesCollidersFromThePivot)
{
    const JsonDocument document = JsonDocument::parse(textOf("out.json")).value();
    const Json asset = itemOf(document.root()["assets"], 0);
    EXPECT_EQ(asset["image"].text(), "art/fighter.png");
    EXPECT_EQ(itemOf(asset["frames"], 0)["colliders"].size(), 1U);
    const Json strike = itemOf(asset["frames"], 1);
    EXPECT_EQ(strike["duration"].number(), 50);
    EXPECT_EQ(strike["source"]["x"].number(), 32);
    EXPECT_EQ(itemOf(strike["colliders"], 1)["x"].number(), 4);
    EXPECT_EQ(itemOf(strike["colliders"], 1)["y"].number(), -38);
    const Json sprite = itemOf(document.root()["sprites"], 0);
    EXPECT_EQ(sprite["name"].text(), scene.sprites[0].name);
    EXPECT_EQ(sprite["x"].number(), 132);
    EXPECT_EQ(sprite["y"].number(), 146);
}

TEST_F(Exporting, ConvexPiecesAreClockwiseAndFillThePolygon)
{
    const JsonDocument document = JsonDocument::parse(textOf("out.json", {.convexVertices = 3})).value();
    double area = 0;
    for (const Json collider : itemOf(itemOf(document.root()["assets"], 0)["frames"], 2)["colliders"]) {
        std::vector<Vec2> points;
        for (const Json point : collider["points"]) {
            points.push_back({itemOf(point, 0).number().value(), itemOf(point, 1).number().value()});
        }
        if (collider["collider"].number() == 2) {
            ASSERT_EQ(points.size(), 3U);
            area += cross(points[1] - points[0], points[2] - points[0]) / 2;
        }
    }
    EXPECT_EQ(area, 45);
    scene = open("pieces.tsx", textOf("pieces.tsx", {.convexVertices = 3})).scene;
    EXPECT_EQ(scene.sprites.at(2).asset->colliders->size(), 5U);
}

TEST_F(Exporting, GodotGetsASceneForEachAssetAndInstancesIt)
{
    const Export exported = tryExport("out.tscn").value();
    ASSERT_EQ(exported.files.size(), 2U);
    EXPECT_EQ(exported.files[0].path, path("out_tscn/fighter.tscn"));
    for (const char* line : {
             "[ext_resource type=\"Texture2D\" path=\"../art/fighter.png\" id=\"1\"]\n",
             "radius = 8.0\nheight = 46.0\n",
             "size = Vector2(12, 6)\n",
             "hframes = 3\nframe = 0\n",
             "collision_layer = 2\ncollision_mask = 5\n",
             "length = 0.4\nloop_mode = 1\n",
             "path = NodePath(\"hit/Shape 2:disabled\")\n",
             "\"times\": PackedFloat32Array(0, 0.1, 0.15)",
             "\"values\": [true, false, true]",
             "_data = {\"RESET\": SubResource(\"3\"), \"jab_punch\": SubResource(\"4\")}\n",
         }) {
        EXPECT_THAT(std::get<std::string>(exported.files[0].content), HasSubstr(line));
    }
    EXPECT_THAT(textOf("out.tscn"), HasSubstr("[node name=\"a _b_ <拳>\" parent=\".\" instance=ExtResource(\"1\")]\n"
                                              "position = Vector2(132, 146)\nscale = Vector2(-2, 2)\n"));
    EXPECT_THAT(textOf("out.tscn"), Not(HasSubstr("Area2D")));
    EXPECT_TRUE(countsOf(exported.warnings).contains("export-motion"));
}

TEST_F(Exporting, GodotGetsACopyOnlyOfPicturesOutsideItsProject)
{
    EXPECT_EQ(tryExport("game/out.tscn")->files.front().path, path("game/out_tscn/fighter.png"));
    EXPECT_THAT(textOf("game/out.tscn", {.asset = "fighter"}), HasSubstr("path=\"out_tscn/fighter.png\""));
    write("project.godot", "");
    EXPECT_EQ(tryExport("game/out.tscn", {.asset = "fighter"})->files.size(), 1U);
    EXPECT_THAT(textOf("game/out.tscn", {.asset = "fighter"}), HasSubstr("path=\"../art/fighter.png\""));
}

TEST_F(Exporting, SidePicturesNeverReplaceTheScenesArt)
{
    for (const std::string extension : {"tscn", "tmx", "tmj", "tsx"}) {
        const std::string art = "out_" + extension + "/Ship.png";
        addImage(art, 4, 4);
        scene = open("keyed.graze", R"({"format": "graze-scene", "version": 1, "sprites": [
            {"name": "ship", "asset": {"color_key": "#ff00ff", "image": ")" +
                                        art + "\"}}]}")
                    .scene;
        const Export exported = tryExport("out." + extension).value();
        ASSERT_EQ(exported.files.size(), extension == "tscn" ? 3U : 2U);
        EXPECT_EQ(exported.files[0].path, path("out_" + extension + "/Ship-2.png"));
        EXPECT_EQ(std::get<Image>(exported.files[0].content).pixels[0] >> 24, 0U);
    }
}

TEST_F(Exporting, SideFilesHaveNamesThatEverySystemTellsApart)
{
    scene = {};
    for (const char* name : {"aux", "COM1", "auxiliary", "Герой", "герой"}) {
        scene.assets.emplace_back(Asset{.name = name, .width = 8, .height = 8});
    }
    const Export made = exportScene(scene, path("out"), *formatWithId("godot")).value();
    std::vector<std::string> files(made.files.size());
    std::ranges::transform(made.files, files.begin(),
                           [&](const ExportFile& file) { return file.path.substr(path("").size()); });
    EXPECT_THAT(files, testing::ElementsAre("out_files/aux_.tscn", "out_files/COM1_.tscn", "out_files/auxiliary.tscn",
                                            "out_files/Герой.tscn", "out_files/герой-2.tscn", "out"));
}

TEST_F(Exporting, APlainShapesPictureHasThePixelsWhoseMiddlesItsCollidersCover)
{
    scene = open("plain.graze", R"({"format": "graze-scene", "version": 1, "sprites": [{"name": "a", "asset": {
        "width": 8, "height": 1, "colliders": [{"type": "rect", "x": -9, "width": 9.5},
            {"type": "rect", "x": 2.5, "width": 1.9}, {"type": "circle", "x": 9, "radius": 2}]}}]})")
                .scene;
    constexpr std::uint32_t white = 0xFFFFFFFF;
    EXPECT_THAT(std::get<Image>(tryExport("out.tsx").value().files.front().content).pixels,
                testing::ElementsAre(white, 0, white, white, 0, 0, 0, white));
}

TEST_F(Exporting, TheHeaderSpellsAnyRotationAsADouble)
{
    scene.sprites[0].rotation = 12345678901234568.0;
    EXPECT_THAT(textOf("out.h"), HasSubstr(", 12345678901234568.0, "));
}

TEST_F(Exporting, ANewTilesetComesBackWithItsSheetAndItsIds)
{
    addImage("sheet.png", 40, 40);
    scene = open("in.tsx", R"(<tileset name="set" tilewidth="16" tileheight="16" margin="2" spacing="3">
        <image source="sheet.png" trans="ff00ff"/>
        <tile id="1" type="lava"><animation><frame tileid="1" duration="70"/><frame tileid="1" duration="200"/></animation></tile>
        <tile id="3"><properties><property name="n" type="int" value="4"/></properties>
        <objectgroup><object name="foot" type="hurt" x="1" y="2" width="6" height="6"><ellipse/></object></objectgroup></tile>
        </tileset>)")
                .scene;
    scene = withoutLinks(scene);
    for (const char* name : {"set.tsx", "set.tsj"}) {
        EXPECT_EQ(tryExport(name)->files.size(), 1U);
        EXPECT_EQ(withoutLinks(open(name, textOf(name)).scene), scene);
    }
}

TEST_F(Exporting, ASpriteKeepsItsNamedAnimation)
{
    addImage("sheet.png", 64, 16);
    scene = open("in.graze", R"({"format": "graze-scene", "version": 2, "assets": {"hero": {"image": "sheet.png",
        "width": 16, "frames": 4, "durations": [10, 20, 30, 40], "animations": [
            {"name": "slash", "first": 1, "last": 3, "direction": "reverse", "repeat": 1},
            {"name": "twin", "first": 1, "last": 3, "direction": "reverse", "repeat": 1},
            {"name": "sway", "first": 1, "last": 3, "direction": "pingpong"}]}}, "sprites": [
        {"name": "a", "asset": "hero", "animation": {"name": "slash"}},
        {"name": "b", "asset": "hero", "animation": {"name": "sway"}}]})")
                .scene;
    EXPECT_NE(textOf("out.json").find(R"("animation": "sway")"), std::string::npos);
    EXPECT_NE(textOf("out.h").find(R"(false, false, "sway"})"), std::string::npos);
    EXPECT_NE(textOf("out.tscn").find(R"(autoplay = "slash")"), std::string::npos);
    const Scene map = open("out.tmx", textOf("out.tmx")).scene;
    EXPECT_EQ(map.sprites.at(0).asset->art->durations, (std::vector<double>{40, 30, 20}));
    EXPECT_EQ(map.sprites.at(1).asset->art->durations, (std::vector<double>{20, 30, 40, 30}));
}

TEST_F(Exporting, ColliderJsonHoldsPolylinesAndPhysics)
{
    scene = open("in.graze", R"({"format": "graze-scene", "version": 2, "sprites": [{"name": "rail", "asset": {
        "width": 8, "height": 8, "colliders": [{"type": "polyline", "points": [[8, 8], [8, 0], [0, 0]],
        "one_way": true, "friction": 0, "properties": {"density": 2}}]}}]})")
                .scene;
    EXPECT_THAT(textOf("out.json", {.convexVertices = 3}),
                HasSubstr(R"({"type": "polyline", "points": [[4, 4], [4, -4], [-4, -4]], "layer": "default", )"
                          R"("collider": 0, "one_way": true, "density": 2, "friction": 0, "properties")"));
}

TEST_F(Exporting, WhatCannotBeExportedIsRefused)
{
    EXPECT_STREQ(exportScene(scene, path("out.xml"), *formatWithId("xml-atlas")).error().cause.code, "not-written");
    EXPECT_STREQ(tryExport("out.json", {.convexVertices = 2}).error().cause.code, "convex-vertices");

    Asset asset = *scene.assets[0];
    Art lost = *asset.art;
    lost.image = nullptr;
    asset.art = lost;
    scene.sprites[0].asset = scene.assets[0] = asset;
    EXPECT_TRUE(tryExport("out.json"));
    EXPECT_FALSE(tryExport("out.tmx"));
    EXPECT_TRUE(countsOf(tryExport("out.tscn").value().warnings).contains("godot-missing-pictures"));

    std::vector<Collider> colliders(33);
    for (std::size_t i = 0; i < colliders.size(); ++i) {
        colliders[i].layer = std::to_string(i);
    }
    asset.colliders = colliders;
    scene.sprites[0].asset = scene.assets[0] = asset;
    EXPECT_STREQ(tryExport("out.tscn").error().cause.code, "godot-layers");
}

TEST(FrameRuns, SpellOutDirectionsRepeatsAndSteps)
{
    using enum Clip::Direction;
    const Asset asset{.frames = 6};
    EXPECT_EQ(framesOf(runOf(asset, {"", 1, 3, Reverse})), (std::vector{3, 2, 1}));
    EXPECT_EQ(framesOf(runOf(asset, {"", 1, 3, PingPong})), (std::vector{1, 2, 3, 2}));
    EXPECT_EQ(framesOf(runOf(asset, {"", 1, 3, PingPongReverse, 2})), (std::vector{3, 2, 1, 2, 3}));
    EXPECT_FALSE(runOf(asset, {"", 1, 3, Forward, 1}).loops);

    const FrameRun run =
        runOf(Sprite{.asset = asset, .frame = 3, .animation = Animation{.first = 1, .step = -2, .ticks = 3}});
    EXPECT_EQ(framesOf(run), (std::vector{3, 1, 5}));
    EXPECT_DOUBLE_EQ(run.steps[0].milliseconds, 50);
}

} // namespace
} // namespace graze
