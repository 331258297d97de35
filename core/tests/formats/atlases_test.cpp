#include "sheet_fixture.h"

namespace graze::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::StartsWith;
using testing::UnorderedElementsAre;

using GdxAtlas = SheetTest;
using CocosPlist = SheetTest;

std::string plistWith(const std::string& frame, const std::string& metadata = {})
{
    return "<plist><dict><key>frames</key><dict><key>a</key><dict>\n" + frame +
           "</dict></dict><key>metadata</key><dict>" + metadata + "</dict></dict></plist>";
}

TEST_F(GdxAtlas, TheOldLayoutTurnsCounterclockwiseAndMeasuresFromTheBottom)
{
    const LoadedScene loaded = accepted(open(seedText("gdx_atlas/old.atlas")));
    EXPECT_THAT(frameImage(*loaded.scene.assets.at(0), 0).pixels,
                ElementsAre(0, 0, 0, 0, 0,                            //
                            0, 0, 0, 0, 0,                            //
                            0, 0xff00140c, 0xff00140b, 0xff00140a, 0, //
                            0, 0xff00150c, 0xff00150b, 0xff00150a, 0));
    const std::string saved = sceneText(loaded.scene, "");
    EXPECT_THAT(saved, HasSubstr(R"("properties": {"split": [4, 4, 3, 3]})"));
    EXPECT_EQ(sceneOf(saved), loaded.scene);
}

TEST_F(GdxAtlas, AnIndexOrdersFramesWhateverTheirGapsAndSizes)
{
    const LoadedScene loaded = accepted(open(seedText("gdx_atlas/old.atlas")));
    ASSERT_THAT(spriteNames(loaded.scene), ElementsAre("stone", "hop_2", "hop_10", "button"));
    EXPECT_EQ(loaded.scene.assets[1]->name, "hop");
    EXPECT_THAT(leftEdges(*loaded.scene.assets[1]), ElementsAre(0, 8));
    EXPECT_EQ(loaded.scene.assets[1]->link->frames.at(1).name, "hop_10");
    EXPECT_THAT(codesOf(loaded.warnings), ElementsAre("padded-frames"));
}

TEST_F(GdxAtlas, TheNewLayoutHasEveryTurnAndSeveralPages)
{
    const LoadedScene loaded = accepted(open(seedText("gdx_atlas/new.atlas")));
    const std::vector<Sprite>& sprites = loaded.scene.sprites;
    ASSERT_THAT(spriteNames(loaded.scene), ElementsAre("half", "right", "run_0", "run_1", "run_2"));
    EXPECT_THAT(frameImage(*sprites[0].asset, 0).pixels,
                ElementsAre(0xff00160b, 0xff00150b, 0xff00140b, 0xff00160a, 0xff00150a, 0xff00140a));
    EXPECT_EQ(frameImage(*sprites[1].asset, 0).pixels, stonePixels);
    EXPECT_EQ(sprites[1].asset->pivot, (Vec2{2, 3}));
    EXPECT_EQ(sprites[3].asset->frames, 2);
    EXPECT_EQ(fileNameOf(sprites[4].asset->art->file), "boxer.png");
    EXPECT_THAT(codesOf(loaded.warnings), UnorderedElementsAre("scaled-sheet", "premultiplied", "split-animations"));
}

TEST_F(GdxAtlas, BlankLinesAndLineEndsDoNotMatter)
{
    const LoadedScene loaded =
        accepted(open("version: 2\r\nthings.png\r\n\r\na\r\n\r\nbounds:1,2,3,4\rboxer.png\nb\nBounds : 5, 6, 7, 8"));
    ASSERT_THAT(spriteNames(loaded.scene), ElementsAre("a", "b"));
    EXPECT_EQ(loaded.scene.assets[0]->source(0), (FrameSource{1, 2, 3, 4}));
    EXPECT_EQ(fileNameOf(loaded.scene.assets[1]->art->file), "boxer.png");
}

TEST_F(GdxAtlas, WarnsOfAnImageThatWasResized)
{
    const LoadedScene loaded = accepted(open("things.png\nsize: 128, 96\na\nbounds: 0, 0, 8, 8"));
    ASSERT_THAT(codesOf(loaded.warnings), ElementsAre("page-size"));
    EXPECT_THAT(loaded.warnings[0].arguments, ElementsAre("things.png", "64 × 48", "128 × 96"));
}

TEST_F(GdxAtlas, RefusalsNameTheLineAndTheKey)
{
    const std::string start = "things.png\nfilter: Linear, Linear\na\n";
    const std::string at = " | " + scratch.folder() + "/things.data, line ";
    EXPECT_THAT(verdictOf(open(start + "bounds: 0, 0, 8")), StartsWith("not-numbers" + at + "4, key bounds"));
    EXPECT_THAT(verdictOf(open(start + "bounds: 0, 0, 8, 99999")), StartsWith("out-of-range" + at + "4"));
    EXPECT_THAT(verdictOf(open(start + "xy: 0, 0")), StartsWith("missing-key" + at + "3: The key “size”"));
    EXPECT_THAT(verdictOf(open(start + "bounds: 0,0,8,8\nrotate: 45")), StartsWith("slanted-region" + at + "5"));
    EXPECT_THAT(verdictOf(open(start + "xy: 0, 0\nxy: 1, 1")), StartsWith("key-twice" + at + "5"));
    EXPECT_THAT(verdictOf(open("a\nbounds: 0, 0, 8, 8")), StartsWith("region-without-page"));
}

