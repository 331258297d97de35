#include "dialogs/fit_preview.h"
#include "tests/editor/editor_test.h"
#include "tests/support/layered_art.h"

#include <QComboBox>
#include <QDialog>
#include <QListWidget>
#include <QPainter>
#include <QScrollBar>

namespace graze::app {
namespace {

class FitDialogTest : public EditorTest {
protected:
    [[nodiscard]] QString writeBlocks(const QString& name, QSize size, const QList<QRect>& blocks) const
    {
        QImage image(size, QImage::Format_ARGB32);
        image.fill(Qt::transparent);
        QPainter painter(&image);
        for (const QRect& block : blocks) {
            painter.fillRect(block, Qt::darkGreen);
        }
        EXPECT_TRUE(image.save(pathOf(name)));
        return pathOf(name);
    }

    /// Three frames of 16 × 16, the last two with a sword.
    [[nodiscard]] QString writeFighter() const
    {
        return writeBlocks("fighter.png", {48, 16},
                           {{2, 2, 6, 14}, {18, 2, 6, 14}, {34, 2, 6, 14}, {24, 6, 8, 2}, {40, 6, 5, 2}});
    }

    /// Its sprite shows the second frame.
    void loadFighter()
    {
        load(QString(R"("assets": {"fighter": {"image": "%1", "width": 16, "frames": 3, "animations": [
            {"name": "idle", "first": 0, "last": 0}, {"name": "stab", "first": 1, "last": 2}]}},
            "sprites": [{"name": "hero", "asset": "fighter", "x": 100, "y": 100, "scale": 8, "frame": 1}])")
                 .arg(writeFighter()));
        click({140, 170});
    }

    void dragInPreview(Vec2 from, Vec2 to) const
    {
        auto* preview = widget<FitPreview>("Preview");
        const Camera view = preview->cameraOf(0);
        QTest::mousePress(preview->viewport(), Qt::LeftButton, {}, view.toView(from).toPoint());
        QTest::mouseMove(preview->viewport(), view.toView(to).toPoint());
        QTest::mouseRelease(preview->viewport(), Qt::LeftButton, {}, view.toView(to).toPoint());
    }

    void accept() const
    {
        EXPECT_TRUE(QTest::qWaitFor([&] { return widget("OK")->isEnabled(); }, 30000));
        clickOn(widget("OK"));
    }
};

TEST_F(FitDialogTest, ADraggedRegionLeavesTheSwordOutOfTheBody)
{
    loadFighter();
    expectDialog([&](QDialog&) {
        EXPECT_EQ(widget<QComboBox>("Corners")->currentText(), "On whole pixels");
        dragInPreview({0, 0}, {16, 6});
        dragInPreview({4, 4}, {4, 4});
        dragInPreview({8, 0}, {16, 16});
        accept();
    });
    key(Qt::Key_F);
    ASSERT_EQ(sprite(0).asset->colliders->size(), 1U);
    EXPECT_EQ(collider(0, 0), Shape(Rect{2, 2, 6, 14}));
    EXPECT_EQ(steps(), 1);
}

TEST_F(FitDialogTest, GoesToTheWorstFrame)
{
    loadFighter();
    expectDialog([&](QDialog& dialog) {
        EXPECT_TRUE(QTest::qWaitFor([&] { return widget("OK")->isEnabled(); }, 30000));
        auto* bar = widget<QScrollBar>("Frame");
        QTest::keyClick(bar, Qt::Key_Home);
        EXPECT_EQ(bar->value(), 0);
        clickOn(widget("Worst Frame"));
        EXPECT_EQ(bar->value(), 1);
        dialog.reject();
    });
    key(Qt::Key_F);
}

TEST_F(FitDialogTest, OneAnimationsSwordGoesIntoANamedBox)
{
    loadFighter();
    expectDialog([&](QDialog&) {
        QTest::keyClick(widget("Frames"), Qt::Key_Up);
        EXPECT_EQ(widget<QComboBox>("Frames")->currentText(), "Animation “stab”");
        QTest::keyClick(widget("Drag on the picture to"), Qt::Key_Down);
        dragInPreview({8, 0}, {16, 16});
        typeInto(widget("Box to fit"), "sword");
        accept();
    });
    key(Qt::Key_F);
    const std::vector<Collider>& colliders = *sprite(0).asset->colliders;
    ASSERT_EQ(colliders.size(), 2U);
    EXPECT_EQ(colliders[0], (Collider{RectCollider{8, 6, 8, 2}, "default", std::vector{1}, {}, "sword"}));
    EXPECT_EQ(colliders[1], (Collider{RectCollider{8, 6, 5, 2}, "default", std::vector{2}, {}, "sword"}));
}

