#include "exchange/folder_test.h"

#include <graze/experimental/godot_project.h>
#include <graze/formats.h>

#include <gmock/gmock.h>

// `./dev engines` loads such exports in Godot itself.
namespace graze {
namespace {

using testing::HasSubstr;
using testing::Not;

class ToGodot : public FolderTest {
protected:
    void openScene(const std::string& members)
    {
        scene = open("scene.graze", R"({"format": "graze-scene", "version": 2, )" + members + "}").scene;
    }

    /// The text files by their paths from the folder.
    std::map<std::string, std::string> exportAs(const std::string& name, const ExportOptions& options = {})
    {
        const Export exported = exportScene(scene, path(name), *exportFormatOf(name), options).value();
        warnings = countsOf(exported.warnings);
        std::map<std::string, std::string> texts;
        for (const ExportFile& file : exported.files) {
            if (const auto* text = std::get_if<std::string>(&file.content)) {
                texts[file.path.substr(path("").size())] = *text;
            }
        }
        return texts;
    }

    /// Each tag has 8 frames and a sprite, and each frame a collider of its own.
    void openTaggedSheet(int tags)
    {
        addImage("sheet.png", 8 * 16, tags * 16);
        openScene(R"("sprites": [], "assets": {"hero": {"image": "sheet.png", "width": 16, "height": 16}})");
        Asset asset = *scene.assets[0];
        Art art = *asset.art;
        std::vector<Collider> colliders;
        asset.frames = 8 * tags;
        for (int frame = 0; frame < asset.frames; ++frame) {
            colliders.push_back({.geometry = RectCollider{frame % 7, 1, 2 + frame % 5, 9}, .frames = {{frame}}});
            if (frame % 8 == 0) {
                art.animations.push_back({"tag" + std::to_string(frame), frame, frame + 7});
            }
        }
        asset.art = art;
        asset.colliders = colliders;
        scene.assets[0] = asset;
        for (const Clip& clip : art.animations) {
            scene.sprites.push_back({.name = clip.name,
                                     .asset = scene.assets[0],
                                     .frame = clip.first,
                                     .animation = Animation{.name = clip.name}});
        }
    }

    Scene scene;
    Counts warnings;
};

int occurrences(const std::string& text, const std::string& part)
{
    int count = 0;
    for (std::size_t at = text.find(part); at != std::string::npos; at = text.find(part, at + 1)) {
        ++count;
    }
    return count;
}

TEST_F(ToGodot, LayerNamesAreReadFromTheNearestProject)
{
    write("game/project.godot", R"(; a "comment
[application]
config/description="Lines in a string are no settings:
[layer_names]
2d_physics/layer_7=\"fake\""
[layer_names]
2d_render/layer_1="art"
2d_physics/layer_2 = "a \"b\"; \u95e8" ; why
2d_physics/layer_32="敌人"
2d_physics/layer_33="past"
2d_physics/layer_4=""
[physics]
2d_physics/layer_5="elsewhere"
torn="\)");
    const GodotProject project = godotProjectAround(path("game/not/yet")).value_or(GodotProject());
    EXPECT_EQ(project.folder, path("game"));
    EXPECT_EQ(project.layers, (std::map<int, std::string>{{2, "a \"b\"; 门"}, {32, "敌人"}}));
    EXPECT_FALSE(godotProjectAround(path("other")));
}

TEST_F(ToGodot, NumbersComeFromTheSceneThenTheProjectAndLooseOnesAreNamed)
{
    write("project.godot", "[layer_names]\r\n2d_physics/layer_1=\"world\"\r\n2d_physics/layer_4=\"hurt\"\r\n"
                           "2d_physics/layer_5=\"hit\"\r\n");
    openScene(R"("layers": {"hit": {"number": 6}}, "ignore": [["hit", "world"]], "sprites": [], "assets": {"a": {
        "width": 8, "height": 8, "colliders": [{"type": "rect", "layer": "hit"}, {"type": "rect", "layer": "hurt"},
        {"type": "rect", "layer": "grab"}]}})");
    const std::string text = exportAs("a.tscn", {.asset = "a"}).at("a.tscn");
    EXPECT_THAT(text,
                HasSubstr("name=\"hit\" type=\"Area2D\" parent=\".\"]\ncollision_layer = 32\ncollision_mask = 58"));
    EXPECT_THAT(text,
                HasSubstr("name=\"hurt\" type=\"Area2D\" parent=\".\"]\ncollision_layer = 8\ncollision_mask = 59"));
    EXPECT_EQ(warnings, (Counts{{"godot-loose-layers", "grab = 2"}, {"godot-layer-conflict", "hit"}}));
}

