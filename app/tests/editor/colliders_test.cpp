#include "dialogs/sheet_guess.h"
#include "editor_test.h"
#include "panels/assets_panel.h"

#include <QAbstractButton>
#include <QAbstractItemView>
#include <QDialog>
#include <QDockWidget>
#include <QLineEdit>
#include <QMimeData>
#include <QSlider>

namespace graze::app {

/// Edits the colliders of a still image where it stands. A second sprite shares it.
class ColliderEditing : public EditorTest {
protected:
    void SetUp() override
    {
        EditorTest::SetUp();
        load(QString(R"("assets": {"hero": {"image": "%1"}}, "sprites": [
            {"name": "left", "asset": "hero", "x": 100, "y": 100, "scale": 5},
            {"name": "right", "asset": "hero", "x": 400, "y": 100, "scale": 5, "rotation": 90, "flip_x": true}])")
                 .arg(writeDiscs("hero.png", 1)));
        doubleClick({180, 180});
        settle();
        ASSERT_TRUE(workspace().editsColliders());
    }

    /// A point of its frame.
    [[nodiscard]] Vec2 at(double x, double y) const { return sprite(0).placement().toWorld({x, y}); }
    [[nodiscard]] const std::vector<Collider>& colliders() const { return sprite(0).asset->collidersOrDefault(); }

    void drawPolygon(const std::vector<Vec2>& points)
    {
        key(Qt::Key_P);
        for (const Vec2 point : points) {
            click(at(point.x, point.y));
        }
        key(Qt::Key_Return);
    }
};

TEST_F(ColliderEditing, SpeaksOfTheFrameAndNotOfANeighbor)
{
    EXPECT_EQ(workspace().explanation(), nullptr);
    EXPECT_FALSE(window().docks()[Dock::Why]->isVisible());
    move(at(7.5, 9.5));
    EXPECT_TRUE(wordsOf(&window()).contains("x 7   y 9"));
    EXPECT_TRUE(wordsOf(&window()).contains("2 sprites use the asset"));
    key(Qt::Key_E);
    EXPECT_TRUE(window().docks()[Dock::Why]->isVisible());
}

TEST_F(ColliderEditing, GoesOnAfterARun)
{
    key(Qt::Key_F5);
    EXPECT_TRUE(workspace().player().isActive());
    key(Qt::Key_F5, Qt::ShiftModifier);
    EXPECT_TRUE(workspace().editsColliders());
    EXPECT_TRUE(workspace().bench().pickedShape());
}

TEST_F(ColliderEditing, CommandsActOnThePickedCollidersAndNotOnTheSprite)
{
    key(Qt::Key_R);
    drag(at(2, 4), at(10, 12));
    key(Qt::Key_D, Qt::ControlModifier);
    key(Qt::Key_X);
    ASSERT_EQ(colliders().size(), 2U);
    EXPECT_EQ(collider(0, 1), Shape(Rect{22, 4, 8, 8}));
    EXPECT_EQ(document().scene().sprites.size(), 2U);
    EXPECT_FALSE(sprite(0).flipX);

    click(at(6, 8), Qt::ShiftModifier);
    drag(at(6, 8), at(7, 10));
    EXPECT_EQ(collider(0, 0), Shape(Rect{3, 6, 8, 8}));
    EXPECT_EQ(collider(0, 1), Shape(Rect{23, 6, 8, 8}));
    drag(at(1, 20), at(5, 12));
    key(Qt::Key_Delete);
    ASSERT_EQ(colliders().size(), 1U);
    EXPECT_EQ(collider(0, 0), Shape(Rect{23, 6, 8, 8}));
    EXPECT_TRUE(bytes().find("\"version\": 1") != std::string::npos);
}

TEST_F(ColliderEditing, SeveralVerticesMoveAndGoTogetherAndUndoPicksThemAgain)
{
    drawPolygon({{4, 4}, {20, 2}, {28, 10}, {28, 20}, {20, 28}, {4, 28}});
    drag(at(40, 7), at(25, 23));
    EXPECT_EQ(workspace().bench().picks().vertices, (std::vector{2, 3}));
    drag(at(28, 10), at(30, 11));
    click(at(20, 2), Qt::ShiftModifier);
    key(Qt::Key_Up);
    EXPECT_EQ(collider(0, 0), Shape(Polygon{{{4, 4}, {20, 1}, {30, 10}, {30, 20}, {20, 28}, {4, 28}}}));
    key(Qt::Key_Delete);
    key(Qt::Key_Delete);
    EXPECT_EQ(collider(0, 0), Shape(Polygon{{{4, 4}, {20, 28}, {4, 28}}}));
    key(Qt::Key_Z, Qt::ControlModifier);
    EXPECT_EQ(workspace().bench().picks().vertices, (std::vector{1, 2, 3}));
}

