#include "editor_test.h"

#include <QAbstractItemView>
#include <QApplication>
#include <QComboBox>
#include <QDockWidget>
#include <QFileDialog>
#include <QLineEdit>

#include <gmock/gmock.h>

namespace graze::app {
namespace {

using testing::HasSubstr;

/// The hero's pivot is at (16, 16). Its body is 8 wide around that, and its sword spans 4 to 14 from there.
class Moves : public EditorTest {
protected:
    static constexpr const char* body =
        R"({"type": "rect", "x": 12, "y": 8, "width": 8, "height": 16, "layer": "body"},)";

    void openHero(const QString& colliders = body, const QString& moreSprites = {})
    {
        load(QString(R"("assets": {"hero": {"image": "%1", "width": 32, "height": 32, "frames": 4,
            "durations": [100, 83, 33, 250], "animations": [{"name": "idle", "first": 0, "last": 0},
            {"name": "slash", "first": 1, "last": 3}], "colliders": [%2
            {"type": "rect", "x": 20, "y": 12, "width": 10, "height": 4, "layer": "hit", "frames": [2]}]}},
            "sprites": [{"name": "hero", "asset": "hero", "x": 100, "y": 100, "frame": 2}%3])")
                 .arg(writeDiscs("hero.png", 4), colliders, moreSprites));
        document().select({0});
        workspace().bench().open();
        settle();
        window().canvas().navigator().fit({-20, -8, 70, 40}, 10);
        window().canvas().navigator().zoomTo(8);
    }

    /// Waits for the measuring, which is done on another thread.
    [[nodiscard]] testing::AssertionResult dockSays(const QString& words) const
    {
        const QWidget* dock = window().docks()[Dock::Move];
        if (QTest::qWaitFor([&] { return wordsOf(dock).contains(words); })) {
            return testing::AssertionSuccess();
        }
        return testing::AssertionFailure() << wordsOf(dock).toStdString();
    }

    [[nodiscard]] Vec2 dummyPlace() const
    {
        const auto number = [this](const char* axis) {
            return widget<QLineEdit>(QString("The dummy's %1, from the character's pivot").arg(axis))
                ->text()
                .toDouble();
        };
        return {number("x"), number("y")};
    }

    [[nodiscard]] QRgb pixelAt(Vec2 point) const
    {
        return window().canvas().viewport()->grab().toImage().pixel(camera().toView(point).toPoint());
    }
};

TEST_F(Moves, ReachReadsAtOnceAndFollowsADragOfTheBox)
{
    openHero();
    EXPECT_TRUE(dockSays("Reach: 0 to 18 px"));
    for (const char* words : {"83 ms\n5 ticks", "33 ms\n2 ticks", "250 ms\n15 ticks", "Frame 2: 0 to 18"}) {
        EXPECT_TRUE(dockSays(words));
    }
    EXPECT_EQ(dummyPlace(), (Vec2{17, 0}));

    press({24, 14});
    move({29, 14});
    EXPECT_TRUE(dockSays("Reach: 5 to 23 px"));
    release({29, 14});
    trigger("undo");
    EXPECT_TRUE(dockSays("Reach: 0 to 18 px"));

    workspace().bench().showClip(0);
    EXPECT_TRUE(dockSays("No hitbox yet"));
}

TEST_F(Moves, AMoveIsMadeToPlayOnceAndAllFramesAreNoMove)
{
    openHero();
    ASSERT_TRUE(dockSays("Reach: 0 to 18 px"));
    clickOn(widget("Loops"), QPoint(8, 8));
    EXPECT_EQ(workspace().bench().clip().repeat, 1);
    workspace().bench().showClip(-1);
    EXPECT_TRUE(dockSays("Choose an animation"));
    EXPECT_FALSE(wordsOf(window().docks()[Dock::Move]).contains("Reach"));
}

