#include <graze/experimental/tracks.h>
#include <graze/scene.h>

#include <gtest/gtest.h>

#include <random>

namespace graze {
namespace {

Collider boxAtX(double x, std::optional<std::vector<int>> frames, std::string name = "sword")
{
    return {.geometry = RectCollider{x, 0, 4, 4}, .layer = "hit", .frames = std::move(frames), .name = std::move(name)};
}

/// Ten frames, of which 1 to 8 are one animation.
Asset sheetWith(std::vector<Collider> colliders)
{
    return {.width = 32,
            .height = 32,
            .frames = 10,
            .art = Art{.animations = {{.name = "slash", .first = 1, .last = 8}}},
            .colliders = std::move(colliders)};
}

const std::vector slash{1, 2, 3, 4, 5, 6, 7, 8};

/// The x of the first track on each frame, as a digit, or a dot where it is off.
std::string rowOf(const Asset& asset)
{
    std::string row;
    const Track track = tracksOf(asset).front();
    for (const Pose& pose : posesOf(asset, track)) {
        row += pose.empty() ? "." : std::to_string(std::lround(bounds(shapeOf(asset, track.part(pose[0]))).left));
    }
    return row;
}

void moveOn(Asset& asset, int frame, double x, std::span<const int> order = slash)
{
    const Part part = partsOn(asset, frame).front();
    setShape(asset, makeKey(asset, part, heldFrames(asset, part, order, frame)), Rect{x, 0, 4, 4});
    updateTweens(asset);
}

template <class Edit>
std::string rowAfter(Asset asset, const Edit& edit, int from, int to)
{
    edit(asset, tracksOf(asset).front(), slash, from - 1, to - 1);
    updateTweens(asset);
    return rowOf(asset);
}

TEST(Tracks, AKeyHoldsUntilTheNextOrTheEndOfItsAnimation)
{
    Asset asset = sheetWith({boxAtX(0, std::nullopt, "")});
    moveOn(asset, 6, 5);
    EXPECT_EQ(rowOf(asset), "0000005550");
    moveOn(asset, 3, 5);
    moveOn(asset, 3, 2);
    EXPECT_EQ(rowOf(asset), "0002225550");
    EXPECT_EQ(asset.colliders->front().name, "hit");
    moveOn(asset, 4, 9, std::vector{8, 7, 6, 5, 4, 3, 2, 1});
    EXPECT_EQ(rowOf(asset), "0009925550");
    EXPECT_TRUE(removeKey(asset, tracksOf(asset).front(), slash, 4));
    EXPECT_EQ(rowOf(asset), "0009995550");
    EXPECT_FALSE(removeKey(asset, tracksOf(asset).front(), slash, 4));
}

TEST(Tracks, KeysEndsAndStretchesAreDraggedAsFarAsThereIsRoom)
{
    const Asset asset = sheetWith({boxAtX(1, {{2, 3}}), boxAtX(2, {{4, 5}}), boxAtX(3, {{8, 9}})});
    EXPECT_EQ(rowOf(asset), "..1122..33");
    EXPECT_EQ(rowAfter(asset, moveKey, 4, 1), "..1222..33");
    EXPECT_EQ(rowAfter(asset, moveKey, 4, 8), "..11111233");
    EXPECT_EQ(rowAfter(asset, moveKey, 2, 8), "...122..33");
    EXPECT_EQ(rowAfter(asset, moveKey, 8, 1), "..11223333");
    EXPECT_EQ(rowAfter(asset, moveEnd, 5, 8), "..11222233");
    EXPECT_EQ(rowAfter(asset, moveEnd, 5, 1), "..1.....33");
    EXPECT_EQ(rowAfter(asset, moveStretch, 3, 8), "....112233");
    EXPECT_EQ(rowAfter(asset, moveStretch, 5, 1), ".1122...33");
    EXPECT_EQ(rowAfter(asset, switchOn, 1, 6), ".111222.33");
    EXPECT_EQ(rowAfter(asset, switchOff, 3, 8), "..1......3");
}

TEST(Tracks, ABoxThatIsOffEverywhereKeepsItsRowAndShape)
{
    Asset asset = sheetWith({boxAtX(7, {{2}})});
    switchOff(asset, tracksOf(asset).front(), slash, 0, 7);
    EXPECT_EQ(rowOf(asset), "..........");
    EXPECT_EQ(rowAfter(asset, switchOn, 4, 5), "....77....");
}

TEST(Tracks, TweensFollowTheirKeysAndTheDurations)
{
    Asset asset = sheetWith({boxAtX(0, {{2}}), boxAtX(8, {{6}})});
    ASSERT_FALSE(tween(asset, tracksOf(asset).front(), slash, 3));
    EXPECT_EQ(rowOf(asset), "..02468...");
    EXPECT_EQ(rowAfter(asset, moveKey, 6, 4), "..04888...");
    moveOn(asset, 6, 4);
    EXPECT_EQ(rowOf(asset), "..01234...");
    moveOn(asset, 4, 8);
    EXPECT_EQ(rowOf(asset), "..04864...");

    Art art = *asset.art;
    art.durations = {100, 100, 500, 100, 100, 100, 100, 100, 100, 100};
    asset.art = art;
    updateTweens(asset);
    EXPECT_EQ(rowOf(asset), "..06864...");
}

TEST(Tracks, TweenSaysWhyItCannot)
{
    const auto faultOfTween = [](std::vector<Collider> colliders) {
        Asset asset = sheetWith(std::move(colliders));
        return tween(asset, tracksOf(asset).front(), slash, 2);
    };
    Collider round = boxAtX(0, {{6}});
    round.geometry = CircleCollider{};
    EXPECT_EQ(faultOfTween({boxAtX(0, {{2}})}), TweenFault::NoTwoKeys);
    EXPECT_EQ(faultOfTween({boxAtX(0, {{2}}), boxAtX(1, {{3}})}), TweenFault::NoFrameBetween);
    EXPECT_EQ(faultOfTween({boxAtX(0, {{2}}), round}), TweenFault::UnlikeShapes);
}

TEST(Tracks, CollidersWithoutNamesShareAFewRows)
{
    std::vector<Collider> colliders;
    for (int frame = 0; frame < 10; ++frame) {
        for (int piece = 0; piece < (frame == 4 ? 9 : 2); ++piece) {
            colliders.push_back(boxAtX(piece, {{frame}}, ""));
        }
    }
    Asset asset = sheetWith(colliders);
    const std::vector<Track> before = tracksOf(asset);
    ASSERT_EQ(before.size(), 4U);
    EXPECT_EQ(before[1].name, "hit 2");
    EXPECT_EQ(before[1].members.size(), 10U);
    EXPECT_EQ(before[3].members.size(), 6U);
    nameTrack(asset, before[1], "hit 2");
    EXPECT_EQ(tracksOf(asset).front(), before.front());
}

TEST(Tracks, RandomEditsStayValidAndInsideTheirAnimation)
{
    std::mt19937 random(13);
    const auto below = [&](int count) { return static_cast<int>(random() % count); };
    for (int round = 0; round < 60; ++round) {
        Asset asset = sheetWith({boxAtX(1, {{0, 1, 2}}), boxAtX(6, {{5, 8, 9}})});
        for (int step = 0; step < 30; ++step) {
            const Track track = tracksOf(asset).front();
            const int from = below(8);
            const int to = below(8);
            const bool on = rowOf(asset)[slash[from]] != '.';
            switch (on ? below(8) : below(2)) {
            case 0: switchOn(asset, track, slash, std::min(from, to), std::max(from, to)); break;
            case 1: static_cast<void>(tween(asset, track, slash, from)); break;
            case 2: switchOff(asset, track, slash, from, from); break;
            case 3: moveKey(asset, track, slash, from, to); break;
            case 4: moveStretch(asset, track, slash, from, to); break;
            case 5: removeKey(asset, track, slash, from); break;
            default: moveOn(asset, slash[from], below(10));
            }
            updateTweens(asset);
            ASSERT_TRUE(validate(asset));
            ASSERT_EQ(tracksOf(asset).size(), 1U);
            const std::string row = rowOf(asset);
            ASSERT_EQ(std::string({row.front(), row.back()}), "16") << row;
            for (int frame = 0; frame < asset.frames; ++frame) {
                ASSERT_LE(partsOn(asset, frame).size(), 1U);
            }
            Asset again = asset;
            updateTweens(again);
            ASSERT_EQ(again, asset);
        }
    }
}

} // namespace
} // namespace graze
