#include "exchange/folder_test.h"
#include "formats/common/json_tree.h"
#include "formats/common/spelling.h"

#include <graze/formats.h>

#include <gmock/gmock.h>

namespace graze {
namespace {

constexpr const char* knightScene = R"({"format": "graze-scene", "version": 2, "ignore": [["hit", "hit"]],
    "layers": {"hit": {"number": 32}, "default": {"body": "rigid"}},
    "assets": {"dark knight": {"image": "knight.png", "width": 32, "height": 48, "frames": 3, "pivot": [16, 48],
        "durations": [100, 50, 250], "points": [{"name": "hand", "x": 24, "y": 16, "frames": [1]}],
        "animations": [{"name": "sway", "first": 0, "last": 2, "direction": "pingpong"}],
        "colliders": [{"type": "capsule", "from": [16, 8], "to": [16, 40], "radius": 8, "friction": 0},
            {"type": "rect", "name": "sword", "x": 16, "y": 8, "width": 16, "height": 8, "rotation": 30, "layer": "hit",
             "frames": [1], "properties": {"damage": 7, "push": [1, {"y": 2}], "stuns": false}},
            {"type": "polygon", "points": [[0, 0], [0, 9], [9, 9], [9, 6], [3, 6], [3, 0]], "frames": [2]},
            {"type": "polyline", "points": [[0, 0], [32, 0], [32, 16]], "one_way": true, "frames": [2]}]}},
    "sprites": [{"name": "a \"b\" <拳> & \\\n", "asset": "dark knight", "x": 100, "y": 50, "frame": 2, "scale": 2,
                 "rotation": 40, "flip_x": true},
                {"name": "b", "asset": "dark knight", "frame": 1, "animation": {"name": "sway"}}]})";

class Templates : public FolderTest {
protected:
    Templates()
    {
        addImage("knight.png", 96, 48);
        scene = open("scene.graze", knightScene).scene;
        options.templateFile = path("t.mustache");
    }

    [[nodiscard]] Result<Export> tryFill(const std::string& text, const std::string& name = "out.txt") const
    {
        write("t.mustache", text);
        return exportScene(scene, path(name), *formatWithId("template"), options);
    }

    [[nodiscard]] std::string fill(const std::string& text, const std::string& name = "out.txt") const
    {
        const Result<Export> filled = tryFill(text, name);
        return filled ? std::get<std::string>(filled->files.back().content) : describe(filled.error());
    }

    [[nodiscard]] std::string fillAsset(const std::string& text) const
    {
        return fill("{{#assets}}" + text + "{{/assets}}");
    }

    Scene scene;
    ExportOptions options;
};

TEST_F(Templates, ReachFramesAnimationsLayersAndSprites)
{
    EXPECT_EQ(fillAsset("{{id}} {{image}} {{image.width}} {{frames.count}}"), "DarkKnight knight.png 96 3");
    EXPECT_EQ(fillAsset("{{#frames}}{{#colliders}}{{frame}}:{{type}}{{^last}},{{/last}}{{/colliders}}"
                        "{{#points}} {{name}} {{x}} {{y}}{{/points}}{{^last}}; {{/last}}{{/frames}}"),
              "0:capsule; 1:capsule,1:rect hand 8 -32; 2:capsule,2:polygon,2:polyline");
    EXPECT_EQ(fillAsset("{{#animations}}{{duration}} {{loops}}{{#frames}} {{index}}={{number}}@{{source.x}}"
                        "{{/frames}}{{/animations}}"),
              "450 true 0=0@0 1=1@32 2=2@64 3=1@32");
    EXPECT_EQ(fill("{{#layers}}{{id}} {{bit}} {{mask}} {{body}} {{sensor}}{{#hits}} {{name}}{{/hits}};{{/layers}}"),
              "Default 1 2147483649 rigid false default hit;Hit 2147483648 1  true default;");
    EXPECT_EQ(fill("{{#sprites}}{{asset.index}} {{frame}} {{x}} {{animation.name}}{{#points}} {{x}}{{/points}};"
                   "{{/sprites}}"),
              "0 2 132 ;0 1 16 sway 24;");
}

