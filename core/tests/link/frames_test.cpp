#include "link_test.h"

#include <graze/experimental/timing.h>

namespace graze::test {
namespace {

/// Three idle frames and four of an attack.
class SheetSync : public LinkTest {
protected:
    SheetSync()
    {
        studio.exportSheet(cels);
        import();
        draw({box(1, "body"), box(5, "hurt", {{3, 4, 5, 6}}), box(9, "hit", {{5}})});
    }

    AssetChange exportAndSync(unsigned packing = 0)
    {
        studio.exportSheet(cels, packing);
        return sync();
    }

    std::vector<Cel> cels = poses(0, 3, "idle") + poses(10, 4, "attack");
};

TEST_F(SheetSync, ChangesNothingWhereOnlyTheBytesDiffer)
{
    const std::string before = reopen();
    studio.texts["/art/hero.json"] += "\r\n";
    studio.images["/art/hero.png"].pixels[0] = 0x00ffffff;
    sync();
    EXPECT_THAT(synced.changes, IsEmpty());
    EXPECT_EQ(reopen(), before);
}

TEST_F(SheetSync, InsertedFramesTakeWhatTheirNeighborsShare)
{
    cels.insert(cels.begin() + 5, {{pose(50), "attack"}, {pose(51), "attack", "", 400}});
    const AssetChange change = exportAndSync();
    EXPECT_EQ(change.frames, (Frames{0, 1, 2, 3, 4, 7, 8}));
    EXPECT_THAT(change.review, ElementsAre(5, 6));
    EXPECT_EQ(on(5), "body 1, hurt 5");
    EXPECT_EQ(on(7), "body 1, hurt 5, hit 9");
    EXPECT_EQ(asset().art->durations[6], 400);
    EXPECT_EQ(asset().art->animations[1].last, 8);
    EXPECT_EQ(framesPlayedBy(sprite("attack")).second, 8);
}

TEST_F(SheetSync, AFrameAtTheEdgeOfATagLooksOnlyAtThatTag)
{
    cels.insert(cels.begin() + 3, {{pose(50), "idle"}, {pose(51), "attack"}});
    exportAndSync();
    EXPECT_EQ(on(3), "body 1");
    EXPECT_EQ(on(4), "body 1, hurt 5");
    EXPECT_EQ(framesPlayedBy(sprite("attack")).first, 4);
}

TEST_F(SheetSync, ANamedBoxIsSharedThoughItChanges)
{
    std::vector<Collider> colliders{box(1, "hit", {{3}}), box(2, "hit", {{4}})};
    colliders[0].name = colliders[1].name = "blade";
    draw(colliders);
    edit([](Asset& hero) { hero.points = std::vector<NamedPoint>{{"tip", {1, 1}, {{3}}}, {"tip", {5, 1}, {{4}}}}; });
    cels.insert(cels.begin() + 4, {pose(50), "attack"});
    exportAndSync();
    EXPECT_EQ(on(4), "hit 1");
    EXPECT_EQ(asset().points->at(0).frames, (std::vector{3, 4}));
    EXPECT_EQ(asset().points->at(1).frames, (std::vector{5}));
}

TEST_F(SheetSync, ADuplicateTakesTheCollidersOfItsTwin)
{
    cels.insert(cels.begin() + 6, Cel(cels[5]));
    exportAndSync();
    EXPECT_EQ(on(5), on(6));
    EXPECT_EQ(on(6), "body 1, hurt 5, hit 9");
    EXPECT_THAT(marks(), ElementsAre(Pair(6, Reason::Copy)));
}

TEST_F(SheetSync, ARemovedFramesCollidersAreKeptToBePutBackOrDiscarded)
{
    cels.erase(cels.begin() + 5);
    const AssetChange change = exportAndSync();
    EXPECT_EQ(change.frames, (Frames{0, 1, 2, 3, 4, gone, 5}));
    ASSERT_EQ(change.removed.size(), 1U);
    EXPECT_EQ(change.removed[0].colliders.back().layer, "hit");
    EXPECT_THAT(change.review, IsEmpty());

    const FrameRecord record = asset().link->removed.at(0).record;
    EXPECT_EQ(moved(pictureOf(record), record.x, record.y, 32, 32).pixels, pose(12).pixels);
    EXPECT_EQ(withRemovedDiscarded(asset(), 0).colliders, asset().colliders);
    edit([](Asset& hero) { hero = withRemovedRestored(hero, 0, 4); });
    EXPECT_EQ(on(4), "body 1, hurt 5, hit 9");
    EXPECT_THAT(asset().link->removed, IsEmpty());
}

TEST_F(SheetSync, ANamedBoxThatIsPutBackReplacesItsNamesakeOnThatFrameOnly)
{
    std::vector<Collider> colliders{box(1, "body"), box(2, "hit", {{3, 4}}), box(9, "hit", {{5}})};
    colliders[1].name = colliders[2].name = "blade";
    draw(colliders);
    edit([](Asset& hero) { hero.points = std::vector<NamedPoint>{{"tip", {1, 1}, {{4}}}, {"tip", {5, 1}, {{5}}}}; });
    cels.erase(cels.begin() + 5);
    exportAndSync();
    edit([](Asset& hero) { hero = withRemovedRestored(hero, 0, 4); });
    EXPECT_EQ(on(3), "body 1, hit 2");
    EXPECT_EQ(on(4), "body 1, hit 9");
    ASSERT_EQ(asset().points->size(), 1U);
    EXPECT_EQ(asset().points->front().position.x, 5);
}

TEST_F(SheetSync, AFrameThatComesBackFindsItsColliders)
{
    const Cel strike = cels[5];
    cels.erase(cels.begin() + 5);
    exportAndSync();
    cels.push_back(strike);
    exportAndSync();
    EXPECT_EQ(on(6), "body 1, hurt 5, hit 9");
    EXPECT_THAT(asset().link->removed, IsEmpty());
}

TEST_F(SheetSync, TagsMayBeRenamedAndMovedAtOnce)
{
    cels = poses(10, 4, "slash") + poses(0, 3, "attack");
    const AssetChange change = exportAndSync(7);
    EXPECT_EQ(change.frames, (Frames{4, 5, 6, 0, 1, 2, 3}));
    EXPECT_THAT(change.review, IsEmpty());
    EXPECT_THAT(change.removedAnimations, IsEmpty());
    EXPECT_EQ(sprite("attack").frame, 0);
    EXPECT_EQ(sprite("attack").animation->name, "slash");
    EXPECT_EQ(sprite("idle").animation->name, "attack");
}

TEST_F(SheetSync, ARunOfFramesWithoutANameFollowsItsTagToo)
{
    scene.sprites[1].animation = steadyAnimationOf(asset().art->animations[1], *asset().art);
    cels = poses(10, 5, "slash") + poses(0, 3, "idle");
    exportAndSync();
    EXPECT_EQ(*sprite("attack").animation, (Animation{0, 4, 1, 6}));
}

TEST_F(SheetSync, ASpriteWhoseTagIsGonePlaysWhatIsLeftOfItsFrames)
{
    cels = poses(0, 3, "idle") + poses(10, 3, "");
    EXPECT_THAT(exportAndSync().removedAnimations, ElementsAre("attack"));
    EXPECT_EQ(*sprite("attack").animation, (Animation{3, 5, 1, 6}));

    cels = poses(10, 3, "");
    exportAndSync();
    EXPECT_EQ(sprite("idle").animation->name, "");
    EXPECT_EQ(framesPlayedBy(sprite("idle")), std::pair(0, 0));
}

TEST_F(SheetSync, IdenticalFramesAreToldApartByTagAndOrder)
{
    const Image a = pose(1);
    const Image b = pose(2);
    cels = {{a, "idle"}, {b, "idle"}, {a, "idle"}, {a, "attack"}, {b, "attack"}, {a, "attack"}};
    studio.exportSheet(cels);
    import();
    numberFrames();
    cels = {{a, "attack"}, {b, "attack"}, {a, "attack"}, {b, "idle"}, {a, "idle"}};
    EXPECT_EQ(exportAndSync().frames, (Frames{gone, 3, 4, 0, 1, 2}));
    EXPECT_THAT(marks(), IsEmpty());
}

TEST_F(SheetSync, IdenticalFramesKeepTheirOrderWhenAnotherMovesPast)
{
    cels[5] = cels[3];
    studio.exportSheet(cels);
    import();
    std::swap(cels[3], cels[4]);
    EXPECT_EQ(exportAndSync().frames, (Frames{0, 1, 2, 4, 3, 5, 6}));
}

TEST_F(SheetSync, OfTwoIdenticalFramesTheOneThatStaysIsUnsure)
{
    cels[4] = cels[5];
    studio.exportSheet(cels);
    import();
    numberFrames();
    cels.erase(cels.begin() + 4);
    exportAndSync();
    EXPECT_THAT(marks(), ElementsAre(Pair(4, Reason::Unsure)));
}

TEST_F(SheetSync, ARepaintedFrameIsMarkedWithItsOldPictureUntilAccepted)
{
    cels[5].picture = retouched(cels[5].picture);
    cels.insert(cels.begin() + 5, {pose(50), "attack"});
    EXPECT_EQ(exportAndSync().frames, (Frames{0, 1, 2, 3, 4, 6, 7}));
    cels[6].picture = pose(99);
    cels.erase(cels.begin());
    exportAndSync();
    EXPECT_THAT(marks(), ElementsAre(Pair(4, Reason::New), Pair(5, Reason::Repainted)));
    EXPECT_EQ(on(5), "body 1, hurt 5, hit 9");
    const FrameRecord before = asset().link->review[1].before.value_or(FrameRecord());
    EXPECT_EQ(moved(pictureOf(before), before.x, before.y, 32, 32).pixels, pose(12).pixels);

    edit([](Asset& hero) { hero = withReviewAccepted(hero, 4); });
    EXPECT_THAT(marks(), ElementsAre(Pair(5, Reason::Repainted)));
    cels[5].picture = pose(12);
    exportAndSync();
    EXPECT_THAT(marks(), IsEmpty());
}

TEST_F(SheetSync, ANewPaletteNeedsNoReview)
{
    std::swap(cels[3], cels[5]);
    for (Cel& cel : cels) {
        for (std::uint32_t& pixel : cel.picture.pixels) {
            pixel = pixel == 0 ? 0 : pixel ^ 0xffffff;
        }
    }
    EXPECT_EQ(exportAndSync().frames, (Frames{0, 1, 2, 5, 4, 3, 6}));
    EXPECT_THAT(marks(), IsEmpty());
}

TEST_F(SheetSync, OnAResizedCanvasAllStaysWithTheArt)
{
    edit([](Asset& hero) { hero.points = std::vector<NamedPoint>{{"feet", {16, 29}}}; });
    scene.sprites[0].rotation = 90;
    scene.sprites[0].flipX = true;
    scene.sprites[0].scale = 2;
    const Vec2 feet = scene.sprites[0].placement().toWorld({16, 29});
    for (Cel& cel : cels) {
        cel.picture = moved(cel.picture, 7, -1, 48, 40);
    }
    const AssetChange change = exportAndSync(3);
    EXPECT_EQ(change.shift, (Vec2{7, -1}));
    EXPECT_THAT(change.review, IsEmpty());
    EXPECT_EQ(on(5), "body 8, hurt 12, hit 16");
    EXPECT_EQ(asset().pivot, (Vec2{23, 15}));
    EXPECT_EQ(asset().points->at(0).position, (Vec2{23, 28}));
    EXPECT_EQ(scene.sprites[0].placement().toWorld({23, 28}), feet);
}

TEST_F(SheetSync, TheShiftIsFoundThoughEveryFrameWasRepainted)
{
    for (Cel& cel : cels) {
        fillBox(cel.picture, 14, 1, 4, 8, 0xff445566);
        cel.picture = moved(cel.picture, 8, 16, 48, 48);
    }
    const AssetChange change = exportAndSync();
    EXPECT_EQ(change.shift, (Vec2{8, 16}));
    EXPECT_EQ(change.frames, (Frames{0, 1, 2, 3, 4, 5, 6}));
    EXPECT_EQ(change.review.size(), 7U);
}

TEST_F(SheetSync, OnePictureThatMovesTakesItsOwnCollidersAlong)
{
    cels[5].picture = moved(cels[5].picture, 2, 0, 32, 32);
    EXPECT_EQ(exportAndSync().shift, Vec2{});
    EXPECT_EQ(on(4), "body 1, hurt 5");
    EXPECT_EQ(on(5), "body 1, hurt 7, hit 11");
    EXPECT_THAT(marks(), ElementsAre(Pair(5, Reason::Moved)));
}

TEST_F(SheetSync, OnePictureInManyPlacesIsNoShift)
{
    cels.clear();
    for (int step = 0; step < 9; ++step) {
        cels.push_back({blankImage(32, 32)});
        fillBox(cels.back().picture, 3 * step, 4, 4, 4, 0xffffffff);
    }
    studio.exportSheet({cels.begin(), cels.end() - 1});
    import();
    cels.erase(cels.begin());
    const AssetChange change = exportAndSync();
    EXPECT_EQ(change.shift, Vec2{});
    EXPECT_EQ(change.frames, (Frames{gone, 0, 1, 2, 3, 4, 5, 6}));
}

TEST_F(SheetSync, TheUsersOwnAnimationFollowsItsPictures)
{
    edit([](Asset& hero) {
        Art art = *hero.art;
        art.animations.insert(art.animations.begin(), {"wind-up", 3, 4});
        hero.art = art;
    });
    EXPECT_THAT((sync(), synced.changes), IsEmpty());
    cels.erase(cels.begin(), cels.begin() + 3);
    EXPECT_THAT(exportAndSync().removedAnimations, ElementsAre("idle"));
    EXPECT_EQ(asset().art->animations.back().name, "wind-up");
    EXPECT_EQ(asset().art->animations.back().last, 1);
}

TEST_F(SheetSync, EditedTimingAndNamesSurviveAnInsertedFrame)
{
    edit([](Asset& hero) {
        Art art = *hero.art;
        art.durations[4] = 300;
        art.animations[0].last = 1;
        art.animations[1] = {"slash", 3, 6, Clip::Direction::PingPong, 2};
        hero.art = art;
    });
    scene.sprites[1].animation = animationOf(asset().art->animations[1], *asset().art);
    for (const int added : {1, 2}) {
        cels.insert(cels.begin() + 2 + added, {pose(50 + added), "attack"});
        cels.insert(cels.begin(), {pose(60 + added), "idle"});
        EXPECT_THAT(exportAndSync().removedAnimations, IsEmpty());
        std::vector<double> durations(7 + 2 * added, 100);
        durations[4 + 2 * added] = 300;
        EXPECT_EQ(asset().art->durations, durations);
        EXPECT_THAT(asset().art->animations,
                    ElementsAre(Clip{"idle", 0, 1 + added},
                                Clip{"slash", 3 + added, 6 + 2 * added, Clip::Direction::PingPong, 2}));
        EXPECT_EQ(sprite("attack").animation->name, "slash");
    }
}

TEST_F(SheetSync, ADeletedTagStaysDeletedAndANameChangedTwiceIsMarked)
{
    edit([](Asset& hero) {
        Art art = *hero.art;
        art.animations = {{"slash", 3, 6}};
        hero.art = art;
    });
    scene.sprites.clear();
    cels = poses(0, 3, "idle") + poses(10, 4, "swing") + poses(20, 2, "die");
    exportAndSync();
    EXPECT_THAT(asset().art->animations, ElementsAre(Clip{"slash", 3, 6}, Clip{"die", 7, 8}));
    EXPECT_EQ(marks().at(0), std::pair(3, Reason::Conflict));
}

/// The slice `hit`, with its left on each of the first three frames.
class SliceSync : public LinkTest {
protected:
    void exportWith(const std::vector<int>& lefts)
    {
        std::string keys;
        for (std::size_t frame = 0; frame < lefts.size(); ++frame) {
            keys += R"({"frame": )" + std::to_string(frame) + R"(, "bounds": {"x": )" + std::to_string(lefts[frame]) +
                    R"(, "y": 2, "w": 3, "h": 4}},)";
        }
        studio.exportSheet(cels, 0, R"([{"name": "hit", "keys": [)" + keys + "]}]");
    }

