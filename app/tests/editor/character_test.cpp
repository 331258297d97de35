#include "character/loop_preview.h"
#include "character/timeline_view.h"
#include "document/review.h"
#include "document/track_edits.h"
#include "editor_test.h"
#include "widgets/filter_field.h"

#include <QComboBox>
#include <QDockWidget>
#include <QListWidget>
#include <QStatusBar>

#include <random>

namespace graze::app {

/// Opens a character with eight frames: "idle" has the first two, and "slash" the rest. Points are in its frame.
class CharacterEditing : public EditorTest {
protected:
    void SetUp() override
    {
        EditorTest::SetUp();
        loadCharacter(R"(, "durations": [100, 100, 50, 50, 100, 100, 50, 200], "animations": [
            {"name": "idle", "first": 0, "last": 1}, {"name": "slash", "first": 2, "last": 7, "repeat": 1}])");
    }

    void loadCharacter(const QString& more)
    {
        load(QString(R"("assets": {"hero": {"image": "%1", "width": 32, "height": 32, "frames": 8%2},
            "spare": {"width": 40, "height": 40}}, "sprites": [{"name": "hero", "asset": "hero", "rotation": 30}])")
                 .arg(writeDiscs("hero.png", 8), more));
        document().select({0});
        key(Qt::Key_E);
        settle();
        ASSERT_TRUE(bench().isCharacter());
    }

    [[nodiscard]] Workbench& bench() const { return workspace().bench(); }
    [[nodiscard]] const Asset& hero() const { return *sprite(0).asset; }

    /// The left edge of the named box on each frame, or a dot where it is off.
    [[nodiscard]] std::string row(const std::string& name) const
    {
        std::string text;
        for (const Track& track : tracksOf(hero())) {
            for (const Pose& pose : track.name == name ? posesOf(hero(), track) : std::vector<Pose>()) {
                text += text.empty() ? "" : " ";
                text +=
                    pose.empty() ? "." : std::to_string(std::lround(bounds(shapeOf(hero(), track.part(pose[0]))).left));
            }
        }
        return text;
    }

    void add(const QString& what, Vec2 from, Vec2 to)
    {
        clickOn(widget(what));
        drag(from, to);
        settle();
    }
    void chooseAnimation(int line)
    {
        clickCell(widget<QAbstractItemView>("Animations"), line, 0);
        settle();
    }
    [[nodiscard]] QRect cell(int line, int place) const { return window().timeline().cellRect(line, place); }
    void clickFrame(int place, Qt::KeyboardModifiers modifiers = {}) const
    {
        QTest::mouseClick(window().timeline().viewport(), Qt::LeftButton, modifiers, cell(-1, place).center());
    }
    void dragInTimeline(QPoint from, QPoint to) const
    {
        QWidget* view = window().timeline().viewport();
        QTest::mousePress(view, Qt::LeftButton, {}, from);
        QTest::mouseMove(view, to);
        QTest::mouseRelease(view, Qt::LeftButton, {}, to);
    }
    [[nodiscard]] QPoint keyAt(int line, int place) const { return cell(line, place).topLeft() + QPoint(10, 11); }
    [[nodiscard]] QPoint endAt(int line, int place) const { return cell(line, place).topRight() + QPoint(-5, 11); }
    void enter(const QString& field, const QString& text)
    {
        settle();
        typeInto(widget(field), text);
        key(Qt::Key_Return);
    }

    /// A hurtbox throughout, and a hitbox on frames 4 and 5.
    void drawBoxes()
    {
        add("Hurtbox", {8, 4}, {14, 28});
        chooseAnimation(2);
        clickFrame(2);
        clickFrame(3, Qt::ShiftModifier);
        add("Hitbox", {20, 4}, {30, 12});
        clickFrame(2);
    }
};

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
