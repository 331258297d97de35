#include "formats/graze/scene_keys.h"
#include "samples.h"

#include <cstdlib>

namespace graze::test {
namespace {

using testing::HasSubstr;
using testing::Not;

TEST(VersionOne, MeansWhatItAlwaysDid)
{
    const LoadedScene loaded = accepted(parseScene(versionOneText(), "/scenes"));
    EXPECT_TRUE(loaded.warnings.empty());
    const SceneSettings& settings = loaded.scene.settings;
    EXPECT_EQ(settings.title, (Translations{{"en", "Every key of version 1"}}));
    EXPECT_EQ(settings.note.at("zh_CN"), "此文件永不修改。");
    EXPECT_EQ((Vec2{settings.world.width, settings.world.height}), (Vec2{640, 480.5}));
    EXPECT_EQ(settings.method, Method::Box);
    EXPECT_TRUE(settings.ignores("default", "hit"));
    EXPECT_EQ(settings.play, (PlaySettings{30, "rock 1", true, settings.play.kept}));

    const Sprite& rock = loaded.scene.sprites.at(0);
    const Motion motion{{-2, 0.5}, {3, 4},           Motion::Walls::Bounce, {0, 50}, Motion::OnHit::Reverse,
                        true,      rock.motion->kept};
    EXPECT_EQ(rock, (Sprite{"rock 1",
                            loaded.scene.assets.at(0),
                            {0.1, -12345.678901},
                            30,
                            0.5,
                            0.25,
                            4,
                            {255, 0x88, 0, 0x80},
                            true,
                            true,
                            false,
                            true,
                            motion,
                            Animation{1, 5, -1, 2, rock.animation->kept},
                            rock.kept}));
    EXPECT_EQ(rock.asset->frameSize(), (Vec2{32, 18}));
    EXPECT_EQ(rock.asset->pivot, (Vec2{8, 12}));
    EXPECT_EQ(rock.asset->source(4), (FrameSource{19, 15, 16, 12}));
    EXPECT_EQ(rock.asset->art->alphaThreshold, 1);
    EXPECT_EQ(rock.asset->art->colorKey, (Color{255, 0, 255}));
    EXPECT_EQ(rock.asset->colliders->at(0).shape({}), Shape(Circle{{16, 9}, 8}));
    const Collider& hit = rock.asset->colliders->at(1);
    EXPECT_EQ(hit, (Collider{RectCollider{1, 2, 3, 4, 45}, "hit", std::vector{1, 4}, hit.kept}));

    const Asset& fighter = *loaded.scene.sprites.at(1).asset;
    EXPECT_EQ(fighter.source(1), (FrameSource{20, 0, 10, 24, 4, 6, true, fighter.source(1).kept}));
    EXPECT_EQ(fighter.art->durations, (std::vector{100.0, 62.5}));
    const Clip& jab = fighter.art->animations.at(0);
    EXPECT_EQ(jab, (Clip{"jab", 0, 1, Clip::Direction::PingPongReverse, 2, jab.kept}));
    EXPECT_EQ(fighter.colliders->at(0).shape({}), Shape(Capsule{{10, 6}, {10, 24}, 5}));
    EXPECT_EQ(fighter.colliders->at(1).shape({}), Shape(Polygon{{{0, 0}, {10, 0}, {5, 3}, {10, 8}, {0, 8}}}));
    EXPECT_TRUE(loaded.scene.sprites.at(2).asset->collidersOrDefault().empty());
}

TEST(VersionOne, IsWrittenBackByteForByte)
{
    const std::string text = versionOneText();
    EXPECT_EQ(sceneText(accepted(parseScene(text, "/scenes")).scene, "/scenes"), text);
}

TEST(Saving, SurvivesTheClipboard)
{
    const std::string text = versionOneText();
    const std::string clipboard = sceneText(accepted(parseScene(text, "/scenes")).scene, "");
    EXPECT_THAT(clipboard, HasSubstr("/scenes/art/rock.png"));
    EXPECT_EQ(sceneText(sceneOf(clipboard), "/scenes"), text);
}

TEST(Saving, LeavesOutDefaultsUnlessTheFileSpelledThem)
{
    Scene scene = sceneOf(crateWith(R"("x": 0, "visible": true, "rotation": null, "motion": {})", R"("margin": 0)"));
    EXPECT_EQ(sceneText(scene, ""), R"({
  "format": "graze-scene",
  "version": 1,
  "sprites": [
    {"name": "crate", "asset": {"width": 10, "height": 20, "margin": 0}, "x": 0, "visible": true, "motion": {}}
  ]
}
)");
    scene.sprites[0].position.y = 7;
    scene.sprites[0].motion = {};
    scene.sprites[0].asset = Asset{.width = 1, .height = 2};
    EXPECT_THAT(sceneText(scene, ""), HasSubstr(R"({"width": 1, "height": 2}, "x": 0, "y": 7, "visible": true})"));
}

TEST(Saving, KeepsUnknownKeysAtEveryLevelAndGroupsTheirWarnings)
{
    const std::string own = R"("hp": [1.50, -0, 123456789012345678901234567890, "\u0041\/", {"a": 1, "a": 2}])";
    const std::string sprite =
        R"("asset": {"width": 1, "height": 1, "colliders": [{"type": "rect", )" + own + "}]}, " + own;
    const LoadedScene loaded =
        accepted(parseScene(sceneWith("{" + sprite + ", \"name\": \"a\"},\n{\"name\": \"b\", " + sprite + "}"), ""));
    ASSERT_EQ(loaded.warnings.size(), 1U);
    EXPECT_THAT(describe(loaded.warnings[0]),
                HasSubstr("line 2, sprite \"a\", key asset.colliders[0]: The key “hp” is unknown in 4 places"));
    EXPECT_THAT(sceneText(loaded.scene, ""), HasSubstr("{\"name\": \"b\", " + sprite + "}"));
}

TEST(Saving, KeepsTheLinkToASchemaWithoutAWarning)
{
    const LoadedScene loaded = accepted(parseScene(sceneWith("", R"("$schema": "a.json", )"), ""));
    EXPECT_TRUE(loaded.warnings.empty());
    EXPECT_THAT(sceneText(loaded.scene, ""), HasSubstr(R"("$schema": "a.json")"));
}

TEST(Saving, ListsOnlySoManyWarnings)
{
    std::string keys;
    for (int i = 0; i < 1000; ++i) {
        keys += "\"key" + std::to_string(i) + "\": 1, ";
    }
    const LoadedScene loaded = accepted(parseScene(crateWith(keys), ""));
    ASSERT_EQ(loaded.warnings.size(), 21U);
    EXPECT_EQ(loaded.warnings.back().arguments.at(0), "980");
    EXPECT_EQ(loaded.scene.sprites[0].kept.extras->size(), 1000U);
}

TEST(Saving, MakesTolerantDataStrict)
{
    const Scene scene =
        sceneOf(crateWith("\"Properties\": {\"a\": [+.5, 007, 5., TRUE,], /* gone */ \"b\": \"c:\\d\te\",}"));
    EXPECT_EQ(*scene.sprites[0].kept.extras,
              (std::vector<Extra>{{"properties", R"({"a": [0.5, 7, 5, true], "b": "c:\\d\te"})"}}));
}

TEST(Saving, WritesWhatOpensAfterAnyEdit)
{
    Scene scene = sceneOf(sceneWith(R"({"name": "a", "asset": "box"}, {"name": "b", "asset": "box"})",
                                    R"("play": {"end_when_gone": "a"}, "assets": {"box": {"width": 4, "height": 4,
                                       "colliders": [{"type": "rect", "radius": 9}]}}, )"));
    scene.sprites.erase(scene.sprites.begin());
    Asset asset = *scene.assets[0];
    std::vector<Collider> colliders = *asset.colliders;
    colliders[0].setShape(Circle{{1, 1}, 2}, {4, 4});
    asset.colliders = colliders;
    scene.sprites[0].asset = asset;