TEST_F(ToGodot, LayersBecomeTheBodiesThatTheirUseCallsFor)
{
    openScene(R"("layers": {"walls": {"body": "area"}}, "level_check": {"layer": "default+stone"}, "sprites": [
        {"name": "rock", "asset": {"width": 8, "height": 8, "colliders": [{"type": "rect", "layer": "stone"}]}},
        {"name": "imp", "motion": {"on_hit": "slide"}, "asset": {"width": 8, "height": 8,
            "colliders": [{"type": "rect", "layer": "hurt"}, {"type": "rect", "layer": "foe"}]}},
        {"name": "floor", "asset": {"width": 80, "height": 8}},
        {"name": "ghost", "asset": {"width": 8, "height": 8, "colliders": [{"type": "rect", "layer": "walls"}]}},
        {"name": "shot", "asset": {"width": 2, "height": 2}, "motion": {"velocity": [3, 0]}},
        {"name": "ball", "asset": {"width": 4, "height": 4}, "motion": {"on_hit": "impulse"}},
        {"name": "hero", "motion": {"on_hit": "slide"}, "asset": {"width": 8, "height": 8,
            "colliders": [{"type": "rect"}, {"type": "rect", "layer": "body"}]}}])");
    const std::string text = exportAs("out.tscn").at("out.tscn");
    for (const char* node :
         {R"("default" type="StaticBody2D" parent="floor")", R"("walls" type="Area2D" parent="ghost")",
          R"("default" type="Area2D" parent="shot")", R"("ball" type="RigidBody2D" parent=".")",
          R"("hero" type="CharacterBody2D" parent=".")", R"("default" type="Area2D" parent="hero")",
          R"("body" type="CollisionShape2D" parent="hero")", R"("stone" type="StaticBody2D" parent="rock")",
          R"("foe" type="CollisionShape2D" parent="imp")"}) {
        EXPECT_THAT(text, HasSubstr(node));
    }
}

TEST_F(ToGodot, TheLayerBodyIsACharacterAloneAndKeepsItsPathInAWholeScene)
{
    openScene(R"("sprites": [{"name": "a", "asset": {"width": 8, "height": 8, "colliders": [
        {"type": "rect", "layer": "body"}]}}])");
    EXPECT_THAT(exportAs("out.tscn").at("out.tscn"), HasSubstr(R"("Shape" type="CollisionShape2D" parent="a/body")"));
    EXPECT_THAT(exportAs("a.tscn", {.asset = "a"}).at("a.tscn"), HasSubstr(R"(name="a" type="CharacterBody2D")"));
}

TEST_F(ToGodot, EachSurfaceGetsAStaticBodyOrAPhysicsLayerOfItsOwn)
{
    openScene(
        R"("sprites": [], "assets": {"a": {"width": 8, "height": 8, "colliders": [{"type": "rect", "layer": "wall"},
        {"type": "circle", "layer": "wall", "friction": 0}, {"type": "rect", "x": 1, "layer": "wall"}]}})");
    const std::string text = exportAs("a.tscn", {.asset = "a"}).at("a.tscn");
    EXPECT_EQ(occurrences(text, R"(type="CollisionShape2D" parent="wall")"), 2);
    EXPECT_EQ(occurrences(text, R"(type="CollisionShape2D" parent="wall 2")"), 1);
    EXPECT_EQ(occurrences(text, "physics_material_override"), 1);
    const std::string tiles = exportAs("a.tres").at("a.tres");
    EXPECT_THAT(tiles, HasSubstr("physics_layer_0/physics_material = "));
    EXPECT_THAT(tiles, HasSubstr("physics_layer_1/collision_layer = 1\n"));
    EXPECT_THAT(tiles, HasSubstr("0:0/0/physics_layer_1/polygon_1/points"));
}

