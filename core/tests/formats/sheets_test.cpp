#include "sheet_fixture.h"

#include <graze/asset.h>

namespace graze::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::StartsWith;
using testing::UnorderedElementsAre;

using Sheets = SheetTest;

TEST_F(Sheets, AsepriteBecomesOneAssetWithASpriteForEachTag)
{
    const LoadedScene loaded = accepted(open(seedText("sheet/aseprite.json")));
    EXPECT_TRUE(loaded.imported);
    EXPECT_THAT(codesOf(loaded.warnings), UnorderedElementsAre("marks-past-end", "steady-playback"));
    ASSERT_EQ(loaded.scene.assets.size(), 1U);
    const Asset& asset = *loaded.scene.assets[0];
    EXPECT_EQ(asset.name, "boxer");
    EXPECT_EQ(asset.frameSize(), (Vec2{16, 24}));
    EXPECT_EQ(asset.source(1), (FrameSource{16, 0, 10, 20, 3, 4}));
    EXPECT_THAT(asset.art->durations, ElementsAre(100, 50, 50, 200));
    const Kept quick{.extras = std::vector<Extra>{{"properties", R"({"data": "quick"})"}}};
    EXPECT_EQ(asset.art->animations.at(0), (Clip{"jab", 1, 2, Clip::Direction::Reverse, 2, quick}));
    EXPECT_THAT(spriteNames(loaded.scene), ElementsAre("jab", "jab 2", "lost"));
    EXPECT_EQ(*loaded.scene.sprites[0].animation, (Animation{.name = "jab"}));
    EXPECT_EQ(loaded.scene.sprites[0].frame, 2);
    EXPECT_THAT(sceneText(loaded.scene, ""), HasSubstr("mine"));
}

TEST_F(Sheets, SlicesBecomeCollidersOnTheirFrames)
{
    const Asset asset = *accepted(open(seedText("sheet/aseprite.json"))).scene.assets.at(0);
    EXPECT_EQ(asset.pivot, (Vec2{8, 24}));
    ASSERT_EQ(asset.colliders->size(), 2U);
    const Collider& hurt = asset.colliders->front();
    EXPECT_EQ(hurt, (Collider{RectCollider{2, 1, 12, 23}, "hurt", std::nullopt, hurt.kept}));
    const Kept heart{.extras = std::vector<Extra>{{"properties", R"({"data": "<3"})"}}};
    EXPECT_EQ(asset.colliders->back(), (Collider{RectCollider{10, 8, 6, 4}, "hit", std::vector{1, 2}, heart}));
}

TEST_F(Sheets, SlicesThatCutUpAPictureAlsoBecomeAssets)
{
    const LoadedScene loaded = accepted(open(seedText("sheet/cut_up.json")));
    EXPECT_TRUE(loaded.warnings.empty());
    ASSERT_THAT(spriteNames(loaded.scene), ElementsAre("icons", "key", "coin", "gem"));
    EXPECT_EQ(loaded.scene.sprites[1].asset->source(0), (FrameSource{5, 6, 6, 7, 2, 1}));
    EXPECT_EQ(loaded.scene.sprites[2].asset->source(0), (FrameSource{11, 6, 8, 7, 0, 1}));
}

TEST_F(Sheets, SeveralAsepriteFilesBecomeSeveralAssets)
{
    const std::string frame = R"(: {"frame": {"x": 0, "y": 0, "w": 8, "h": 8}, "duration": 100},)";
    const LoadedScene loaded =
        accepted(open(R"({"frames": {"cat 0.ase")" + frame + "\"cat 0.ase\"" + frame + "\"dog.ase\"" + frame +
                      R"(}, "meta": {"frameTags": [{"name": "run", "from": 0, "to": 0}]}})"));
    ASSERT_THAT(spriteNames(loaded.scene), ElementsAre("cat", "dog"));
    EXPECT_EQ(loaded.scene.sprites[0].asset->frames, 2);
    EXPECT_THAT(codesOf(loaded.warnings), ElementsAre("unowned-marks"));
}

TEST_F(Sheets, WithoutTagsUnevenDurationsGetAnAnimationToPlay)
{
    const std::string frame = R"(: {"frame": {"x": 0, "y": 0, "w": 8, "h": 8}, "duration": )";
    const auto spriteWith = [&](const std::string& second) {
        return accepted(open(R"({"frames": {"cat 0.ase")" + frame + R"(100}, "cat 1.ase")" + frame + second +
                             R"(}}, "meta": {"frameTags": []}})"))
            .scene.sprites.at(0);
    };
    EXPECT_EQ(*spriteWith("100").animation, (Animation{0, 1, 1, 6}));
    EXPECT_EQ(spriteWith("40").animation->name, "default");
    EXPECT_EQ(spriteWith("40").name, spriteWith("100").name);
}