    const Scene reopened = sceneOf(sceneText(scene, ""));
    EXPECT_EQ(reopened.settings.play.endWhenGone, "");
    EXPECT_EQ(reopened.sprites.at(0).asset->colliders->at(0).shape({4, 4}), Shape(Circle{{1, 1}, 2}));
}

TEST(Saving, RandomScenesComeBackExactly)
{
    std::mt19937 random(1);
    const auto real = [&random](double most) {
        return std::uniform_real_distribution(0.1, 1.0)(random) * most /
               std::pow(10, random() % 4 == 0 ? random() % 30 : 0);
    };
    for (int round = 0; round < 100; ++round) {
        Scene scene;
        scene.settings.world.width = real(1e7);
        scene.settings.method = static_cast<Method>(random() % 5);
        for (int i = 0; i < 10; ++i) {
            const std::vector<Collider> colliders{
                {RectCollider{.x = -real(9), .height = real(9), .rotation = real(1e300)}},
                {Capsule{{real(9), 0}, {0, real(9)}, real(9)}, "层"}};
            Sprite sprite{.name = std::string{static_cast<char>(random() % 128), '"', '\\'} + "😀" + std::to_string(i),
                          .asset = Asset{.width = real(99), .height = real(99), .art = Art(), .colliders = colliders},
                          .position = {real(1e7), -real(1e7)},
                          .scale = real(9),
                          .color = {static_cast<std::uint8_t>(random()), 2, 3, static_cast<std::uint8_t>(random())},
                          .flipX = random() % 2 == 0};
            if (random() % 2 == 0) {
                sprite.motion = Motion{.velocity = {real(9), -0.0}, .onHit = static_cast<Motion::OnHit>(random() % 3)};
            }
            scene.sprites.push_back(sprite);
        }
        const std::string text = sceneText(scene, "");
        ASSERT_EQ(sceneOf(text), scene) << text;
        ASSERT_EQ(sceneText(sceneOf(text), ""), text);
    }
}

