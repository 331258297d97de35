#include "character/loop_preview.h"
#include "character_editing.h"
#include "document/review.h"
#include "widgets/filter_field.h"

#include <QDockWidget>

namespace graze::app {

TEST_F(CharacterEditing, ALoneCharacterOpensInItsLayoutAndLookingChangesNothing)
{
    load(QString(R"("assets": {"hero": {"image": "%1", "width": 32, "frames": 8}},
        "sprites": [{"name": "hero", "asset": "hero"}])")
             .arg(writeDiscs("hero.png", 8)));
    settle();
    ASSERT_TRUE(bench().isCharacter());
    EXPECT_TRUE(window().docks()[Dock::Animations]->isVisible());
    clickFrame(5);
    key(Qt::Key_Period);
    EXPECT_EQ(bench().frame(), 6);
    key(Qt::Key_E);
    EXPECT_FALSE(window().docks()[Dock::Animations]->isVisible());
    EXPECT_TRUE(window().docks()[Dock::Why]->isVisible());
    document().select({0});
    key(Qt::Key_Period);
    EXPECT_EQ(sprite(0).frame, 1);
    EXPECT_FALSE(document().isModified());
}

TEST_F(CharacterEditing, AnAsepriteExportOpensOnItsFirstTag)
{
    static_cast<void>(writeDiscs("knight.png", 3));
    const QByteArray cell = R"({"frame": {"x": 0, "y": 0, "w": 32, "h": 32}, "duration": 80})";
    ASSERT_TRUE(window().files().open(write("knight.json", R"({"frames": [)" + cell + ',' + cell + ',' + cell + R"(],
        "meta": {"image": "knight.png", "frameTags": [{"name": "walk", "from": 0, "to": 1}, {"name": "guard", "from": 2, "to": 2}]}})")));
    ASSERT_TRUE(bench().isCharacter());
    EXPECT_EQ(bench().clip().name, "walk");
    key(Qt::Key_Escape);
    key(Qt::Key_Greater);
    EXPECT_EQ(bench().frame(), 2);
}

TEST_F(CharacterEditing, ItStillOpensInItsLayoutOnceTheArtHasANewTag)
{
    const QString scene = R"("assets": {"hero": {"image": "hero.png", "width": 32, "frames": 8, "animations": [
        {"name": "idle", "first": 0, "last": 1}, {"name": "run", "first": 2, "last": 4}, {"name": "kick", "first": 5, "last": 7}]}},
        "sprites": [{"name": "%1", "asset": "hero", "animation": {"name": "idle"}},
                    {"name": "%2", "asset": "hero", "frame": 2, "animation": {"name": "run"}}])";
    load(scene.arg("idle", "run"));
    EXPECT_TRUE(bench().isCharacter());
    load(scene.arg("red", "blue"));
    EXPECT_FALSE(bench().isOpen()) << "Two fighters are a scene.";
}

TEST_F(CharacterEditing, EnterInTheFilterShowsTheFirstMatch)
{
    window().docks()[Dock::Animations]->findChild<FilterField*>()->start();
    QTest::keyClicks(QApplication::focusWidget(), "sla");
    key(Qt::Key_Return);
    EXPECT_EQ(bench().clip().name, "slash");
}

TEST_F(CharacterEditing, TheBenchKeepsItsPlaceWhenTheAssetChangesUnderIt)
{
    drawBoxes();
    clickFrame(4);
    ASSERT_FALSE(bench().pickedShape());
    Asset changed = hero();
    Art art = *changed.art;
    art.animations.insert(art.animations.begin(), Clip{"blink", 1, 1});
    changed.art = std::move(art);
    switchOn(changed, bench().track().value(), bench().frames(), 4, 4);
    replaceAsset(document(), sprite(0).asset, changed, {});
    EXPECT_EQ(bench().clip().name, "slash");
    EXPECT_EQ(bench().frame(), 6);
    EXPECT_TRUE(bench().pickedShape()) << "The chosen row is on here now.";
}

TEST_F(CharacterEditing, APlainSheetGetsAnimationsAndDurations)
{
    loadCharacter({});
    clickFrame(2);
    clickFrame(5, Qt::ShiftModifier);
    clickOn(widget("New"));
    QTest::keyClicks(QApplication::focusWidget(), "run");
    key(Qt::Key_Return);
    enter("How many times it plays. 0 loops forever", "3");
    enter("How long the selected frames last, in milliseconds", "40");
    clickOn(widget("Use for All"));
    QTest::keyClick(widget("Direction"), Qt::Key_Down);
    ASSERT_EQ(hero().art->animations.size(), 1U);
    EXPECT_EQ(hero().art->animations.front(), (Clip{"run", 2, 5, Clip::Direction::Reverse, 3}));
    EXPECT_EQ(bench().frames(), (std::vector{5, 4, 3, 2}));
    const QPoint edge = cell(-1, 0).topRight() + QPoint(0, 5);
    dragInTimeline(edge, edge + QPoint(cell(-1, 0).width(), 0));
    EXPECT_EQ(hero().art->durations, (std::vector<double>{100, 100, 40, 40, 40, 80, 100, 100}));
}

TEST_F(CharacterEditing, ASpriteKeepsPlayingARenamedAnimation)
{
    Transaction edit(document());
    edit.editSprite(0, [](Sprite& played) { played.animation = Animation{.name = "idle"}; });
    edit.commit({});
    enter("The animation's name", "rest");
    EXPECT_EQ(sprite(0).animation->name, "rest");
    clickOn(widget("Delete"));
    EXPECT_EQ(hero().art->animations.size(), 1U);
    EXPECT_EQ(sprite(0).animation->last, 1);
}

TEST_F(CharacterEditing, TheLoopGoesOnAroundADragAndThePreviewThroughIt)
{
    drawBoxes();
    key(Qt::Key_F5);
    ASSERT_TRUE(QTest::qWaitFor([&] { return bench().frame() != 4; }));
    press({10, 20});
    const int held = bench().frame();
    const auto* preview = widget<LoopPreview>("Preview");
    const int previewed = preview->frame();
    move({12, 20});
    EXPECT_TRUE(QTest::qWaitFor([&] { return preview->frame() != previewed; }));
    EXPECT_EQ(bench().frame(), held);
    release({12, 20});
    EXPECT_TRUE(QTest::qWaitFor([&] { return bench().frame() != held; }));
    EXPECT_TRUE(row("hurt").ends_with("10"));
    EXPECT_FALSE(workspace().player().isActive());
}

TEST_F(CharacterEditing, TheLayerForNewCollidersStaysWithItsFile)
{
    drawBoxes();
    loadCharacter({});
    key(Qt::Key_R);
    drag({2, 2}, {9, 9});
    EXPECT_EQ(hero().colliders->front().layer, "default");
}

} // namespace graze::app