TEST_F(Moves, DraggingTheDummyIsOnlyLooking)
{
    openHero();
    ASSERT_TRUE(dockSays("Reach: 0 to 18 px"));
    const std::string before = bytes();
    drag({34, 20}, {44, 20.7});
    EXPECT_EQ(dummyPlace(), (Vec2{27, 0}));
    drag({44, 20}, {44, 28});
    EXPECT_TRUE(dockSays("never hits the dummy at this height"));

    press({44, 28});
    move({40, 22});
    EXPECT_TRUE(dockSays("Reach: 0 to 18 px"));
    key(Qt::Key_Escape);
    release({40, 22});
    EXPECT_EQ(dummyPlace(), (Vec2{27, 8}));
    EXPECT_EQ(steps(), 0);
    EXPECT_EQ(bytes(), before);
}

TEST_F(Moves, TheCanvasTintsThePlacesInWhichTheMoveLands)
{
    openHero();
    ASSERT_TRUE(dockSays("Reach: 0 to 18 px"));
    drag({34, 20}, {64, 20});
    settle();
    // The region spans (16, 4) to (34, 24).
    const QRgb inside = pixelAt({33, 6});
    const QRgb outside = pixelAt({35, 6});
    EXPECT_NE(inside, outside);
    EXPECT_EQ(pixelAt({33, 3}), outside);
    clickOn(widget("Show the dummy and the reach"), QPoint(8, 10));
    EXPECT_EQ(pixelAt({33, 6}), outside);
}

TEST_F(Moves, AnOpponentWithHurtboxesComesFirstAndAnotherCanBeChosen)
{
    openHero(body, R"(, {"name": "bat", "x": 200, "y": 110, "scale": 2,
        "asset": {"width": 10, "height": 4, "colliders": [{"type": "rect", "layer": "hurt"}]}})");
    EXPECT_TRUE(dockSays("Reach: -6 to 24 px"));
    EXPECT_EQ(dummyPlace().y, -2);
    auto* opponent = widget<QComboBox>("Opponent");
    EXPECT_EQ(opponent->currentText(), "bat");
    QTest::keyClick(opponent, Qt::Key_Down);
    EXPECT_TRUE(dockSays("Reach: 0 to 18 px"));
    EXPECT_EQ(steps(), 0);
}

TEST_F(Moves, WithOnlyAHitboxTheArtStandsInForTheOpponent)
{
    openHero("");
    EXPECT_TRUE(dockSays("a box around its art"));
    EXPECT_TRUE(dockSays("Reach: "));
}

TEST_F(Moves, TheTableOfAllMovesShowsOneAndExports)
{
    openHero();
    workspace().bench().showClip(0);
    ASSERT_TRUE(dockSays("No hitbox yet"));
    expectDialog([this](QDialog& /*dialog*/) {
        auto* table = widget<QAbstractItemView>("All Moves");
        ASSERT_EQ(table->model()->rowCount(), 1);
        EXPECT_EQ(table->model()->index(0, 1).data().toString(), "83 (5)");
        clickCell(table, 0, 0);
        QTimer answer;
        QObject::connect(&answer, &QTimer::timeout, [this] {
            if (auto* chooser = qobject_cast<QFileDialog*>(QApplication::activeModalWidget())) {
                chooser->findChild<QLineEdit*>("fileNameEdit")->setText(pathOf("moves.csv"));
                static_cast<QDialog*>(chooser)->accept();
            }
        });
        answer.start(5);
        clickOn(widget("Export CSV…"));
    });
    clickOn(widget("All Moves…"));
    EXPECT_EQ(workspace().bench().clipIndex(), 1);
    EXPECT_THAT(read(pathOf("moves.csv")).toStdString(), HasSubstr(R"("slash",83,33,250,5,2,15,0,18,"2")"));

    window().docks().close(Dock::Move);
    expectDialog([this](QDialog& /*dialog*/) {
        EXPECT_EQ(widget<QAbstractItemView>("All Moves")->model()->index(0, 5).data().toString(), "0 to 18");
    });
    trigger("allMoves");
}

} // namespace
} // namespace graze::app