TEST_F(Templates, TellAValueOfZeroFromNone)
{
    EXPECT_EQ(fillAsset("{{#colliders}}{{#friction}}{{.}}{{/friction}}{{^friction}}-{{/friction}}{{/colliders}}"),
              "0---");
}

TEST_F(Templates, ReachTheUsersDataWhereThereIsAny)
{
    EXPECT_EQ(fillAsset("{{#colliders}}[{{properties.damage}}{{#properties.stuns}}!{{/properties.stuns}}"
                        "{{#properties}}{{absent}}{{/properties}}]{{/colliders}}"),
              "[][7][][]");
    EXPECT_EQ(fillAsset("{{#colliders}}{{#data}}{{key}}={{{json}}} {{/data}}{{/colliders}}"),
              R"(damage=7 push=[1, {"y": 2}] stuns=false )");
    EXPECT_EQ(fillAsset("{{#colliders}}{{#properties.push}}{{{.}}}|{{item.y}};{{/properties.push}}{{/colliders}}"),
              R"(1|;{"y": 2}|2;)");
}

TEST_F(Templates, TurnAndScaleThePictureAsAsked)
{
    options.yUp = true;
    options.pixelsPerUnit = 8;
    EXPECT_EQ(fillAsset("{{pivot.y}} {{anchor.x}}{{#colliders}}{{^is_polygon}} ({{x}} {{y}} {{width}} {{height}} "
                        "{{rotation}} {{radius}}){{/is_polygon}}{{/colliders}}"),
              "0 0.5 (0 3 6 2 -90 1) (1 4.5 2 1 -30 0) (0 5 4 2 0 0)");
}

TEST_F(Templates, PlacedPiecesAreConvexTurnOneWayAndLieInTheCollider)
{
    const Sprite& sprite = scene.sprites[0];
    const Shape whole = placed(sprite.asset->colliders->at(2).shape({32, 48}), sprite.placement());
    for (const bool yUp : {false, true}) {
        options.yUp = yUp;
        const JsonDocument pieces =
            JsonDocument::parse(fill("[{{#sprites}}{{#colliders}}{{#is_polygon}}{{#pieces}}[{{#points}}"
                                     R"({"x": {{x}}, "y": {{y}} }{{^last}},{{/last}}{{/points}}]{{^last}},{{/last}})"
                                     "{{/pieces}}{{/is_polygon}}{{/colliders}}{{/sprites}}]"))
                .value();
        double area = 0;
        for (const Json piece : pieces.root()) {
            std::vector<Vec2> points;
            for (const Json point : piece) {
                points.push_back({point["x"].number().value_or(0), point["y"].number().value_or(0)});
                EXPECT_TRUE(
                    collide(whole, Circle{{points.back().x, points.back().y * (yUp ? -1 : 1)}, 0.01}).separation < 0);
            }
            for (std::size_t i = 0; i < points.size(); ++i) {
                const Vec2 next = points[(i + 1) % points.size()];
                EXPECT_GT(cross(next - points[i], points[(i + 2) % points.size()] - next), 0);
                area += cross(points[i], next) / 2;
            }
        }
        EXPECT_NEAR(area, 45 * 4, 1e-5);
    }
}

TEST_F(Templates, KeepTextAsTextInEachKindOfFile)
{
    const std::string name = "{{#sprites}}{{#first}}{{name}}{{/first}}{{/sprites}}";
    EXPECT_EQ(fill(name, "out.cs"), R"(a \"b\" <拳> & \\\n)");
    EXPECT_EQ(fill(name, "out.XML"), R"(a &quot;b&quot; &lt;拳&gt; &amp; \&#10;)");
    EXPECT_EQ(fill("<?xml?>" + name, "out.level"), "<?xml?>" + fill(name, "out.svg"));
    EXPECT_EQ(fill(name, "out.csv"), "a \"\"b\"\" <拳> & \\\n");
    EXPECT_EQ(fill("{{#sprites}}{{{name}}}{{/sprites}}"), scene.sprites[0].name + "b");

    scene.assets.clear();
    scene.sprites.clear();
    for (const char* each : {"2 up", "rock-a", "rock a", "énemy 🙂", "{{name}}", "?"}) {
        scene.sprites.push_back({.name = each, .asset = Asset()});
    }
    EXPECT_EQ(fillAsset("{{id}} "), "_2Up RockA RockA_2 Énemy Name _ ");
}

