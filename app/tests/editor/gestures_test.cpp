#include "editor_test.h"

#include <QApplication>
#include <QClipboard>
#include <QMimeData>
#include <QWheelEvent>

namespace graze::app {

using Gestures = EditorTest;

TEST_F(Gestures, DragShowsTheHitOnEveryMoveAndUndoesInOneStep)
{
    press({120, 120});
    move({200, 120});
    EXPECT_EQ(workspace().explanation()->contact->relation, Relation::Apart);
    EXPECT_EQ(workspace().explanation()->contact->centerDistance, 140);
    move({280, 120});
    EXPECT_EQ(workspace().explanation()->contact->relation, Relation::Touching);
    move({310, 130});
    EXPECT_EQ(workspace().explanation()->contact->area, 30 * 30);

    const QImage picture = window().canvas().grab(camera().toView(Box{303, 128, 327, 137}).toRect()).toImage();
    const auto* pixels = reinterpret_cast<const QRgb*>(picture.constBits());
    const auto shows = [&](auto color) {
        return std::any_of(pixels, pixels + picture.width() * picture.height(), color);
    };
    EXPECT_TRUE(shows([](QRgb pixel) { return qRed(pixel) > 200 && qGreen(pixel) < 70; })) << "the fill";
    EXPECT_TRUE(shows([](QRgb pixel) { return qGreen(pixel) > 170 && qBlue(pixel) < 140; })) << "the hatch";

    release({310, 130});
    EXPECT_EQ(sprite(box).position, (Vec2{290, 110}));
    EXPECT_EQ(document().undoName(), "Move box");
    click({500, 350});
    key(Qt::Key_Z, Qt::ControlModifier);
    EXPECT_EQ(sprite(box).position, (Vec2{100, 100}));
    EXPECT_EQ(document().selection(), Selection{box});
    EXPECT_FALSE(document().isModified());
    key(Qt::Key_Y, Qt::ControlModifier);
    EXPECT_EQ(document().world().hitCount(), 1U);
}

TEST_F(Gestures, DragThatEndsWhereItBeganIsNoStep)
{
    press({120, 120});
    move({200, 150});
    release({120, 120});
    EXPECT_EQ(steps(), 0);
}

TEST_F(Gestures, ShiftKeepsOneAxisAndControlInvertsSnapping)
{
    drag({120, 120}, {170, 130}, Qt::ShiftModifier);
    EXPECT_EQ(sprite(box).position, (Vec2{150, 100}));
    drag({170, 120}, {181, 151}, Qt::ControlModifier);
    EXPECT_EQ(sprite(box).position, (Vec2{160, 128}));
    key(Qt::Key_G, Qt::ControlModifier);
    drag({180, 148}, {193, 161});
    EXPECT_EQ(sprite(box).position, (Vec2{176, 144}));
    drag({196, 164}, {203, 171}, Qt::ControlModifier);
    EXPECT_EQ(sprite(box).position, (Vec2{183, 151}));
}

TEST_F(Gestures, EscapeAndUndoInMidDragPutEverythingBack)
{
    drag({340, 120}, {340, 200});
    const std::string before = bytes();
    for (const QKeyCombination keys : {QKeyCombination(Qt::Key_Escape), Qt::CTRL | Qt::Key_Z}) {
        press({120, 120});
        move({200, 150});
        key(keys.key(), keys.keyboardModifiers());
        move({220, 150});
        release({220, 150});
        EXPECT_EQ(bytes(), before);
        EXPECT_EQ(steps(), 1);
    }
}

TEST_F(Gestures, DeleteInMidDragDeletesFromWhereItWas)
{
    const std::string before = bytes();
    press({120, 120});
    move({200, 150});
    key(Qt::Key_Delete);
    move({220, 150});
    release({220, 150});
    EXPECT_EQ(document().scene().sprites.size(), 2U);
    EXPECT_EQ(sprite(0).position, (Vec2{300, 100}));
    key(Qt::Key_Z, Qt::ControlModifier);
    EXPECT_EQ(bytes(), before);
}

TEST_F(Gestures, ClicksAndTheBandSelect)
{
    click({120, 120});
    click({340, 120}, Qt::ShiftModifier);
    EXPECT_EQ(document().selection(), (Selection{box, wall}));
    click({120, 120}, Qt::ControlModifier);
    EXPECT_EQ(document().selection(), Selection{wall});
    drag({50, 50}, {110, 330});
    EXPECT_EQ(document().selection(), (Selection{box, ball}));
    drag({120, 320}, {140, 330});
    EXPECT_EQ(sprite(box).position, (Vec2{120, 110}));
    key(Qt::Key_Escape);
    EXPECT_TRUE(document().selection().empty());
    key(Qt::Key_A, Qt::ControlModifier);
    EXPECT_EQ(document().selection().size(), 3U);
}

TEST_F(Gestures, AltClickAndReorderReachWhatLiesUnderneath)
{
    drag({120, 120}, {325, 120});
    key(Qt::Key_Escape);
    click({325, 120});
    EXPECT_EQ(document().selection(), Selection{wall});
    click({325, 120}, Qt::AltModifier);
    EXPECT_EQ(document().selection(), Selection{box});
    key(Qt::Key_PageUp);
    EXPECT_EQ(sprite(1).name, "box");
    key(Qt::Key_Home);
    EXPECT_EQ(workspace().single(), &sprite(2));
    EXPECT_EQ(document().world().hits().front(), (Pair{0, 2}));
}

TEST_F(Gestures, ArtIsGrabbedThroughTheEmptyCornerOfASelectedFrame)
{
    loadHeroes();
    drag({480, 180}, {290, 270});
    click({180, 180});
    drag({250, 245}, {260, 245});
    EXPECT_EQ(sprite(0).position, (Vec2{100, 100}));
    EXPECT_EQ(sprite(1).position, (Vec2{220, 190}));
}

TEST_F(Gestures, RunOfNudgesIsOneStep)
{
    click({120, 120});
    key(Qt::Key_Right);
    key(Qt::Key_Right);
    key(Qt::Key_Down, Qt::ShiftModifier);
    EXPECT_EQ(sprite(box).position, (Vec2{102, 116}));
    EXPECT_EQ(steps(), 1);
}

TEST_F(Gestures, HandlesResize)
{
    click({340, 120});
    drag({380, 140}, {400, 170});
    EXPECT_EQ(sprite(wall).asset->frameSize(), (Vec2{100, 70}));
    EXPECT_EQ(sprite(wall).position, (Vec2{300, 100}));
    drag({300, 135}, {290, 135}, Qt::AltModifier);
    EXPECT_EQ(sprite(wall).asset->frameSize(), (Vec2{120, 70}));
    EXPECT_EQ(sprite(wall).position, (Vec2{290, 100}));
    drag({410, 135}, {530, 135}, Qt::ShiftModifier);
    EXPECT_EQ(sprite(wall).asset->frameSize(), (Vec2{240, 140}));
    click({120, 320});
    drag({140, 320}, {160, 320});
    EXPECT_EQ(collider(ball, 0), Shape(Circle{{30, 30}, 30}));
}

TEST_F(Gestures, ImagesScaleEvenlyAndTurnedOnesKeepTheirFarCorner)
{
    loadHeroes();
    click({180, 180});
    key(Qt::Key_Z);
    drag({100, 260}, {68, 292});
    EXPECT_EQ(sprite(0).scale, 6);
    EXPECT_EQ(sprite(0).placement().toWorld({}), (Vec2{260, 100}));
}

TEST_F(Gestures, HandlesTurnAndAimAndKeysFlip)
{
    click({340, 120});
    drag({340, 74}, {375, 82}, Qt::ShiftModifier);
    EXPECT_EQ(sprite(wall).rotation, 45);
    key(Qt::Key_X);
    EXPECT_TRUE(sprite(wall).flipX);
    EXPECT_EQ(sprite(wall).rotation, -45);
    click({120, 120});
    drag({142, 74}, {200, 120});
    EXPECT_EQ(sprite(box).motion->velocity, (Vec2{4, 0}));
}

TEST_F(Gestures, GroupTurnsAboutItsMiddle)
{
    drag({50, 80}, {400, 150});
    drag({240, 74}, {300, 120});
    EXPECT_EQ(sprite(box).rotation, 90);
    EXPECT_EQ(sprite(box).placement().anchor(), (Vec2{240, 0}));
}

TEST_F(Gestures, ToolsDrawShapes)
{
    key(Qt::Key_R);
    drag({460, 260}, {400, 220});
    EXPECT_EQ(placed(collider(3, 0), sprite(3).placement()), Shape(Rect{400, 220, 60, 40}));
    key(Qt::Key_C);
    drag({200, 200}, {250, 220});
    EXPECT_EQ(collider(4, 0), Shape(Circle{{25, 25}, 25}));
    key(Qt::Key_C, Qt::ShiftModifier);
    drag({200, 300}, {300, 340});
    EXPECT_EQ(collider(5, 0), Shape(Capsule{{20, 20}, {80, 20}, 20}));
    key(Qt::Key_R);
    click({500, 50});
    EXPECT_EQ(sprite(6).asset->frameSize(), (Vec2{96, 64}));
    EXPECT_EQ(sprite(6).name, "rectangle 2");
    key(Qt::Key_P);
    key(Qt::Key_Return);
    EXPECT_TRUE(std::holds_alternative<Polygon>(collider(7, 0)));
    EXPECT_EQ(steps(), 5);
}

TEST_F(Gestures, CrossedPolygonCannotBeCommitted)
{
    key(Qt::Key_P);
    for (const Vec2 point : {Vec2{200, 200}, {300, 300}, {300, 200}, {200, 300}}) {
        click(point);
    }
    key(Qt::Key_Return);
    EXPECT_EQ(document().scene().sprites.size(), 3U);
    key(Qt::Key_Backspace);
    click({201, 201});
    EXPECT_EQ(collider(3, 0), Shape(Polygon{{{0, 0}, {100, 100}, {100, 0}}}));
}

TEST_F(Gestures, EditingADuplicateLeavesTheOriginal)
{
    load(
        R"("assets": {"crate": {"width": 40, "height": 40}}, "sprites": [{"name": "crate", "asset": "crate", "x": 100, "y": 100}])");
    click({120, 120});
    key(Qt::Key_D, Qt::ControlModifier);
    trigger("circleBound");
    drag({156, 156}, {176, 176});
    EXPECT_EQ(sprite(1).name, "crate 2");
    EXPECT_EQ(collider(1, 0), Shape(Circle{{30, 30}, 30}));
    EXPECT_EQ(collider(0, 0), Shape(Rect{0, 0, 40, 40}));
}

TEST_F(Gestures, ClipboardKeepsWhatTheFileKept)
{
    load(
        R"("sprites": [{"name": "a", "asset": {"width": 40, "height": 40}, "x": 100, "scale": 1, "properties": {"hp": 3}}])");
    click({120, 20});
    key(Qt::Key_X, Qt::ControlModifier);
    move({300, 200});
    key(Qt::Key_V, Qt::ControlModifier);
    key(Qt::Key_V, Qt::ControlModifier | Qt::ShiftModifier);
    EXPECT_EQ(sprite(0).position, (Vec2{280, 180}));
    EXPECT_NE(
        bytes().find(
            R"({"name": "a 2", "asset": {"width": 40, "height": 40}, "x": 100, "scale": 1, "properties": {"hp": 3}})"),
        std::string::npos)
        << bytes();
}

TEST_F(Gestures, HiddenAndLockedSpritesAreNotPickedButStillHit)
{
    drag({120, 120}, {290, 120});
    key(Qt::Key_H, Qt::ControlModifier | Qt::ShiftModifier);
    click({360, 120});
    key(Qt::Key_L, Qt::ControlModifier | Qt::ShiftModifier);
    key(Qt::Key_Right);
    key(Qt::Key_Delete);
    EXPECT_EQ(sprite(wall).position, (Vec2{300, 100}));
    click({305, 120});
    EXPECT_TRUE(document().selection().empty());
    EXPECT_EQ(document().world().hitCount(), 1U);
}

TEST_F(Gestures, WheelZoomsAtTheCursorAndDragsPan)
{
    const QPointF cursor = camera().toView(Vec2{120, 120});
    QWheelEvent wheel(cursor, {}, {}, {0, 480}, Qt::NoButton, {}, Qt::NoScrollPhase, false);
    QApplication::sendEvent(window().canvas().viewport(), &wheel);
    EXPECT_EQ(camera().zoom, 2);
    EXPECT_EQ(camera().toView(Vec2{120, 120}), cursor);
    press({120, 120}, {}, Qt::MiddleButton);
    move({130, 125});
    release({120, 120}, {}, Qt::MiddleButton);
    EXPECT_EQ(camera().toView(Vec2{120, 120}), cursor + QPointF(20, 10));
    QTest::keyPress(window().windowHandle(), Qt::Key_Space);
    press({120, 120});
    move({110, 115});
    release({120, 120});
    QTest::keyRelease(window().windowHandle(), Qt::Key_Space);
    EXPECT_EQ(camera().toView(Vec2{120, 120}), cursor);
    EXPECT_EQ(steps(), 0);
}

TEST_F(Gestures, FarFromTheOriginADragIsStillExact)
{
    load(R"("sprites": [{"name": "far", "asset": {"width": 1, "height": 1}, "x": 9999990.25, "y": -9999990}])");
    window().canvas().navigator().fit({9999989, -9999991, 9999993, -9999988}, 128);
    drag({9999990.75, -9999989.5}, {9999991.75, -9999989.5});
    EXPECT_EQ(sprite(0).position, (Vec2{9999991.25, -9999990}));
}

TEST_F(Gestures, DigitsSwitchTheMethod)
{
    key(Qt::Key_1);
    EXPECT_EQ(document().scene().settings.method, Method::Span);
    EXPECT_EQ(document().world().hits().front(), (Pair{box, ball}));
}

TEST_F(Gestures, ImagesComeByDropAndPasteAndGetABoundInOneClick)
{
    QMimeData file;
    file.setUrls({QUrl::fromLocalFile(writeDiscs("石头.png", 1))});
    drop(file, {400, 300});
    ASSERT_EQ(document().scene().sprites.size(), 4U);
    EXPECT_EQ(sprite(3).name, "石头");
    EXPECT_EQ(sprite(3).position, (Vec2{384, 284}));

    QApplication::clipboard()->setImage(QImage(pathOf("石头.png")));
    key(Qt::Key_V, Qt::ControlModifier);
    settle();
    trigger("circleBound");
    EXPECT_EQ(collider(4, 0), Shape(Circle{{16, 16}, 16}));
    key(Qt::Key_S, Qt::ControlModifier);
    EXPECT_TRUE(read(pathOf("scene.graze")).contains(R"("image": "scene-art/pasted.png")"));
    EXPECT_EQ(QImage(pathOf("scene-art/pasted.png")), QImage(pathOf("石头.png")));

    const QString copy = writeDiscs("scene-art/pasted.png", 2);
    EXPECT_TRUE(QTest::qWaitFor([&] { return sprite(4).asset->art->image->width == 64; })) << "the copy is followed";
    EXPECT_EQ(sprite(4).asset->art->file, copy.toStdString());
}

} // namespace graze::app
