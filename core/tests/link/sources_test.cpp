#include "link_test.h"

namespace graze::test {
namespace {

using GridSync = LinkTest;

TEST_F(GridSync, TheImageGrowsByAColumnAndARow)
{
    std::vector<Cel> cels = poses(0, 6);
    studio.exportGrid(cels, 3);
    linkGrid(6);
    numberFrames();
    cels.insert(cels.begin() + 3, {pose(50)});
    cels = cels + poses(60, 2);
    studio.exportGrid(cels, 4);
    const AssetChange change = sync();
    EXPECT_EQ(change.frames, (Frames{0, 1, 2, 4, 5, 6}));
    EXPECT_THAT(change.review, ElementsAre(3, 7, 8));
    EXPECT_EQ(asset().frames, 9);
}

TEST_F(GridSync, AStripWhoseHeightIsLeftOutGainsARow)
{
    studio.exportGrid(poses(0, 3), 3);
    linkGrid(3);
    edit([](Asset& hero) { hero.height.reset(); });
    studio.exportGrid(poses(0, 5), 3);
    EXPECT_EQ(sync().frames, (Frames{0, 1, 2}));
    EXPECT_EQ(asset().frameSize(), (Vec2{32, 32}));
}

TEST_F(GridSync, FramesMoveWithinTheSameImage)
{
    std::vector<Cel> cels = poses(0, 6);
    studio.exportGrid(cels, 3);
    linkGrid(6);
    std::swap(cels[0], cels[4]);
    cels.erase(cels.begin() + 2);
    studio.exportGrid(cels, 3);
    EXPECT_EQ(sync().frames, (Frames{3, 1, gone, 2, 0, 4}));
    EXPECT_EQ(asset().frames, 5);
}

TEST_F(GridSync, TheCanvasIsResizedWhileAFrameIsAdded)
{
    std::vector<Cel> cels = poses(0, 4);
    studio.exportGrid(cels, 4);
    linkGrid(4);
    numberFrames();
    cels.insert(cels.begin(), {pose(50)});
    for (Cel& cel : cels) {
        cel.picture = moved(cel.picture, 4, 8, 40, 48);
    }
    studio.exportGrid(cels, 5);
    const AssetChange change = sync();
    EXPECT_EQ(change.frames, (Frames{1, 2, 3, 4}));
    EXPECT_EQ(change.shift, (Vec2{4, 8}));
    EXPECT_EQ(asset().frameSize(), (Vec2{40, 48}));
    EXPECT_EQ(on(1), "0 5");
}

TEST_F(GridSync, AnAssetOfTheFirstCellsTakesNoOthers)
{
    std::vector<Cel> cels = poses(0, 8);
    studio.exportGrid(cels, 4);
    linkGrid(3);
    EXPECT_THAT((sync(), synced.changes), IsEmpty());
    cels.insert(cels.begin() + 1, {pose(50)});
    studio.exportGrid(cels, 4);
    EXPECT_EQ(sync().frames, (Frames{0, 2, 3}));
    EXPECT_EQ(asset().frames, 4);
}

TEST_F(GridSync, ASingleImageFollowsItsCanvas)
{
    studio.images["/art/hero.png"] = pose(1);
    linkGrid(1);
    edit([](Asset& hero) { hero.width = hero.height = std::nullopt; });
    draw({box(4, "body"), Collider{.layer = "all"}});
    studio.images["/art/hero.png"] = moved(pose(1), 32, 0, 64, 32);
    EXPECT_EQ(sync().shift, (Vec2{32, 0}));
    EXPECT_EQ(asset().frames, 1);
    EXPECT_FALSE(asset().width);
    EXPECT_EQ(asset().pivot, (Vec2{48, 16}));
    EXPECT_EQ(on(0), "body 36, all 0");
}

TEST_F(GridSync, CuttingTheImageAnewMovesNoCollider)
{
    studio.exportGrid(poses(0, 4), 4);
    linkGrid(4);
    draw({box(4, "body", {{1}})});
    edit([](Asset& hero) {
        hero.width = 64;
        hero.frames = 2;
    });
    EXPECT_EQ(sync().frames, (Frames{0, 1}));
    EXPECT_EQ(on(1), "body 4");
    EXPECT_THAT(marks(), IsEmpty());
}

/// `walk` of four frames, `run` of two, and the single pictures `rock` and `tree`.
class AtlasSync : public LinkTest {
protected:
    AtlasSync()
    {
        studio.exportAtlas(cels);
        import();
        for (std::size_t index = 0; index < scene.assets.size(); ++index) {
            numberFrames(index);
        }
    }

    void exportAndSync()
    {
        studio.exportAtlas(cels, 5);
        sync();
    }

    [[nodiscard]] bool shows(std::size_t index, int frame, const Image& picture) const
    {
        return frameImage(asset(index), frame).pixels == picture.pixels;
    }