TEST_F(ToGodot, OutlinesAreOneBodyWithAPieceForEachSide)
{
    openScene(R"("sprites": [{"name": "a", "asset": {"width": 8, "height": 8}},
        {"name": "b", "asset": {"width": 8, "height": 8}, "x": 8}, {"name": "c", "y": 40, "asset": {"width": 8,
        "height": 8, "colliders": [{"type": "polyline", "points": [[0, 0], [4, 4], [8, 0]]}]}}])");
    const std::string text = exportAs("out.tscn", {.outlines = ExportOptions::Outlines::Loops}).at("out.tscn");
    EXPECT_THAT(text, HasSubstr(R"([node name="out" type="StaticBody2D"])"));
    EXPECT_EQ(occurrences(text, "CollisionPolygon2D"), 4);
    EXPECT_EQ(occurrences(text, "SegmentShape2D"), 2);
    EXPECT_EQ(occurrences(text, "[node "), 1 + 4 + 2);
}

TEST_F(ToGodot, WhatGodotCannotHoldIsWarnedOf)
{
    openScene(R"("layers": {"a": {"number": 1, "body": "rigid"}, "b": {"number": 2, "body": "static"}}, "sprites": [
        {"name": "cart", "asset": {"width": 8, "height": 8, "colliders": [{"type": "rect", "layer": "b"},
            {"type": "rect", "layer": "a", "friction": 0.5}, {"type": "circle", "layer": "a", "friction": 0.1}]}}])");
    EXPECT_THAT(exportAs("out.tscn").at("out.tscn"), HasSubstr("friction = 0.5\nbounce = 0.0\n"));
    EXPECT_EQ(warnings, (Counts{{"godot-materials", "1"}, {"godot-nested-bodies", "1"}}));
}

TEST_F(ToGodot, ExportsGrowWithFramesPlusSprites)
{
    for (const char* name : {"out.tscn", "out.tmx", "out.tmj"}) {
        std::vector<std::size_t> bytes;
        for (const int tags : {10, 40}) {
            openTaggedSheet(tags);
            bytes.push_back(0);
            for (const auto& [file, text] : exportAs(name)) {
                bytes.back() += text.size();
            }
        }
        EXPECT_LT(bytes[1], bytes[0] * 4.2) << name;
    }
    EXPECT_EQ(occurrences(exportAs("out.tscn").at("out_tscn/hero.tscn"), "[node "), 5);
    EXPECT_EQ(occurrences(exportAs("out.tmx").at("out.tmx"), "<tileset "), 1);
}

TEST_F(ToGodot, TiledGetsASecondTileOnlyWhereSpritesDisagreeOnAFrame)
{
    openTaggedSheet(3);
    scene.sprites.push_back({.name = "still", .asset = scene.assets[0], .frame = 8});
    const std::string text = exportAs("out.tmx").at("out.tmx");
    EXPECT_EQ(occurrences(text, "<tile "), 24 + 1);
    const Scene map = open("out.tmx", text).scene;
    EXPECT_EQ(map.sprites.at(1).asset->frames, 8);
    EXPECT_EQ(map.sprites.at(3).asset->frames, 1);
    EXPECT_EQ(map.sprites.at(3).asset->colliders->at(0).shape({16, 16}), Shape(Rect{1, 1, 5, 9}));
}

