#include "exchange/folder_test.h"
#include "formats/common/json_tree.h"

#include <graze/formats.h>
#include <graze/polygon.h>

#include <gmock/gmock.h>

#include <algorithm>
#include <numeric>
#include <sstream>

namespace graze {
namespace {

using testing::HasSubstr;
using testing::IsEmpty;
using testing::Not;

class EngineExport : public FolderTest {
protected:
    EngineExport() { addImage("hero.png", 96, 48); }

    /// `keys` are those of a scene. It has no sprites unless they say so.
    void exportAs(const std::string& format, const std::string& keys)
    {
        const std::string sprites = keys.find("\"sprites\"") == std::string::npos ? R"("sprites": [], )" : "";
        scene = open("in.graze", R"({"format": "graze-scene", "version": 2, )" + sprites + keys + "}").scene;
        result = exportScene(scene, path("out"), *formatWithId(format)).value();
        text = std::get<std::string>(result.files.back().content);
        warnings = countsOf(result.warnings);
        if (format == "phaser") {
            m_document = JsonDocument::parse(text).value();
        }
    }

    [[nodiscard]] Json body(const std::string& key) const { return m_document.root()[key]; }

    [[nodiscard]] std::vector<Json> fixtures(const std::string& key) const
    {
        std::vector<Json> all;
        for (const Json fixture : body(key)["fixtures"]) {
            all.push_back(fixture);
        }
        return all;
    }