    std::vector<Cel> cels =
        poses(0, 4, "walk") + poses(10, 2, "run") + std::vector<Cel>{{pose(20), "", "rock"}, {pose(21), "", "tree"}};
};

TEST_F(AtlasSync, RepackingTrimmingAndTurningChangeOnlyWhereFramesLie)
{
    exportAndSync();
    ASSERT_EQ(synced.changes.size(), 4U);
    for (const AssetChange& change : synced.changes) {
        EXPECT_EQ(change.after->colliders, change.before->colliders);
        EXPECT_THAT(change.review, IsEmpty());
    }
    EXPECT_TRUE(shows(0, 3, pose(3)));
}

TEST_F(AtlasSync, PicturesMayBeRenamedOrSwapNames)
{
    for (int i = 0; i < 4; ++i) {
        cels[i].name = "stroll" + std::to_string(3 - i);
    }
    std::swap(cels[6].name, cels[7].name);
    exportAndSync();
    EXPECT_EQ(synced.changes[0].frames, (Frames{3, 2, 1, 0}));
    EXPECT_EQ(asset(2).name, "rock");
    EXPECT_TRUE(shows(2, 0, pose(20)));
    EXPECT_THAT(synced.unused, IsEmpty());
}

TEST_F(AtlasSync, APictureMayBeRenamedAndRepaintedAtOnce)
{
    cels[6] = {retouched(pose(20)), "", "boulder"};
    cels.push_back({pose(77), "", "bush"});
    exportAndSync();
    EXPECT_THAT(marks(2), ElementsAre(Pair(0, Reason::Repainted)));
    ASSERT_EQ(synced.unused.size(), 1U);
    EXPECT_EQ(synced.unused[0]->name, "bush");
}

TEST_F(AtlasSync, AnAnimationThatFallsApartStaysOneAsset)
{
    cels.erase(cels.begin() + 1);
    cels[2].name = "stop";
    exportAndSync();
    EXPECT_EQ(synced.changes[0].frames, (Frames{0, gone, 1, 2}));
    EXPECT_TRUE(shows(0, 2, pose(3)));
}

TEST_F(AtlasSync, APictureTakesItsCollidersToAnotherAnimation)
{
    cels[3].name = "run2";
    exportAndSync();
    EXPECT_EQ(asset(0).frames, 3);
    EXPECT_EQ(on(2, 1), "3 1");
}

TEST_F(AtlasSync, AnAssetThatIsGoneKeepsItsCollidersUntilItComesBack)
{
    const Cel rock = cels[6];
    cels.erase(cels.begin() + 6);
    exportAndSync();
    EXPECT_EQ(synced.changes[2].frames, Frames{gone});
    EXPECT_THAT(marks(2), ElementsAre(Pair(0, Reason::Gone)));
    EXPECT_TRUE(shows(2, 0, blankImage(32, 32)));
    EXPECT_FALSE(withReviewAccepted(asset(2)).link);

    cels.push_back(rock);
    exportAndSync();
    EXPECT_THAT(marks(2), IsEmpty());
    EXPECT_TRUE(shows(2, 0, pose(20)));
    EXPECT_EQ(on(0, 2), "0 1");
}

TEST_F(AtlasSync, AMissingOrBrokenSourceLosesNothing)
{
    const std::string saved = reopen();
    const Studio whole = studio;
    for (const int fault : {0, 1, 2}) {
        studio = whole;
        if (fault == 0) {
            studio.texts.erase("/art/hero.json");
        } else if (fault == 1) {
            studio.texts["/art/hero.json"].resize(100);
        } else {
            studio.images.clear();
        }
        sync();
        EXPECT_EQ(synced.problems.size(), 1U);
        EXPECT_EQ(staleSources(scene, studio.files()).value().size(), 1U);
        EXPECT_EQ(reopen(), saved);
    }
}

TEST_F(AtlasSync, TellsWhatIsStaleAndWhatToWatchAndCanBeCanceled)
{
    EXPECT_THAT(linkedFiles(scene), ElementsAre("/art/hero.json", "/art/hero.png"));
    EXPECT_THAT(staleSources(scene, studio.files()).value(), IsEmpty());
    studio.exportAtlas(cels, 1);
    EXPECT_THAT(staleSources(scene, studio.files()).value().at(0).arguments, ElementsAre("/art/hero.json"));
    EXPECT_TRUE(isCancellation(syncScene(scene, studio.files(), {.cancelled = [] { return true; }}).error()));
}

class NewLink : public LinkTest {
protected:
    void link(const std::vector<Shared<Asset>>& assets = {})
    {
        synced = linkAssets(scene, assets, "/art/hero.json", studio.files()).value();
        scene = synced.scene;
    }