TEST_F(ToGodot, TheSameSceneGivesTheSameBytesWhichSayWhoMadeThem)
{
    for (const char* name : {"out.tscn", "out.tres", "out.tmx", "out.tmj", "out.tsx", "out.tsj"}) {
        openTaggedSheet(3);
        const Scene first = scene;
        const auto texts = exportAs(name);
        openTaggedSheet(3);
        EXPECT_EQ(exportAs(name), texts);
        for (const auto& [file, text] : texts) {
            EXPECT_THAT(text.substr(0, 300), HasSubstr("Exported by Graze")) << file;
        }
    }
}

TEST_F(ToGodot, DataIsRawTextAndNumbersThatGodotHolds)
{
    openScene(R"("sprites": [{"name": "a", "asset": {"width": 8, "height": 8}, "properties": {
        "\u95e8": ["caf\u00e9 \ud83d\ude00", "a\u0000\n\/", 9223372036854775807, 9223372036854775808, 2E3]}}])");
    EXPECT_THAT(exportAs("out.tscn").at("out.tscn"),
                HasSubstr(R"({"门": ["café 😀", "a�\n/", 9223372036854775807, "9223372036854775808", 2000.0]})"));
}

TEST_F(ToGodot, OnlyPixelArtIsSharp)
{
    addImage("big.png", 100, 100);
    openScene(R"("sprites": [], "assets": {"a": {"image": "big.png"}})");
    EXPECT_THAT(exportAs("a.tscn", {.asset = "a"}).at("a.tscn"), HasSubstr("texture_filter = 1\n"));
    editAssets(scene, [](Asset asset) {
        Art art = *asset.art;
        Image soft = *art.image;
        for (std::uint32_t alpha = 0; alpha < 100; ++alpha) {
            soft.pixels[alpha] = alpha << 24;
        }
        art.image = std::make_shared<const Image>(soft);
        asset.art = art;
        return asset;
    });
    EXPECT_THAT(exportAs("a.tscn", {.asset = "a"}).at("a.tscn"), Not(HasSubstr("texture_filter")));
}

TEST_F(ToGodot, TilesKeepTheirCellsAndGetPolygonsFromTheirCenters)
{
    addImage("sheet.png", 40, 40);
    scene = open("in.tsx", R"(<tileset name="set" tilewidth="16" tileheight="16" margin="2" spacing="3">
        <image source="sheet.png"/>
        <tile id="1"><animation><frame tileid="1" duration="70"/><frame tileid="3" duration="200"/></animation></tile>
        <tile id="2"><properties><property name="hurts" type="int" value="4"/></properties><objectgroup>
        <object x="0" y="2" width="16" height="4"><properties><property name="one_way" type="bool" value="true"/>
        </properties></object><object x="0" y="12"><polyline points="16,0 0,0"/></object></objectgroup></tile>
        </tileset>)")
                .scene;
    const std::string text = exportAs("set.tres").at("set.tres");
    for (const char* line :
         {"[gd_resource type=\"TileSet\"", "margins = Vector2i(2, 2)\nseparation = Vector2i(3, 3)\n", "\n1:0/0 = 0\n",
          "0:1/0/physics_layer_0/polygon_0/one_way = true\n",
          "0:1/0/physics_layer_0/polygon_0/points = PackedVector2Array(-8, -6, 8, -6, 8, -2, -8, -2)",
          "0:1/0/physics_layer_0/polygon_1/points = PackedVector2Array(-8, 4, 8, 4, 8, 5, -8, 5)",
          "0:1/0/custom_data_0 = 4\n", "custom_data_layer_0/name = \"hurts\"\n",
          "0:0/animation_frame_1/duration = 0.2\n", "sources/2 = "}) {
        EXPECT_THAT(text, HasSubstr(line));
    }
    EXPECT_EQ(warnings, (Counts{{"godot-tile-lines", "1"}}));

    openScene(R"("sprites": [{"name": "a", "asset": {"width": 8, "height": 8}}])");
    EXPECT_STREQ(exportScene(scene, path("none.tres"), *exportFormatOf("none.tres")).error().cause.code,
                 "godot-no-tiles");
}

} // namespace
} // namespace graze
