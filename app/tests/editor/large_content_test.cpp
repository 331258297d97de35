#include "editor_test.h"

#include "document/sprite_edits.h"
#include "drawing/art_cache.h"

#include <graze/experimental/hit_search.h>

#include <QAbstractButton>

#include <algorithm>
#include <random>

namespace graze::app {
namespace {

class LargeContent : public EditorTest {
protected:
    /// Squares of 40 px that share one asset, side by side from the origin.
    void loadGrid(int side)
    {
        Scene scene;
        scene.assets.emplace_back(Asset{.name = "tile", .width = 40, .height = 40});
        for (int cell = 0; cell < side * side; ++cell) {
            const int row = cell / side;
            scene.sprites.push_back({.name = "tile " + std::to_string(cell),
                                     .asset = scene.assets[0],
                                     .position = Vec2{cell % side * 40.0, row * 40.0}});
        }
        show(std::move(scene));
    }

    void show(Scene scene)
    {
        window().files().start(std::move(scene));
        window().canvas().navigator().returnTo({.center = {200, 200}, .zoom = 1});
    }

    /// At this moment, without a turn of the event loop.
    [[nodiscard]] bool hasButton(const QString& text) const
    {
        return std::ranges::count(window().findChildren<QAbstractButton*>(), text, &QAbstractButton::text) > 0;
    }

    [[nodiscard]] bool countsHits() const
    {
        return QTest::qWaitFor([this] { return !hitsArePutOff(document().world()); }, 20'000);
    }
};

TEST_F(LargeContent, ManyHitsAreCountedOnAnotherThreadForTheSceneAsItIsByThen)
{
    constexpr std::size_t side = 130;
    document().setPatience(0);
    loadGrid(side);
    ASSERT_TRUE(countsHits());
    workspace().setMethod(Method::Span);
    ASSERT_TRUE(hitsArePutOff(document().world()));
    EXPECT_TRUE(hasButton("Counting…"));
    EXPECT_EQ(document().world().hitsOf(0).size(), side - 1);

    // Half a step aside, one tile hits a second column too.
    drag({220, 220}, {240, 220});
    ASSERT_TRUE(countsHits());
    const std::size_t hits = side * side * (side - 1) / 2 + side;
    EXPECT_EQ(document().world().hitCount(), hits);
    EXPECT_TRUE(hasButton(Text::tr("%n hit(s)", nullptr, hits)));

    key(Qt::Key_Delete);
    ASSERT_TRUE(countsHits());
    EXPECT_EQ(document().world().hitCount(), hits - side - (side - 1));
}

TEST_F(LargeContent, ThousandsOfSpritesGetADraggedShapeWhenTheDragEnds)
{
    loadGrid(50);
    doubleClick({220, 220});
    press({220, 200});
    move({220, 210});
    EXPECT_EQ(workspace().bench().pickedShape(), Shape(Rect{0, 10, 40, 30}));
    EXPECT_EQ(collider(0, 0), Shape(Rect{0, 0, 40, 40}));
    key(Qt::Key_Escape);
    release({220, 210});
    EXPECT_EQ(workspace().bench().pickedShape(), Shape(Rect{0, 0, 40, 40}));
    EXPECT_EQ(steps(), 0);

    drag({220, 200}, {220, 215});
    EXPECT_EQ(collider(0, 0), Shape(Rect{0, 15, 40, 25}));
    EXPECT_EQ(workspace().bench().asset().get(), sprite(2499).asset.get());
    key(Qt::Key_C);
    drag({205, 202}, {215, 212});
    EXPECT_EQ(sprite(0).asset->colliders->size(), 2U);
    EXPECT_EQ(workspace().bench().picks().parts, (std::vector<Part>{{Part::Kind::Collider, 1}}));
    trigger("undo");
    trigger("undo");
    EXPECT_EQ(collider(0, 0), Shape(Rect{0, 0, 40, 40}));
}

TEST_F(LargeContent, HundredsOfCollidersAreDrawnAndEditedTogether)
{
    std::vector<Collider> colliders(400);
    for (int i = 0; i < 400; ++i) {
        const int row = i / 20;
        colliders[i].geometry = RectCollider{i % 20 * 20.0, row * 20.0, 10, 10};
    }
    show({.sprites = {{.name = "isles", .asset = Asset{.width = 400, .height = 400, .colliders = colliders}}}});
    doubleClick({105, 105});
    const auto around = [&] {
        return window().canvas().viewport()->grab(camera().toView(Box{217, 217, 233, 233}).toRect()).toImage();
    };
    const QImage unpicked = around();
    trigger("selectAll");
    EXPECT_NE(around(), unpicked);
    key(Qt::Key_Right);
    EXPECT_EQ(collider(0, 399), Shape(Rect{381, 380, 10, 10}));
    trigger("duplicate");
    key(Qt::Key_Down);
    EXPECT_EQ(collider(0, 799), Shape(Rect{381, 381, 10, 10}));
    key(Qt::Key_Delete);
    ASSERT_EQ(sprite(0).asset->colliders->size(), 400U);
    EXPECT_EQ(collider(0, 399), Shape(Rect{381, 380, 10, 10}));
}

TEST_F(LargeContent, ASnapshotIsTheSceneAsItWasWhenTaken)
{
    loadGrid(28);
    std::mt19937 random(1);
    for (int round = 0; round < 60; ++round) {
        const Scene before = document().scene();
        const Snapshot earlier = document().snapshot();
        ASSERT_TRUE(earlier.scene() == before) << round;
        document().select({static_cast<SpriteId>(random() % before.sprites.size())});
        switch (random() % 5) {
        case 0: key(Qt::Key_Right); break;
        case 1: key(Qt::Key_Delete); break;
        case 2: trigger("duplicate"); break;
        case 3: trigger("toFront"); break;
        default: trigger("undo");
        }
        ASSERT_TRUE(earlier.scene() == before) << round;
    }
}

TEST(ArtCache, ASmallPictureIsTheAverageOfItsOwnFrame)
{
    // Two frames of 96 px. The second has a red upper half over a half transparent green.
    Image sheet{192, 96};
    for (int i = 0; i < 192 * 96; ++i) {
        sheet.pixels.push_back(i % 192 < 96 ? 0xff0000ffU : (i / 192 < 48 ? 0xffff0000U : 0x8000ff00U));
    }
    const Shared<Asset> asset = Asset{.width = 96,
                                      .height = 96,
                                      .frames = 2,
                                      .art = Art{.file = "/a.png", .image = std::make_shared<const Image>(sheet)}};
    ArtCache cache;
    const QImage picture = cache.picture(asset, 1, 0.05);
    ASSERT_EQ(picture.size(), QSize(6, 6));
    EXPECT_EQ(picture.pixelColor(0, 2), QColor(255, 0, 0));
    EXPECT_EQ(picture.pixelColor(5, 3).toRgb().rgba(), qRgba(0, 255, 0, 128));
    EXPECT_EQ(cache.picture(asset, 0, 0.001).pixelColor(0, 0), QColor(0, 0, 255));
}

} // namespace
} // namespace graze::app