TEST(Saving, IdenticalValuesShareMemory)
{
    const std::string rest = R"("asset": {"width": 1, "height": 1}, "motion": {"velocity": [1, 2]}})";
    const Scene scene = sceneOf(sceneWith(R"({"name": "a", )" + rest + R"(, {"name": "b", )" + rest));
    EXPECT_EQ(scene.sprites[0].asset.get(), scene.sprites[1].asset.get());
    EXPECT_EQ(scene.sprites[0].motion.get(), scene.sprites[1].motion.get());
}

TEST(Saving, RewritesImagePathsForAnotherFolder)
{
    const Scratch scratch;
    scratch.write("一/art/飞船.png");
    const std::string path = scratch.write("一/a.graze", crateWith("", R"("image": "./Art/飞船.PNG")"));
    const Scene scene = accepted(loadScene(path, chartLoader)).scene;
    EXPECT_THAT(sceneText(scene, folderOf(path)), HasSubstr(R"("./Art/飞船.PNG")"));
    EXPECT_THAT(sceneText(scene, scratch.folder() + "/二"), HasSubstr(R"("../一/art/飞船.png")"));
    EXPECT_THAT(sceneText(scene, scratch.folder() + "/"), Not(HasSubstr("..")));
}

class Schema : public testing::Test {
protected:
    void SetUp() override
    {
        if (std::system("/usr/bin/python3 -c \"import jsonschema\"") != 0) {
            GTEST_SKIP() << "needs python3-jsonschema";
        }
    }

    /// A "+" for each text that the schema accepts, and a "-" for each that it rejects.
    static std::string verdicts(const std::vector<std::string>& texts)
    {
        const Scratch scratch;
        std::string command = "/usr/bin/python3 " + scratch.write("check.py", R"(
import json, sys, jsonschema
schema, *scenes = (json.load(open(path, encoding="utf-8")) for path in sys.argv[1:])
jsonschema.Draft7Validator.check_schema(schema)
print("".join("+" if jsonschema.Draft7Validator(schema).is_valid(scene) else "-" for scene in scenes), end="")
)") + " \"" GRAZE_SOURCE_DIR "/resources/schema/graze-scene.schema.json\"";
        for (std::size_t i = 0; i < texts.size(); ++i) {
            command += ' ' + scratch.write(std::to_string(i), texts[i]);
        }
        const std::string output = scratch.write("output");
        EXPECT_EQ(std::system((command + " > " + output).c_str()), 0);
        return readText(output).value_or("");
    }
};

TEST_F(Schema, AcceptsWhatIsWritten)
{
    std::vector<std::string> texts{sceneText(sceneOf(versionOneText()), ""), versionTwoText(), sceneText({}, ""),
                                   sceneText(sceneOf(crateWith(R"("X": " 1", "color": "red", "hp": 3)")), "")};
    for (const auto& file : std::filesystem::directory_iterator(GRAZE_SOURCE_DIR "/core/fuzz/seeds/sheet")) {
        texts.push_back(sceneText(accepted(loadScene(utf8Path(file.path()))).scene, ""));
    }
    EXPECT_EQ(verdicts(texts), std::string(texts.size(), '+'));
}

TEST_F(Schema, RejectsWhatIsRefused)
{
    const auto crate = [](const std::string& asset, const std::string& more = {}) {
        return sceneWith(R"({"name": "a", "asset": {"width": 1, )" + asset + "}" + more + "}");
    };
    const std::vector<std::string> texts{
        R"({"format": "graze-scene", "version": 3, "sprites": []})",
        R"({"format": "graze-scene", "version": 2, "assets": {"a": {"image": "a", "points": 5}}, "sprites": []})",
        R"({"format": "graze-scene", "version": 1})",
        sceneWith(R"({"name": "a"})"),
        sceneWith("", R"("method": "guess", )"),
        crate(R"("height": 0)"),
        crate(R"("frames": 1)"),
        crate(R"("height": 1)", R"(, "x": 2e7)"),
        crate(R"("height": 1)", R"(, "motion": {"velocity": [1]})"),
        crate(R"("height": 1, "colliders": [{"type": "blob"}])"),
        crate(R"("height": 1, "colliders": [{"type": "circle", "radius": -1}])"),
        crate(R"("height": 1, "colliders": [{"type": "capsule", "radius": 1}])")};
    EXPECT_EQ(verdicts(texts), std::string(texts.size(), '-'));
    for (const std::string& text : texts) {
        EXPECT_FALSE(parseScene(text, "")) << text;
    }
}

} // namespace
} // namespace graze::test
