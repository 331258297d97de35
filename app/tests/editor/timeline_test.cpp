#include "character_editing.h"

#include <QStatusBar>

#include <random>

namespace graze::app {

TEST_F(CharacterEditing, ChangingABoxMakesAKeyThatHoldsUntilTheNext)
{
    drawBoxes();
    EXPECT_EQ(row("hurt"), "8 8 8 8 8 8 8 8");
    EXPECT_EQ(row("hit"), ". . . . 20 20 . .");
    EXPECT_TRUE(document().scene().settings.ignores("hurt", "hurt"));

    clickFrame(4);
    drag({10, 20}, {12, 20});
    clickFrame(1);
    key(Qt::Key_Left);
    key(Qt::Key_Left);
    EXPECT_EQ(row("hurt"), "8 8 8 6 6 6 10 10");
    key(Qt::Key_Period);
    key(Qt::Key_Left);
    key(Qt::Key_Z, Qt::ControlModifier);
    EXPECT_EQ(row("hurt"), "8 8 8 6 6 6 10 10") << "A nudge on another frame is another step.";
    key(Qt::Key_Z, Qt::ControlModifier);
    EXPECT_EQ(bench().frame(), 3);
    key(Qt::Key_Period);
    key(Qt::Key_O);
    EXPECT_EQ(row("hurt"), "8 8 8 8 . 8 10 10");
}

TEST_F(CharacterEditing, WhatWasJustDrawnIsAdjustedOnAllItsFrames)
{
    add("Body", {8, 4}, {14, 28});
    key(Qt::Key_Right);
    EXPECT_EQ(row("body"), "9 9 9 9 9 9 9 9");
    key(Qt::Key_Period);
    key(Qt::Key_Right);
    EXPECT_EQ(row("body"), "9 10 9 9 9 9 9 9");
    key(Qt::Key_U, Qt::ShiftModifier);
    EXPECT_EQ(hero().colliders->size(), 1U);
    EXPECT_FALSE(hero().colliders->front().frames);
}

TEST_F(CharacterEditing, ABoxThatIsOffCannotBeChangedUnseen)
{
    drawBoxes();
    ASSERT_TRUE(bench().pickedShape());
    key(Qt::Key_Comma);
    const std::string before = bytes();
    key(Qt::Key_Delete);
    key(Qt::Key_Right);
    key(Qt::Key_X);
    EXPECT_EQ(bytes(), before);
    key(Qt::Key_Period);
    EXPECT_TRUE(bench().pickedShape()) << "Its row stays chosen.";
}

TEST_F(CharacterEditing, ACopyIsDraggedOffItsOriginalAndAHiddenRowIsOutOfTheWay)
{
    drawBoxes();
    key(Qt::Key_D, Qt::ControlModifier);
    drag({25, 8}, {26, 8});
    EXPECT_EQ(row("hit 2"), ". . . . 21 21 . .");
    QTest::mouseClick(window().timeline().viewport(), Qt::LeftButton, {}, QPoint(14, cell(2, 0).center().y()));
    EXPECT_TRUE(bench().picks().parts.empty());
    key(Qt::Key_A, Qt::ControlModifier);
    key(Qt::Key_Left);
    EXPECT_EQ(row("hit"), ". . . . 19 19 . .");
    EXPECT_EQ(row("hit 2"), ". . . . 21 21 . .");
}

TEST_F(CharacterEditing, KeysEndsAndBarsAreDraggedWithoutTheCanvasMoving)
{
    const Camera before = camera();
    drawBoxes();
    const int earlier = steps();
    dragInTimeline(endAt(1, 3), endAt(1, 4));
    EXPECT_EQ(row("hit"), ". . . . 20 20 20 .");
    dragInTimeline(keyAt(1, 2), keyAt(1, 3));
    EXPECT_EQ(row("hit"), ". . . . . 20 20 .");
    dragInTimeline(cell(1, 3).center(), cell(1, 0).center());
    EXPECT_EQ(row("hit"), ". . 20 20 . . . .");
    dragInTimeline(cell(1, 4).center(), cell(1, 5).center());
    EXPECT_EQ(row("hit"), ". . 20 20 . . 20 20");
    EXPECT_EQ(steps(), earlier + 4);
    for (int more = 0; more < 6; ++more) {
        key(Qt::Key_D, Qt::ControlModifier);
    }
    settle();
    EXPECT_EQ(camera().size, before.size);
    EXPECT_EQ(camera().origin, before.origin);
}

TEST_F(CharacterEditing, ATweenFollowsItsKeys)
{
    chooseAnimation(2);
    add("Hitbox", {2, 2}, {10, 10});
    clickFrame(4);
    add("Hitbox", {14, 2}, {22, 10});
    key(Qt::Key_T);
    EXPECT_EQ(row("hit"), ". . 2 4 7 11 14 .");
    key(Qt::Key_Left, Qt::ShiftModifier);
    EXPECT_EQ(row("hit"), ". . 2 1 0 -1 -2 .");

    const Asset tweened = hero();
    for (const int place : {4, 2}) {
        clickFrame(place);
        key(Qt::Key_O);
        EXPECT_NE(hero().colliders, tweened.colliders);
        key(Qt::Key_O);
        EXPECT_EQ(hero().colliders, tweened.colliders);
    }
}

TEST_F(CharacterEditing, BoxesAreCopiedBetweenFramesAndAssets)
{
    drawBoxes();
    key(Qt::Key_A, Qt::ControlModifier);
    key(Qt::Key_C, Qt::ControlModifier);
    chooseAnimation(1);
    key(Qt::Key_V, Qt::ControlModifier);
    EXPECT_EQ(row("hit"), "20 . . . 20 20 . .");
    EXPECT_EQ(bench().tracks().size(), 2U);

    workspace().editAsset("spare");
    EXPECT_TRUE(workspace().selection().empty());
    settle();
    key(Qt::Key_V, Qt::ControlModifier);
    const Asset& spare = *bench().asset();
    ASSERT_EQ(spare.colliders->size(), 3U);
    EXPECT_EQ(spare.colliders->back().layer, "hit");
    EXPECT_EQ(shapeOf(spare, {Part::Kind::Collider, 2}), Shape(Rect{24, 8, 10, 8})) << "As far from the pivot.";
}

TEST_F(CharacterEditing, RowsAreNamedAndPointsPlaced)
{
    drawBoxes();
    key(Qt::Key_F2);
    QTest::keyClicks(QApplication::focusWidget(), "sword");
    key(Qt::Key_Return);
    EXPECT_EQ(row("sword"), ". . . . 20 20 . .");
    enter("The frames on which it has this shape, such as 0-3, 7", "３，5-6");
    EXPECT_EQ(row("sword"), ". . . 20 . 20 20 .");
    enter("The name of the box or point", "hurt");
    EXPECT_TRUE(window().statusBar()->currentMessage().contains("is taken"));

    key(Qt::Key_N);
    click({28, 22});
    enter("The name of the box or point", "muzzle");
    key(Qt::Key_Period);
    drag({28, 22}, {25, 22});
    EXPECT_EQ(row("muzzle"), "28 28 28 28 28 25 25 25");
    key(Qt::Key_Delete, Qt::ControlModifier);
    EXPECT_TRUE(hero().points->empty());
}

TEST_F(CharacterEditing, ShiftSelectsFramesAndTheFirstStaysOnShow)
{
    chooseAnimation(2);
    clickFrame(1);
    clickFrame(4, Qt::ShiftModifier);
    clickFrame(3, Qt::ShiftModifier);
    EXPECT_EQ(bench().frame(), 3);
    add("Hitbox", {20, 4}, {30, 12});
    key(Qt::Key_Period);
    key(Qt::Key_Left);
    EXPECT_EQ(row("hit"), ". . . 20 19 19 . .");
}

TEST_F(CharacterEditing, NamingTheBoxOfASecondAttackLeavesTheFirstItsName)
{
    drawBoxes();
    enter("The name of the box or point", "sword");
    chooseAnimation(1);
    add("Hitbox", {18, 14}, {30, 22});
    enter("The name of the box or point", "boot");
    EXPECT_EQ(row("sword"), ". . . . 20 20 . .");
    EXPECT_EQ(row("boot"), "18 . . . . . . .");
}

TEST_F(CharacterEditing, DataStaysInItsAnimationUnlessTheBoxWasJustDrawn)
{
    const auto set = [&](const char* value) {
        setPickedData(bench(), {.extras = std::vector<Extra>{{"properties", value}}});
    };
    const auto on = [&](int frame) { return keptOf(hero(), partsOn(hero(), frame).at(0)).extras->at(0).json; };
    add("Hurtbox", {8, 4}, {14, 28});
    set(R"({"armor": 1})");
    EXPECT_EQ(hero().colliders->size(), 1U);
    chooseAnimation(2);
    clickFrame(3);
    set(R"({"armor": 2})");
    EXPECT_EQ(on(1), R"({"armor": 1})");
    EXPECT_EQ(on(2), R"({"armor": 2})");
    EXPECT_EQ(on(7), on(2));
    EXPECT_TRUE(bench().pickedShape());
}

TEST_F(CharacterEditing, RandomWorkInTheTimelineUndoesToTheFirstBytes)
{
    const std::string first = bytes();
    drawBoxes();
    std::mt19937 dice(13);
    const auto below = [&](std::size_t count) { return static_cast<int>(dice() % count); };
    const std::vector<QKeyCombination> keys{Qt::Key_K,
                                            Qt::SHIFT | Qt::Key_K,
                                            Qt::Key_O,
                                            Qt::Key_T,
                                            Qt::Key_U,
                                            Qt::Key_X,
                                            Qt::Key_Z,
                                            Qt::Key_Left,
                                            Qt::Key_Delete,
                                            Qt::Key_Greater,
                                            Qt::Key_BracketRight,
                                            Qt::CTRL | Qt::Key_A,
                                            Qt::CTRL | Qt::Key_C,
                                            Qt::CTRL | Qt::Key_X,
                                            Qt::CTRL | Qt::Key_V,
                                            Qt::CTRL | Qt::Key_Z,
                                            Qt::CTRL | Qt::Key_Y,
                                            Qt::CTRL | Qt::Key_Delete};
    QWidget* view = window().timeline().viewport();
    const auto anywhere = [&] { return QPoint(below(600), below(view->height())); };
    for (int step = 0; step < 600; ++step) {
        window().setUpdatesEnabled(step % 20 == 0);
        if (bench().tracks().size() < 3) {
            key(std::array{Qt::Key_R, Qt::Key_N, Qt::Key_C}[below(3)]);
            click({double(below(32)), double(below(32))});
        }
        const bool drags = below(2) == 0;
        if (drags) {
            QTest::mousePress(view, Qt::LeftButton, below(5) == 0 ? Qt::ShiftModifier : Qt::NoModifier, anywhere());
            QTest::mouseMove(view, anywhere());
        }
        if (const QKeyCombination chosen = keys[below(keys.size())]; !drags || below(6) == 0) {
            key(chosen.key(), chosen.keyboardModifiers());
        }
        if (drags) {
            QTest::mouseRelease(view, Qt::LeftButton, {}, anywhere());
        }
        ASSERT_TRUE(validate(document().scene())) << step;
        for (const Part part : bench().picks().parts) {
            ASSERT_TRUE(existsOn(hero(), part, bench().frame())) << step;
        }
    }
    EXPECT_GT(steps(), 60);
    while (steps() > 0) {
        key(Qt::Key_Z, Qt::ControlModifier);
    }
    EXPECT_EQ(bytes(), first);
}

} // namespace graze::app