TEST_F(FitDialogTest, RefitsTheChosenBoxOnTheSelectedFramesOfAnAssetWithoutSprites)
{
    load(QString(R"("assets": {"fighter": {"image": "%1", "width": 16, "frames": 3, "colliders": [
        {"type": "circle", "name": "body"}, {"type": "rect", "name": "sword", "layer": "hit", "frames": [1]}]}},
        "sprites": [])")
             .arg(writeFighter()));
    workspace().editAsset("fighter");
    Workbench& bench = workspace().bench();
    bench.choose(bench.tracks().at(1));
    bench.showFrame(1);
    bench.showFrame(2, true);
    expectDialog([&](QDialog&) {
        EXPECT_EQ(widget<QComboBox>("Frames")->currentText(), "Selected frames");
        dragInPreview({8, 0}, {16, 16});
        accept();
    });
    key(Qt::Key_F);
    const std::vector<Collider>& colliders = *document().scene().assets.at(0)->colliders;
    ASSERT_EQ(colliders.size(), 3U);
    EXPECT_EQ(colliders[0].name, "body");
    EXPECT_EQ(colliders[2], (Collider{RectCollider{8, 6, 5, 2}, "hit", std::vector{2}, {}, "sword"}));
    EXPECT_EQ(steps(), 1);
}

TEST_F(FitDialogTest, AnUncheckedLayerIsLeftOutOfTheFitOnly)
{
    const QString art = write("knight.aseprite", layeredArt({{"body", {2, 2, 6, 14}}, {"lance", {8, 6, 16, 2}}}));
    load(QString(R"("sprites": [{"name": "knight", "asset": {"image": "%1"}, "x": 100, "y": 100, "scale": 8}])")
             .arg(art));
    click({140, 170});
    const auto pixels = sprite(0).asset->art->image;
    expectDialog([&](QDialog&) {
        auto* layers = widget<QListWidget>("Aseprite layers to fit");
        EXPECT_EQ(layers->item(0)->text(), "lance");
        clickOn(layers->viewport(), QPoint(9, layers->visualItemRect(layers->item(0)).center().y()));
        accept();
    });
    key(Qt::Key_F);
    EXPECT_EQ(collider(0, 0), Shape(Rect{2, 2, 6, 14}));
    EXPECT_EQ(sprite(0).asset->art->image, pixels);
}

TEST_F(FitDialogTest, EverySelectedAssetIsShownAndFittedAsSuitsIt)
{
    const QString floor = writeBlocks("floor.png", {32, 16}, {{1, 0, 31, 1}, {0, 1, 32, 15}});
    const QString wall = writeBlocks("wall.png", {100, 80}, {{10, 10, 80, 60}});
    load(QString(R"("sprites": [{"name": "floor", "asset": {"image": "%1", "width": 16, "frames": 2}, "x": 50, "y": 50},
        {"name": "wall", "asset": {"image": "%2"}, "x": 200, "y": 50}])")
             .arg(floor, wall));
    key(Qt::Key_A, Qt::ControlModifier);
    expectDialog([&](QDialog&) {
        EXPECT_EQ(widget<QComboBox>("Corners")->currentText(), "As suits each picture");
        auto* preview = widget<FitPreview>("Preview");
        const QImage shown = preview->viewport()->grab().toImage();
        for (const auto& [target, point] : {std::pair(0, Vec2{8, 8}), {1, Vec2{50, 40}}}) {
            const QColor color = shown.pixelColor(preview->cameraOf(target).toView(point).toPoint());
            EXPECT_GT(color.green(), color.red() + 50) << target;
        }
        accept();
    });
    key(Qt::Key_F);
    EXPECT_EQ(collider(0, 0), Shape(Polygon{{{1, 0}, {16, 0}, {16, 16}, {0, 16}, {0, 1}}}));
    EXPECT_EQ(collider(1, 0), Shape(Rect{10, 10, 80, 60}));
}

} // namespace
} // namespace graze::app