    Scene scene;
    Export result;
    std::string text;
    Counts warnings;

private:
    JsonDocument m_document;
};

std::string assetWith(const std::string& colliders, const std::string& keys = {})
{
    return R"("assets": {"a": {"width": 32, "height": 48, )" + keys + R"("colliders": [)" + colliders + "]}}";
}

std::vector<Polygon> matterPolygonsOf(Json fixture)
{
    std::vector<Polygon> polygons;
    for (const Json vertices : fixture["vertices"]) {
        polygons.emplace_back();
        for (const Json vertex : vertices) {
            polygons.back().points.push_back({vertex["x"].number().value_or(-1), vertex["y"].number().value_or(-1)});
        }
    }
    return polygons;
}

TEST(EngineFormats, JsonStillMeansThePlainColliders)
{
    EXPECT_EQ(exportFormatOf("a.json")->id, "json");
    EXPECT_EQ(exportFormatOf("a.lua")->id, "lua");
    EXPECT_EQ(exportFormatOf("a.PY")->id, "python");
}

TEST_F(EngineExport, EachFileOpensBySayingWhoMadeIt)
{
    for (const char* format : {"phaser", "lua", "python"}) {
        exportAs(format, assetWith(R"({"type": "rect"})"));
        EXPECT_THAT(text.substr(0, 300), HasSubstr("exported by Graze")) << format;
    }
}

TEST_F(EngineExport, PhaserHasABodyForEachFrameOnTheArt)
{
    exportAs("phaser", assetWith(R"({"type": "circle", "x": 9, "y": 7, "radius": 5, "name": "fist", "frames": [1]})",
                                 R"("image": "hero.png", "frames": 3, "pivot": [16, 48],)"));
    EXPECT_EQ(body("a_1")["type"].text(), "fromPhysicsEditor");
    EXPECT_EQ(body("a_1")["pivot"].json(), R"({"x": 16, "y": 48})");
    EXPECT_EQ(fixtures("a_1").at(0)["label"].text(), "fist");
    EXPECT_EQ(fixtures("a_1").at(0)["circle"].json(), R"({"x": 9, "y": 7, "radius": 5})");
    // Without any fixture, Matter would make a solid square.
    EXPECT_EQ(fixtures("a_2").size(), 1U);
    EXPECT_EQ(body("a_2")["collisionFilter"]["mask"].number(), 0);
    EXPECT_THAT(warnings, IsEmpty());
}

TEST_F(EngineExport, PhaserGetsAnOffsetOnlyWhereItWouldCenterTheBody)
{
    exportAs("phaser", assetWith(R"({"type": "rect", "x": 0, "y": 24, "width": 16, "height": 24})"));
    EXPECT_EQ(body("a")["render"]["sprite"].json(), R"({"xOffset": -0.25, "yOffset": 0.25})");
    exportAs("phaser", assetWith(R"({"type": "polygon", "points": [[0, 24], [16, 48], [0, 48]]})"));
    EXPECT_FALSE(body("a")["render"]);
}

TEST_F(EngineExport, PhaserBodiesAreUnstretchedLikeTheirPictures)
{
    exportAs("phaser", assetWith(R"({"type": "rect"})", R"("image": "hero.png", "stretch": [2, 4],)") +
                           R"(, "sprites": [{"name": "s", "asset": "a", "flip_x": true}])");
    EXPECT_EQ(bounds(matterPolygonsOf(fixtures("a").at(0)).at(0)), (Box{0, 0, 32, 48}));
    EXPECT_THAT(text, HasSubstr(R"("scaleX": -2, "scaleY": 4)"));
}

TEST_F(EngineExport, ArtFromOutsideTheGamesFolderIsCopiedIn)
{
    exportAs("lua", assetWith("", R"("image": "hero.png",)"));
    EXPECT_THAT(text, HasSubstr(R"(image = "hero.png")"));
    result = exportScene(scene, path("game/out.lua"), *formatWithId("lua")).value();
    EXPECT_EQ(result.files.front().path, path("game/out_lua/hero.png"));
    EXPECT_THAT(std::get<std::string>(result.files.back().content), HasSubstr(R"(image = "out_lua/hero.png")"));
}

TEST_F(EngineExport, TurnedFramesArePackedUpright)
{
    exportAs("phaser", R"("sprites": [{"name": "s", "asset": {"image": "hero.png", "width": 8, "height": 8}}])");
    Art art = *scene.sprites[0].asset->art;
    Image image = *art.image;
    std::iota(image.pixels.begin(), image.pixels.end(), 0xFF000000);
    art.image = std::make_shared<const Image>(image);
    art.atlas = {{0, 0, 8, 8}, {10, 3, 4, 7, 2, 1, true}, {20, 5, 6, 3, 1, 4, true, {}, true}, {30, 9, 5, 5, 3, 0}};
    Asset asset = *scene.sprites[0].asset;
    asset.art = art;
    asset.frames = 4;
    scene.sprites[0].asset = asset;

    result = exportScene(scene, path("out"), *formatWithId("phaser")).value();
    art.image = std::make_shared<const Image>(std::get<Image>(result.files.front().content));
    art.atlas.clear();
    const JsonDocument document = JsonDocument::parse(std::get<std::string>(result.files.back().content)).value();
    for (const Json entry : document.root()["generator_info"]["assets"]) {
        for (const Json frame : entry["frames"]) {
            const auto at = [&](const char* box, const char* key) {
                return static_cast<int>(frame[box][key].number().value_or(0));
            };
            art.atlas.push_back({at("frame", "x"), at("frame", "y"), at("frame", "w"), at("frame", "h"),
                                 at("spriteSourceSize", "x"), at("spriteSourceSize", "y")});
        }
    }
    Asset loaded = asset;
    loaded.art = art;
    ASSERT_EQ(art.atlas.size(), 4U);
    for (int frame = 0; frame < asset.frames; ++frame) {
        EXPECT_EQ(frameImage(loaded, frame).pixels, frameImage(asset, frame).pixels) << frame;
    }
}

TEST_F(EngineExport, PhaserPiecesAreConvexAndCoverTheCollider)
{
    const Polygon hook{{{0, 0}, {0, 9}, {9, 9}, {9, 6}, {3, 6}, {3, 0}}};
    exportAs("phaser", assetWith(R"({"type": "polygon", "points": [[0, 0], [0, 9], [9, 9], [9, 6], [3, 6], [3, 0]]})"));
    double area = 0;
    for (const Polygon& piece : matterPolygonsOf(fixtures("a").at(0))) {
        EXPECT_EQ(convexPieces(piece).size(), 1U);
        area += overlap(piece, hook).area;
    }
    EXPECT_NEAR(area, 45, 1e-9);
}

TEST_F(EngineExport, PhaserWarnsOfWhatMatterLacks)
{
    exportAs("phaser", R"("ignore": [["hit", "hit"]], )" + assetWith(R"(
        {"type": "capsule", "from": [9, 9], "to": [9, 30], "radius": 8, "friction": 0.5},
        {"type": "capsule", "from": [9, 9], "to": [9, 9], "radius": 8, "layer": "hit"},
        {"type": "polyline", "points": [[0, 0], [9, 0], [9, 9]], "one_way": true, "friction": 0.75})"));
    EXPECT_EQ(warnings, (Counts{{"loose-layers", "hit = 2"},
                                {"phaser-capsules", "1"},
                                {"phaser-polylines", "1"},
                                {"phaser-one-way", "1"},
                                {"phaser-filters", "1"},
                                {"phaser-materials", "1"}}));
    EXPECT_EQ(body("a")["friction"].number(), 0.5);
    EXPECT_EQ(fixtures("a").at(1)["isSensor"].flag(), true);
    EXPECT_TRUE(fixtures("a").at(1)["circle"]);
    EXPECT_EQ(bounds(matterPolygonsOf(fixtures("a").at(2)).at(0)), (Box{0, -0.25, 9, 0.25}));
}

TEST_F(EngineExport, PhaserBodiesAreWhatTheirLayersSay)
{
    const auto exportOn = [&](const std::string& kind) {
        exportAs("phaser",
                 R"("layers": {"default": {"body": ")" + kind + R"("}}, )" + assetWith(R"({"type": "rect"})"));
        std::string marks;
        for (const char* key : {"isStatic", "fixedRotation", "ignoreGravity"}) {
            marks += body("a")[key].flag() == true ? key : "";
        }
        return marks;
    };
    EXPECT_EQ(exportOn("static"), "isStatic");
    EXPECT_EQ(exportOn("character"), "fixedRotation");
    EXPECT_EQ(exportOn("area"), "ignoreGravity");
    EXPECT_EQ(exportOn("rigid"), "");
}

TEST_F(EngineExport, ASpriteThatSlidesIsACharacterAsInGodot)
{
    exportAs("phaser", R"("assets": {"a": {"width": 8, "height": 8}, "b": {"width": 8, "height": 8}}, "sprites": [
        {"name": "hero", "asset": "a", "motion": {"on_hit": "slide"}}, {"name": "crate", "asset": "b"}])");
    EXPECT_EQ(body("a")["fixedRotation"].flag(), true);
    EXPECT_NE(body("b")["fixedRotation"].flag(), true);
}

TEST_F(EngineExport, PhaserKeysNeverClash)
{
    exportAs("phaser", R"("assets": {"a": {"width": 8, "height": 8, "frames": 2}, "a_1": {"width": 9, "height": 9},
                                     "generator_info": {"width": 7, "height": 7}})");
    EXPECT_EQ(body("a_1")["label"].text(), "a_1");
    EXPECT_EQ(body("a_1 2")["label"].text(), "a");
    EXPECT_EQ(body("generator_info 2")["label"].text(), "generator_info");
    EXPECT_THAT(text, HasSubstr(R"("filename": "1", "body": "a_1 2")"));
}

TEST_F(EngineExport, PhaserKeepsDataThatMatterWouldMisreadAsText)
{
    exportAs("phaser", assetWith(R"({"type": "rect", "properties": {"on": {"__proto__": {"x": 1}}}},
                                    {"type": "rect", "properties": {"on": [{"__proto__": 1}]}})"));
    EXPECT_EQ(fixtures("a").at(0)["properties"].text(), R"({"on": {"__proto__": {"x": 1}}})");
    EXPECT_TRUE(fixtures("a").at(1)["properties"].isObject());
    EXPECT_EQ(warnings, (Counts{{"phaser-data", "1"}}));
}

TEST_F(EngineExport, ModulesSpellTextAndDataInTheirLanguage)
{
    const std::string keys = assetWith(R"({"type": "rect", "name": "\"]]\\\n\u00001拳",
                                           "properties": {"end": [true, null, -1.50e3], "": {}}})");
    exportAs("lua", keys);
    EXPECT_THAT(text, HasSubstr(R"(name = "\"]]\\\n\0001拳")"));
    EXPECT_THAT(text, HasSubstr(R"(properties = {["end"] = {true, nil, -1.50e3}, [""] = {}})"));
    exportAs("python", keys);
    EXPECT_THAT(text, HasSubstr(R"(name="\"]]\\\n\u00001拳")"));
    EXPECT_THAT(text, HasSubstr(R"(properties={"end": [True, None, -1.50e3], "": {}})"));
}

TEST_F(EngineExport, ModulesKnowWhenAnAnimationEnds)
{
    exportAs("python", assetWith("", R"("frames": 3, "durations": [10, 20, 40], "animations": [
        {"name": "swing", "first": 0, "last": 2, "direction": "pingpong", "repeat": 3},
        {"name": "swing", "first": 1, "last": 1},
        {"name": "idle", "first": 0, "last": 1, "direction": "reverse"}],)"));
    EXPECT_THAT(text, HasSubstr(R"("swing": Animation(name="swing", frames=[0, 1, 2, 1], milliseconds=160, held=2))"));
    EXPECT_THAT(text, HasSubstr(R"("idle": Animation(name="idle", frames=[1, 0]))"));
    EXPECT_THAT(text, Not(HasSubstr("frames=[1]")));
}

TEST_F(EngineExport, OnlyLuaCutsAConvexPolygonOfManyVertices)
{
    std::string points = "[-1, 200]";
    for (int i = 0; i < 11; ++i) {
        points += ", [" + std::to_string(i) + ", " + std::to_string(i * i) + "]";
    }
    const std::string keys = assetWith(R"({"type": "polygon", "points": [)" + points + "]}");
    exportAs("lua", keys);
    EXPECT_THAT(text, HasSubstr(", pieces = {{"));
    exportAs("python", keys);
    EXPECT_THAT(text, Not(HasSubstr(", pieces=[[")));
}

TEST_F(EngineExport, LayersAboveSixteenShareLovesLastCategory)
{
    const std::string keys = R"("layers": {"low": {"number": 2}, "high": {"number": 20, "body": "area"}},
                                "ignore": [["low", "high"]], )" +
                             assetWith(R"({"type": "rect", "layer": "low"}, {"type": "rect", "layer": "high"})");
    exportAs("lua", keys);
    EXPECT_THAT(text, HasSubstr(R"({name = "low", number = 2, sensor = false, category = 2, mask = 32767})"));
    EXPECT_THAT(text, HasSubstr(R"({name = "high", number = 20, sensor = true, category = 32768, mask = 65533})"));
    EXPECT_EQ(warnings, (Counts{{"love-categories", "1"}}));
    exportAs("python", keys);
    EXPECT_THAT(text, HasSubstr("category=524288, mask=4294967293"));
    EXPECT_THAT(warnings, IsEmpty());
}

TEST_F(EngineExport, NoFunctionOfLuaHoldsTooManyTables)
{
    std::string lists = "[]";
    for (int i = 0; i < 21'000; ++i) {
        lists += ",[]";
    }
    exportAs("lua", assetWith(R"({"type": "rect"})", R"("frames": 17000, "properties": [)" + lists + "],"));
    EXPECT_EQ(warnings, (Counts{{"module-data", "1"}}));
    std::istringstream lines(text);
    std::ptrdiff_t tables = 0;
    std::ptrdiff_t most = 0;
    for (std::string line; std::getline(lines, line);) {
        tables = line.starts_with("define(") ? 0 : tables + std::ranges::count(line, '{');
        most = std::max(most, tables);
    }
    EXPECT_LT(most, 32'768);
    EXPECT_THAT(text, HasSubstr("add.frame{index = 16999,"));
}

} // namespace
} // namespace graze