    void importUnlinked()
    {
        import();
        editAssets(scene, unlinked);
    }
};

TEST_F(NewLink, FindsThePartOfAnAtlasByItsPixels)
{
    studio.exportGrid(poses(10, 2), 2);
    linkGrid(2);
    edit([](Asset& hero) { hero = unlinked(hero); });
    numberFrames();
    studio.exportAtlas(poses(0, 4, "walk") + poses(9, 3, "run"), 2);
    link(scene.assets);
    EXPECT_EQ(asset().link->part, "run");
    EXPECT_EQ(synced.changes.at(0).frames, (Frames{1, 2}));
    EXPECT_THAT((sync(), synced.changes), IsEmpty());
}

TEST_F(NewLink, GoesByTagsAndAsksWhereTheOldPixelsAreLost)
{
    studio.exportSheet(poses(0, 3, "idle") + poses(10, 3, "attack"));
    importUnlinked();
    numberFrames();
    studio.exportSheet(poses(0, 4, "idle") + poses(10, 3, "attack"));
    reopen();
    link();
    EXPECT_EQ(synced.changes.at(0).frames, (Frames{0, 1, 2, 4, 5, 6}));
    EXPECT_THAT(synced.changes.at(0).review, ElementsAre(0, 1, 2, 3));
}

TEST_F(NewLink, KeepsEditedSlicesAndAddsOthers)
{
    const std::string keys = R"(, "keys": [{"frame": 0, "bounds": {"x": 1, "y": 2, "w": 3, "h": 4}}]})";
    studio.exportSheet(poses(0, 2), 0, R"([{"name": "hit")" + keys + R"(, {"name": "hurt")" + keys + "]");
    importUnlinked();
    draw({box(9, "hit")});
    link();
    EXPECT_EQ(on(0), "hit 9, hurt 1");
    EXPECT_THAT(marks(), IsEmpty());
}

TEST_F(NewLink, NamesAnAssetThatTheFileDoesNotHold)
{
    studio.images["/art/hero.png"] = blankImage(32, 32);
    linkGrid(1);
    studio.exportAtlas(poses(0, 2, "walk") + poses(9, 2, "run"));
    link(scene.assets);
    EXPECT_THAT(synced.changes, IsEmpty());
    EXPECT_EQ(synced.problems.at(0).place.asset, "hero");
}

class TileSync : public LinkTest {
protected:
    /// Tile `id` has a rectangle at `left`, and a circle.
    void exportTileset(int columns, int id, int left)
    {
        studio.exportGrid(cels, columns);
        studio.texts["/art/tiles.tsx"] =
            R"(<tileset name="t" tilewidth="32" tileheight="32"><image source="hero.png"/><tile id=")" +
            std::to_string(id) + R"("><objectgroup><object id="1" x=")" + std::to_string(left) +
            R"(" y="2" width="3" height="4"/><object id="2" x="10" y="9" width="8" height="8"><ellipse/></object>)"
            "</objectgroup></tile></tileset>";
    }

    std::vector<Cel> cels = poses(0, 4);
};

TEST_F(TileSync, ATileIsFoundWhenAColumnShiftsItsId)
{
    exportTileset(2, 2, 1);
    import("/art/tiles.tsx");
    draw({box(9, "mine")}, 3);
    cels.insert(cels.begin() + 2, {pose(50)});
    cels.push_back({pose(51)});
    exportTileset(3, 3, 5);
    sync();
    EXPECT_EQ(on(0, 2), "default 5, default 10");
    EXPECT_EQ(on(0, 3), "mine 9");
    EXPECT_EQ(asset(3).link->part, "tile 4");
    EXPECT_EQ(synced.unused.size(), 2U);
}

TEST_F(TileSync, AStretchedTileOfAMapFollowsItsTileset)
{
    exportTileset(2, 2, 1);
    studio.texts["/art/level.tmx"] =
        R"(<map orientation="orthogonal" width="4" height="4" tilewidth="32" tileheight="32">
        <tileset firstgid="1" source="tiles.tsx"/>
        <objectgroup><object id="1" gid="3" x="0" y="64" width="64" height="48"/></objectgroup></map>)";
    import("/art/level.tmx");
    EXPECT_THAT((sync(), synced.changes), IsEmpty());
    exportTileset(2, 2, 5);
    sync();
    EXPECT_THAT(on(0, scene.assets.size() - 1), testing::StartsWith("default 10, default 20"));
    EXPECT_THAT(marks(), IsEmpty());
}

using HalfAnExport = LinkTest;

TEST_F(HalfAnExport, IsLeftAloneUntilTheOtherHalfComes)
{
    const auto exportWithSize = [this](const std::vector<Cel>& cels) {
        studio.exportSheet(cels);
        const Image& image = studio.images.at("/art/hero.png");
        std::string& text = studio.texts["/art/hero.json"];
        text.insert(text.find("\"app\""),
                    R"("size": {"w": )" + numberText(image.width) + R"(, "h": )" + numberText(image.height) + "}, ");
    };
    for (const bool imageFirst : {true, false}) {
        exportWithSize(poses(1, 4));
        import();
        draw({box(5, "hit", {{3}})});
        reopen();
        const Studio old = studio;
        exportWithSize(poses(20, 30) + poses(1, 4));
        const Studio whole = studio;
        imageFirst ? void(studio.texts = old.texts) : void(studio.images = old.images);
        const SyncedScene half = syncScene(scene, studio.files()).value();
        EXPECT_THAT(half.changes, IsEmpty());
        ASSERT_EQ(half.problems.size(), 1U);
        EXPECT_STREQ(half.problems[0].cause.code, "half-exported");
        studio = whole;
        sync();
        EXPECT_EQ(on(33), "hit 5");
    }
}

} // namespace
} // namespace graze::test