    void moveCollider(int index, double left)
    {
        std::vector<Collider> colliders = *asset().colliders;
        std::get<RectCollider>(colliders.at(index).geometry).x = left;
        draw(colliders);
    }

    std::vector<Cel> cels = poses(0, 3);
};

TEST_F(SliceSync, SlicesFollowTheSourceUnlessTheUserHasEditedThem)
{
    exportWith({1, 2, 3});
    import();
    moveCollider(1, 20);
    moveCollider(2, 30);
    std::vector<Collider> colliders = *asset().colliders;
    colliders.push_back(box(7, "body"));
    draw(colliders);

    cels.insert(cels.begin(), {pose(50)});
    exportWith({9, 11, 2, 13});
    sync();
    EXPECT_EQ(on(0), "body 7, hit 9");
    EXPECT_EQ(on(1), "body 7, hit 11");
    EXPECT_EQ(on(2), "hit 20, body 7");
    EXPECT_EQ(on(3), "hit 30, body 7");
    EXPECT_THAT(marks(), ElementsAre(Pair(0, Reason::New), Pair(3, Reason::Conflict)));
}

TEST_F(SliceSync, ASliceThatTheUserDeletedStaysDeleted)
{
    exportWith({1, 2, 3});
    import();
    draw({asset().colliders->at(0), asset().colliders->at(2)});
    exportWith({1, 2, 4});
    sync();
    EXPECT_EQ(on(1), "");
    EXPECT_EQ(on(2), "hit 4");
    EXPECT_THAT(marks(), IsEmpty());
}

TEST_F(SliceSync, SlicesAreFollowedThoughTheImageWasNeverThere)
{
    exportWith({1, 2, 3});
    studio.images.clear();
    import();
    exportWith({1, 2, 4});
    const auto images = std::exchange(studio.images, {});
    sync();
    EXPECT_THAT(synced.problems, IsEmpty());
    EXPECT_EQ(on(2), "hit 4");

    studio.images = images;
    EXPECT_EQ(sync().frames, (Frames{0, 1, 2}));
    EXPECT_THAT(marks(), IsEmpty());
}

TEST_F(SliceSync, TheSameEditOnBothSidesIsNoConflict)
{
    exportWith({1, 2, 3});
    import();
    moveCollider(1, 20);
    exportWith({1, 20, 3});
    sync();
    EXPECT_EQ(on(1), "hit 20");
    EXPECT_THAT(marks(), IsEmpty());
}

} // namespace
} // namespace graze::test