TEST_F(Sheets, AnAtlasKeepsUnrelatedPicturesApart)
{
    const LoadedScene loaded = accepted(open(seedText("sheet/atlas.json")));
    const std::vector<Sprite>& sprites = loaded.scene.sprites;
    ASSERT_THAT(spriteNames(loaded.scene), ElementsAre("walk_1", "walk_2", "stone1", "stone2", "on", "off", "on 2"));
    EXPECT_EQ(loaded.scene.assets.size(), 4U);
    EXPECT_EQ(sprites[1].asset->name, "walk");
    EXPECT_EQ(sprites[1].asset->source(sprites[1].frame).x, 8);
    EXPECT_EQ(sprites[1].asset->pivot, (Vec2{4, 8}));
    EXPECT_EQ(frameImage(*sprites[2].asset, 0).pixels, stonePixels);
    EXPECT_THAT(sceneText(loaded.scene, ""), HasSubstr(R"("properties": {"weight": 12})"));
    EXPECT_THAT(codesOf(loaded.warnings),
                UnorderedElementsAre("scaled-sheet", "polygon-packed", "broken-sequences", "padded-frames"));
}

TEST_F(Sheets, XmlGivesATurnedSizeAsStored)
{
    const LoadedScene loaded = accepted(open(seedText("sheet/atlas.xml")));
    ASSERT_THAT(spriteNames(loaded.scene), ElementsAre("stone", "fly00", "fly01", "stone 2"));
    EXPECT_EQ(frameImage(*loaded.scene.sprites[0].asset, 0).pixels, stonePixels);
    EXPECT_EQ(loaded.scene.sprites[2].asset->pivot, (Vec2{4, 7.5}));
    EXPECT_THAT(codesOf(loaded.warnings), ElementsAre("rounded-pixels"));
}

TEST_F(Sheets, AWrongImageNameFallsBackOnTheFilesOwn)
{
    const LoadedScene loaded = accepted(
        open(R"(<TextureAtlas imagePath="sheet.png"><SubTexture x="0" y="0" width="1" height="1"/></TextureAtlas>)"));
    EXPECT_EQ(loaded.scene.assets.at(0)->art->file, scratch.folder() + "/things.png");
    EXPECT_THAT(codesOf(loaded.warnings), ElementsAre("other-image-used"));
}

TEST_F(Sheets, PagesThatNameEachOtherAreReadOnce)
{
    const auto page = [](const std::string& name, const std::string& others) {
        return R"({"frames": {")" + name + R"(": {"frame": {"x": 0, "y": 0, "w": 8, "h": 8}}}, "meta": {"image": ")" +
               name + R"(.png", "related_multi_packs": [)" + others + "]}}";
    };
    scratch.write("second.json", page("boxer", R"("things.data", "third.json")"));
    const LoadedScene loaded = accepted(open(page("things", R"("second.json")")));
    ASSERT_THAT(spriteNames(loaded.scene), ElementsAre("things", "boxer"));
    EXPECT_EQ(fileNameOf(loaded.scene.sprites[1].asset->art->file), "boxer.png");
    EXPECT_THAT(codesOf(loaded.warnings), ElementsAre("missing-page"));
}

TEST_F(Sheets, RefusalsNameTheLineAndTheKey)
{
    const std::string at = " | " + scratch.folder() + "/things.data, line 2, key ";
    EXPECT_THAT(verdictOf(open(R"({"frames": []})")), StartsWith("no-pictures"));
    EXPECT_THAT(verdictOf(open("{\"frames\": [\n{\"frame\": {\"x\": 0, \"y\": 0, \"w\": 1}}]}")),
                StartsWith("missing-key" + at + "frame"));
    EXPECT_THAT(verdictOf(open("{\"frames\": [{\"frame\":\n{\"x\": 1e6}}]}")), StartsWith("out-of-range" + at + "x"));
    EXPECT_THAT(verdictOf(open("<TextureAtlas>\n<SubTexture x='1,5'/></TextureAtlas>")),
                StartsWith("not-a-number" + at + "x"));
}

TEST_F(Sheets, TagsTimesFramesHaveALimit)
{
    std::string frames;
    std::string tags;
    for (int i = 0; i <= 2000; ++i) {
        frames += R"({"frame": {"x": 0, "y": 0, "w": 1, "h": 1}},)";
        tags += R"({"from": 0, "to": 0},)";
    }
    EXPECT_THAT(verdictOf(open("{\"frames\": [" + frames + "], \"meta\": {\"frameTags\": [" + tags + "]}}")),
                StartsWith("too-many-marks"));
}

} // namespace
} // namespace graze::test