TEST_F(GdxAtlas, PagesAndKeysHaveLimits)
{
    std::string pages;
    std::string keys = "things.png\na\nbounds: 0, 0, 8, 8\n";
    for (int i = 0; i <= 4096; ++i) {
        pages += "things.png\nfilter: Linear, Linear\n\n";
        keys += "key" + std::to_string(i) + ": 1\n";
    }
    EXPECT_THAT(verdictOf(open(pages)), StartsWith("too-many-atlas-pages"));
    EXPECT_THAT(verdictOf(open(keys)), StartsWith("too-many-atlas-keys"));
}

TEST_F(CocosPlist, FormatZeroShiftsFromTheCenterWithYUpward)
{
    const LoadedScene loaded = accepted(open(seedText("plist/format0.plist")));
    const Asset& stone = *loaded.scene.assets.at(0);
    EXPECT_EQ(stone.source(0), (FrameSource{20, 10, 3, 2, 2, 2}));
    EXPECT_EQ(stone.frameSize(), (Vec2{6, 4}));
    EXPECT_EQ(fileNameOf(stone.art->file), "things.png");
    EXPECT_TRUE(loaded.warnings.empty());
}

TEST_F(CocosPlist, FormatTwoTurnsClockwise)
{
    const LoadedScene loaded = accepted(open(seedText("plist/format2.plist")));
    ASSERT_THAT(spriteNames(loaded.scene), ElementsAre("stone", "rounded"));
    EXPECT_EQ(frameImage(*loaded.scene.assets[0], 0).pixels, stonePixels);
    EXPECT_EQ(loaded.scene.assets[1]->source(0), (FrameSource{0, 0, 4, 4, 1, 2}));
    EXPECT_EQ(fileNameOf(loaded.scene.assets[0]->art->file), "boxer.png");
    EXPECT_THAT(sceneText(loaded.scene, ""), HasSubstr(R"("properties": {"weight": 12})"));
    EXPECT_TRUE(loaded.warnings.empty());
}

TEST_F(CocosPlist, FormatThreeHasAliasesAndAnchors)
{
    const LoadedScene loaded = accepted(open(seedText("plist/format3.plist")));
    ASSERT_EQ(loaded.scene.assets.size(), 1U);
    const Asset& roll = *loaded.scene.assets[0];
    EXPECT_THAT(leftEdges(roll), ElementsAre(20, 30, 20));
    EXPECT_EQ(frameImage(roll, 2).pixels, stonePixels);
    EXPECT_EQ(roll.pivot, (Vec2{2, 3}));
    EXPECT_THAT(codesOf(loaded.warnings), UnorderedElementsAre("polygon-packed", "premultiplied"));
}

TEST_F(CocosPlist, RefusalsNameTheLineAndTheKey)
{
    const std::string at = " | " + scratch.folder() + "/things.data, line 2, key ";
    const std::string whole = "<key>frame</key><string>{{0,0},{8,8}}</string>";
    EXPECT_THAT(verdictOf(open(plistWith("<key>frame</key><string>{{0,0},{8}}</string>"))),
                StartsWith("not-numbers" + at + "frame"));
    EXPECT_THAT(verdictOf(open(plistWith(whole + "<key>rotated</key>"))),
                StartsWith("key-without-value" + at + "rotated"));
    EXPECT_THAT(verdictOf(open(plistWith(""))), StartsWith("missing-key"));
    EXPECT_THAT(verdictOf(open(plistWith(whole, "<key>format</key><integer>4</integer>"))),
                StartsWith("unknown-plist-format"));
    EXPECT_THAT(verdictOf(open("<plist><dict><key>maxParticles</key><real>9</real></dict></plist>")),
                StartsWith("plist-without-frames"));
    EXPECT_THAT(verdictOf(open(std::string("bplist00\xd1\1\2\0", 12))), HasSubstr("plutil -convert xml1"));
}

using Sparrow = SheetTest;

TEST_F(Sparrow, TheFirstVersionAbbreviatesTheSize)
{
    const LoadedScene loaded = accepted(open(R"(<TextureAtlas><SubTexture x="1" y="2" w="3" h="4"/></TextureAtlas>)"));
    EXPECT_EQ(loaded.scene.assets.at(0)->source(0), (FrameSource{1, 2, 3, 4}));
}

TEST_F(Sparrow, FramesOfASymbolBelongTogetherWhateverTheirSizes)
{
    std::string xml = "<TextureAtlas>";
    int x = 0;
    for (const std::string name : {"kick 10000", "kick 10001", "kick 10003", "kick 20000", "kick 20001", "gem01",
                                   "gem02", "item3001", "item3002"}) {
        ++x;
        xml += "<SubTexture name='" + name + "' x='" + std::to_string(x) + "' y='0' height='4' width='" +
               std::to_string(x) + "'/>";
    }
    const Scene scene = accepted(open(xml + "</TextureAtlas>")).scene;
    ASSERT_EQ(scene.assets.size(), 6U);
    EXPECT_EQ(scene.assets[0]->name, "kick 1");
    EXPECT_THAT(leftEdges(*scene.assets[0]), ElementsAre(1, 2, 3));
    EXPECT_EQ(scene.assets[0]->frameSize(), (Vec2{3, 4}));
    EXPECT_THAT(leftEdges(*scene.assets[1]), ElementsAre(4, 5));
}

} // namespace
} // namespace graze::test