TEST_F(ColliderEditing, MoveResizeTurnAndDelete)
{
    drag(at(32, 32), at(20, 10));
    EXPECT_EQ(collider(0, 0), Shape(Rect{0, 0, 20, 10}));
    drag(at(5, 5), at(7, 8));
    key(Qt::Key_Right);
    EXPECT_EQ(collider(0, 0), Shape(Rect{3, 3, 20, 10}));
    drag(at(13, 3) - Vec2{0, 26 / camera().zoom}, at(30, 8));
    EXPECT_EQ(collider(0, 0), Shape(Rect{3, 3, 20, 10, 90}));
    key(Qt::Key_Delete);
    EXPECT_TRUE(colliders().empty());
    EXPECT_EQ(document().scene().sprites.size(), 2U);

    key(Qt::Key_C);
    drag(at(2, 2), at(12, 12));
    drag(at(12, 7), at(14, 7));
    EXPECT_EQ(collider(0, 0), Shape(Circle{{7, 7}, 7}));
    key(Qt::Key_C, Qt::ShiftModifier);
    drag(at(4, 22), at(24, 30));
    drag(at(20, 26), at(28, 20));
    EXPECT_EQ(collider(0, 1), Shape(Capsule{{8, 26}, {28, 20}, 4}));
    key(Qt::Key_Escape);
    EXPECT_FALSE(workspace().editsColliders());
}

TEST_F(ColliderEditing, VerticesMoveComeAndGoButNeverCross)
{
    key(Qt::Key_P);
    for (const Vec2 point : {at(2, 2), at(30, 2), at(30, 30), at(2, 30), at(2, 2)}) {
        click(point);
    }
    drag(at(30, 30), at(26, 24));
    drag(at(16, 2), at(16, 8));
    const Shape notched = Polygon{{{2, 2}, {16, 8}, {30, 2}, {26, 24}, {2, 30}}};
    EXPECT_EQ(collider(0, 0), notched);

    const int before = steps();
    drag(at(16, 8), at(16, 36));
    EXPECT_EQ(collider(0, 0), notched);
    EXPECT_EQ(steps(), before);

    for (const Vec2 vertex : {at(16, 8), at(26, 24), at(30, 2)}) {
        click(vertex);
        key(Qt::Key_Delete);
    }
    EXPECT_EQ(collider(0, 0), Shape(Polygon{{{2, 2}, {30, 2}, {2, 30}}}));
}

TEST_F(ColliderEditing, PivotMovesWithoutTheArtOfAnyUserJumping)
{
    const Vec2 left = at(3, 5);
    const Vec2 right = sprite(1).placement().toWorld({3, 5});
    drag(at(16, 16), at(8, 26));
    EXPECT_EQ(sprite(1).asset->pivot, (Vec2{8, 26}));
    EXPECT_EQ(at(3, 5), left);
    EXPECT_EQ(sprite(1).placement().toWorld({3, 5}), right);
}

TEST_F(ColliderEditing, FitIsPreviewedAndIsOneStep)
{
    expectDialog([&](QDialog& dialog) {
        QTest::keyClick(dialog.findChild<QSlider*>(), Qt::Key_Right);
        ASSERT_TRUE(QTest::qWaitFor([&] { return widget("OK")->isEnabled(); }, 30000));
        EXPECT_TRUE(wordsOf(&dialog).contains("Largest error: 0."));
        clickOn(widget("OK"));
    });
    key(Qt::Key_F);
    ASSERT_TRUE(std::holds_alternative<Circle>(collider(1, 0)));
    EXPECT_NEAR(std::get<Circle>(collider(1, 0)).radius, 12, 0.5);
    EXPECT_EQ(steps(), 1);
}

TEST_F(EditorTest, SheetIsSlicedAndItsAssetMakesSprites)
{
    expectFileDialog(writeDiscs("run.png", 6));
    expectDialog([&](QDialog&) {
        EXPECT_EQ(widget<QLineEdit>("Frame width")->text(), "32");
        typeInto(widget("Frame count"), "5");
        clickOn(widget("OK"));
    });
    key(Qt::Key_I, Qt::ControlModifier | Qt::ShiftModifier);
    ASSERT_EQ(document().scene().assets.size(), 1U);
    EXPECT_EQ(sprite(3).asset->frames, 5);

    const QAbstractItemModel* assets = widget<QAbstractItemView>("Assets")->model();
    const std::unique_ptr<QMimeData> dragged(assets->mimeData({assets->index(0, 0)}));
    drop(*dragged, {200, 200});
    EXPECT_EQ(sprite(4).name, "run 2");
    EXPECT_EQ(sprite(4).asset.get(), sprite(3).asset.get());
}

TEST(SheetGuess, FindsMarginAndSpacingAndTrustsTheName)
{
    Image image{2 + 3 * 20 + 2 * 3 + 2, 2 + 2 * 12 + 3 + 2};
    image.pixels.resize(static_cast<std::size_t>(image.width) * image.height);
    for (int y = 2; y < image.height - 2; ++y) {
        for (int x = 2; x < image.width - 2; ++x) {
            image.pixels[y * image.width + x] = (x - 2) % 23 < 20 && (y - 2) % 15 < 12 ? 0xff000000 : 0;
        }
    }
    EXPECT_EQ(guessSheet(image, "tiles").grid, (SheetGrid{20, 12, 2, 3}));
    EXPECT_EQ(guessSheet(image, "tiles_35x31").grid, (SheetGrid{35, 31}));

    Image solid{64, 16, std::vector<std::uint32_t>(64 * 16, 0xff000000)};
    solid.pixels[0] = 0;
    EXPECT_EQ(guessSheet(solid, "bar").grid, (SheetGrid{16, 16}));
    EXPECT_FALSE(guessSheet(solid, "bar").sure);
}

} // namespace graze::app