TEST_F(Templates, LeaveNoLineForTagsThatWriteNothing)
{
    EXPECT_EQ(fill("\xef\xbb\xbf{{! a\r\n note }}\r\n\r\n  {{#y_up}}\r\nup\r\n  {{/y_up}}\r\n{{=[ ]=}}\r\n"
                   " [#layers]\r\n  {[name]}\r\n [/layers]"),
              "\r\n  {default}\r\n  {hit}\r\n");
}

TEST_F(Templates, WriteAPictureOnlyIfTheyNameIt)
{
    scene = open("keyed.graze", R"({"format": "graze-scene", "version": 1, "sprites": [
        {"name": "a", "asset": {"image": "knight.png", "color_key": "#ff00ff"}}]})")
                .scene;
    EXPECT_EQ(tryFill("{{#assets}}{{name}}{{/assets}}")->files.size(), 1U);
    EXPECT_EQ(tryFill("{{#assets}}{{image}}{{/assets}}")->files.front().path, path("out_txt/knight.png"));
}

TEST_F(Templates, SectionsNestUpToTheLimitHoweverTheyAreSpelled)
{
    const auto repeated = [](const std::string& text, int times) {
        return joined(std::vector<std::string>(times, text), "");
    };
    for (const std::string& deep : {repeated("{{#a}}", 100'000), repeated("{{ ^a}}", 65),
                                    "{{=[ ]=}}" + repeated("[#a]", 65), repeated("{{#a}}{{! {{/a}}", 65)}) {
        const Result<Export> filled = tryFill("\n" + deep);
        ASSERT_FALSE(filled);
        EXPECT_STREQ(filled.error().cause.code, "template-nesting") << deep.substr(0, 20);
        EXPECT_EQ(filled.error().place.line, 2);
    }
    EXPECT_EQ(fill(repeated("{{^y_up}}", 64) + "x" + repeated("{{/y_up}}", 64)), "x");
    EXPECT_EQ(fill(repeated("{{^y_up}}x{{ /y_up}}", 70)), repeated("x", 70));
    EXPECT_EQ(fill("{{properties" + repeated(".a", 100'000) + "}}x"), "x");
}

TEST_F(Templates, XmlGetsNoCharacterThatItForbids)
{
    scene.sprites[0].name = "\x01\uFFFF";
    EXPECT_EQ(fill("{{#sprites}}{{name}}{{/sprites}}", "out.xml"), "\uFFFD\uFFFDb");
}

TEST_F(Templates, AMistakeIsNamedWithItsLine)
{
    for (const auto& [mistake, code] :
         std::vector<std::pair<std::string, std::string>>{{"{{name", "template-tag"},
                                                          {"{{#assets}}\n{{/asets}}", "template-section"},
                                                          {"{{/assets}}", "template-section-end"},
                                                          {"{{=x=}}", "template-delimiters"},
                                                          {"{{{y_up}}, {{y_up}}}", "template-braces"},
                                                          {"{{> other}}", "template-partial"},
                                                          {"{{#assets}}{{nmae}}\n{{/assets}}", "template-name"},
                                                          {"{{world.depth}}", "template-name"},
                                                          {"{{}}", "template-name"},
                                                          {"{{pixels_per_unit.x}}", "template-field"},
                                                          {"{{assets}}", "template-not-text"}}) {
        const Result<Export> filled = tryFill("{{#layers}}\r\n{{/layers}}\n" + mistake);
        ASSERT_FALSE(filled) << mistake;
        EXPECT_EQ(filled.error().cause.code, code) << mistake;
        EXPECT_EQ(filled.error().place.line, 3) << mistake;
        EXPECT_EQ(filled.error().place.file, options.templateFile);
    }
    EXPECT_STREQ(tryFill("PNG\x01\x02").error().cause.code, "template-binary");
    EXPECT_STREQ(exportScene(scene, path("out.txt"), *formatWithId("template")).error().cause.code, "template-missing");
}

} // namespace
} // namespace graze
