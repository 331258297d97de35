#include "art/mock_pictures.h"

#include <graze/limits.h>

namespace graze {
namespace {

using testing::Contains;
using testing::ElementsAre;
using testing::IsEmpty;
using Contents = std::map<std::string, std::string>;

/// In `/game/hero`, each 4 × 4 and of the shade that is its place in the list.
Contents heroFolder(const std::vector<std::string>& names)
{
    Contents contents;
    for (int i = 0; i < std::ssize(names); ++i) {
        contents["/game/hero/" + names[i]] = pictureFile(4, 4, {i});
    }
    return contents;
}

LoadedScene openFolder(const Contents& contents)
{
    return opened(openScene("/game/hero/", pictureFiles(contents)));
}

/// Such as `hero: idle 0-1 run 2-4`.
std::vector<std::string> outlineOf(const LoadedScene& loaded)
{
    std::vector<std::string> lines;
    for (const Shared<Asset>& asset : loaded.scene.assets) {
        std::string line = asset->name + ':';
        for (const Clip& clip : asset->art->animations) {
            line += ' ' + clip.name + ' ' + std::to_string(clip.first) + '-' + std::to_string(clip.last);
        }
        lines.push_back(line);
    }
    return lines;
}

std::vector<std::string> outlineOf(const std::vector<std::string>& names)
{
    return outlineOf(openFolder(heroFolder(names)));
}

TEST(FolderOfFrames, FramesComeInTheOrderOfTheirNumbers)
{
    for (const std::vector<std::string>& names :
         std::vector<std::vector<std::string>>{{"run_1.png", "run_2.png", "Run_10.PNG"},
                                               {"run (8).png", "run (09).png", "run (100000000000000000000).png"},
                                               {"run9@2x.png", "run10@2x.png", "run11@2x.png"},
                                               {"9-run.png", "10-run.png", "11-run.png"}}) {
        const LoadedScene loaded = openFolder(heroFolder(names));
        EXPECT_THAT(outlineOf(loaded), ElementsAre("run: run 0-2")) << names[0];
        EXPECT_THAT(shadesOf(*loaded.scene.assets[0]), ElementsAre(0, 1, 2)) << names[0];
        EXPECT_THAT(warningsOf(loaded), IsEmpty());
    }
}

TEST(FolderOfFrames, NamesAndSubfoldersAreAnimations)
{
    EXPECT_THAT(outlineOf({"0.png", "1.png"}), ElementsAre("hero: hero 0-1"));
    EXPECT_THAT(outlineOf({"idle0.png", "run0.png", "run1.png"}), ElementsAre("hero: idle 0-0 run 1-2"));
    EXPECT_THAT(outlineOf({"bat_cut1_1.png", "bat_cut1_2.png", "bat_cut2_1.png", "bat_cut2_2.png"}),
                ElementsAre("bat: cut1 0-1 cut2 2-3"));
    EXPECT_THAT(outlineOf({"idle/f1.png", "idle/f2.png", "跑/f1.png"}), ElementsAre("hero: idle 0-1 跑 2-2"));
    EXPECT_THAT(outlineOf({"bat/die/1.png", "bat/fly/1.png", "rat/die_1.png", "rat/run_1.png"}),
                ElementsAre("bat: die 0-0 fly 1-1", "rat: die 0-0 run 1-1"));
}

TEST(FolderOfFrames, AnotherSizeIsAnotherAssetButNotWithinARun)
{
    Contents contents = heroFolder({"run1.png", "run2.png"});
    contents["/game/hero/run3.png"] = pictureFile(2, 3, {7});
    contents["/game/hero/shot1.png"] = pictureFile(9, 1, {8});
    const LoadedScene loaded = openFolder(contents);
    EXPECT_THAT(outlineOf(loaded), ElementsAre("run: run 0-2", "shot: shot 0-0"));
    EXPECT_THAT(warningsOf(loaded), ElementsAre("small-frame-files"));
    EXPECT_EQ(loaded.scene.assets[0]->frameSize(), (Vec2{4, 4}));
    EXPECT_EQ(frameImage(*loaded.scene.assets[0], 2).pixels.back(), 0U);
    EXPECT_THAT(shadesOf(*reopened(loaded.scene, contents).scene.assets[1]), ElementsAre(8));
}

TEST(FolderOfFrames, OtherFilesArePassedOver)
{
    const LoadedScene loaded = openFolder(
        heroFolder({"run1.png", "run2.png", "._run3.png", "notes1.txt", "run1.png.import", ".git/1.png", "cover.png"}));
    EXPECT_THAT(outlineOf(loaded), ElementsAre("run: run 0-1"));
    EXPECT_THAT(warningsOf(loaded), ElementsAre("unnumbered-pictures"));
    EXPECT_THAT(outlineOf({"rock.png", "ship.png"}), ElementsAre("rock:", "ship:"));
    EXPECT_THAT(outlineOf({"rock.png", "ship.png", "shot1.png"}), ElementsAre("shot: shot 0-0", "rock:", "ship:"));
    EXPECT_THAT(warningsOf(openFolder(heroFolder({"1.png", "\xc5\xdc/1.png"}))), ElementsAre("misnamed-files"));
    EXPECT_THAT(warningsOf(openFolder(heroFolder({"1.png", "old\\axe.png"}))), ElementsAre("misnamed-files"));
    EXPECT_EQ(refusalOf(openScene("/game/hero", pictureFiles(heroFolder({"notes.txt"})))), "no-frames-in-folder");
}

TEST(FolderOfFrames, ABrokenFrameKeepsItsPlace)
{
    Contents contents = heroFolder({"1.png", "2.png", "3.png"});
    contents["/game/hero/2.png"] = "broken";
    const LoadedScene loaded = openFolder(contents);
    EXPECT_THAT(shadesOf(*loaded.scene.assets[0]), ElementsAre(0, -1, 2));
    EXPECT_THAT(warningsOf(loaded), ElementsAre("damaged-image"));
    EXPECT_EQ(refusalOf(openScene("/a", pictureFiles({{"/a/1.png", "broken"}}))), "damaged-image");
}

TEST(FolderOfFrames, ASavedSceneKeepsItsPicturesWhileFilesComeAndGo)
{
    Contents contents = heroFolder({"run1.png", "run3.png", "run4.png"});
    const LoadedScene loaded = openFolder(contents);
    EXPECT_THAT(loaded.sources, Contains("/game/hero/run3.png"));
    EXPECT_EQ(reopened(loaded.scene, contents).scene, loaded.scene);

    contents["/game/hero/run2.png"] = pictureFile(4, 4, {9});
    contents.erase("/game/hero/run4.png");
    const LoadedScene again = reopened(loaded.scene, contents);
    EXPECT_THAT(shadesOf(*again.scene.assets[0]), ElementsAre(0, 1, -1));
    EXPECT_THAT(warningsOf(again), Contains("missing-image"));
    EXPECT_THAT(again.sources, Contains("/game/hero/run1.png"));
    EXPECT_FALSE(reopened(loaded.scene, {}).scene.assets[0]->art->image);
}

TEST(FolderOfFrames, LimitsAreMetBeforeTheRestIsRead)
{
    Contents contents;
    for (int i = 0; i < 20'000; ++i) {
        contents["/game/hero/" + std::to_string(i) + ".png"] = pictureFile(128, 128, {0});
    }
    Files files = pictureFiles(contents);
    int decoded = 0;
    files.frames = [&decoded, decode = files.frames](const std::string& path) {
        ++decoded;
        return decode(path);
    };
    EXPECT_EQ(refusalOf(openScene("/game/hero", files)), "frames-too-large");
    EXPECT_EQ(decoded, 1);
    files.list = [](const std::string&) { return std::vector<std::string>(limits::folderEntries + 1, "a"); };
    EXPECT_EQ(refusalOf(openScene("/game/hero", files)), "crowded-folder");
}

TEST(ImageAsFile, AnAnimationKeepsItsTiming)
{
    const Contents contents{{"/game/coin.gif", pictureFile(3, 2, {5, 6, 7}, "GIF89a")}};
    const LoadedScene loaded = opened(openScene("/game/coin.gif", pictureFiles(contents)));
    const Asset& asset = *loaded.scene.assets.at(0);
    EXPECT_THAT(outlineOf(loaded), ElementsAre("coin: coin 0-2"));
    EXPECT_THAT(asset.art->durations, ElementsAre(10, 20, 30));
    EXPECT_EQ(asset.art->animations[0].repeat, 2);
    EXPECT_THAT(shadesOf(*reopened(loaded.scene, contents).scene.assets[0]), ElementsAre(5, 6, 7));

    const Scene older{.sprites = {{.name = "a", .asset = Asset{.art = Art{.file = "/game/coin.gif"}}}}};
    const Asset first = *reopened(older, contents).scene.sprites[0].asset;
    EXPECT_EQ(first.frameSize(), (Vec2{3, 2}));
    EXPECT_THAT(shadesOf(first), ElementsAre(5));
}

TEST(ImageAsFile, APhotoIsTurnedOnlyWhereTheSceneSaysSo)
{
    const Contents contents{{"/game/photo.jpg", pictureFile(3, 2, {1}, "\xff\xd8\xff")}};
    Scene scene = opened(openScene("/game/photo.jpg", pictureFiles(contents))).scene;
    EXPECT_EQ(reopened(scene, contents).scene.assets[0]->frameSize(), (Vec2{2, 3}));
    const Scene older{.sprites = {{.name = "a", .asset = Asset{.art = Art{.file = "/game/photo.jpg"}}}}};
    EXPECT_EQ(reopened(older, contents).scene.sprites[0].asset->frameSize(), (Vec2{3, 2}));
}

TEST(ImageAsFile, ADecodersNonsenseIsRefused)
{
    Files files = pictureFiles({{"/game/a.png", pictureFile(1, 1, {1})}});
    files.frames = [](const std::string&) { return ImageFrames{.pictures = {{2, 2, {0}}}}; };
    EXPECT_EQ(refusalOf(openScene("/game/a.png", files)), "unusable-image");
    files.frames = {};
    EXPECT_EQ(refusalOf(openScene("/game/a.png", files)), "none");
    files.image = {};
    EXPECT_EQ(refusalOf(openScene("/game/a.png", files)), "no-image-loader");
}

TEST(ReloadArt, ReadsAnyKindAgainOrSaysWhyNot)
{
    Contents contents = heroFolder({"1.png", "2.png"});
    Asset asset = *openFolder(contents).scene.assets[0];
    contents["/game/hero/2.png"] = pictureFile(4, 4, {9});
    asset.art = reloadArt(*asset.art, pictureFiles(contents));
    EXPECT_THAT(shadesOf(asset), ElementsAre(0, 9));
    const Art gone = reloadArt(*asset.art, pictureFiles({}));
    EXPECT_FALSE(gone.image);
    EXPECT_STREQ(gone.fault->cause.code, "missing-image");
    EXPECT_FALSE(reloadArt(gone, pictureFiles(contents)).fault);
}

TEST(DroppedPictures, NumberedOnesJoinAndTheRestStandAlone)
{
    Contents contents = heroFolder({"run1.png", "run2.png", "run10.png", "idle1.png", "idle2.png", "ship.png"});
    contents["/game/other/ship.gif"] = pictureFile(3, 2, {5, 6}, "GIF89a");
    const Files files = pictureFiles(contents);
    const LoadedScene loaded =
        opened(openPictures({"/game/hero/run10.png", "/game/hero/ship.png", "/game/hero/run1.png",
                             "/game/hero/run2.png", "/game/other/ship.gif", "/game/none.png"},
                            files));
    EXPECT_THAT(outlineOf(loaded), ElementsAre("run: run 0-2", "ship:", "ship 2: ship 0-1"));
    EXPECT_THAT(warningsOf(loaded), Contains("no-such-file"));
    EXPECT_THAT(loaded.scene.assets[0]->link->options.only, ElementsAre("run#.png"));
    EXPECT_TRUE(validate(loaded.scene));

    const LoadedScene some = opened(openPictures({"/game/hero/run10.png", "/game/hero/run2.png"}, files));
    EXPECT_THAT(shadesOf(*some.scene.assets.at(0)), ElementsAre(1, 2));
    EXPECT_FALSE(opened(openPictures({"/game/hero/run1.png"}, files)).scene.assets.at(0)->art->sequence);
}

} // namespace
} // namespace graze
