#include "document/last_answer.h"
#include "document/pair_study.h"
#include "document/sprite_edits.h"
#include "document/stepper.h"
#include "editor_test.h"

#include <graze/experimental/basics.h>

#include <QDockWidget>
#include <QTableView>

#include <gmock/gmock.h>

#include <future>

namespace graze::app {
namespace {

bool comesToRest()
{
    return QTest::qWaitFor(Worker::allAreIdle, 60'000);
}

TEST(LastAnswers, OnlyTheLatestQuestionWaitsAndTheLastAnswerStays)
{
    std::array<std::promise<void>, 2> gates;
    const std::array opened{gates[0].get_future().share(), gates[1].get_future().share()};
    std::vector<int> asked;
    int news = 0;
    LastAnswer<int, int> doubled(
        [&](int number) {
            opened[number == 1 ? 0 : 1].wait();
            asked.push_back(number);
            return 2 * number;
        },
        [&] { ++news; });
    for (const int number : {1, 2, 3, 3}) {
        doubled.ask(number);
    }
    EXPECT_EQ(doubled.last(), nullptr);
    gates[0].set_value();
    EXPECT_TRUE(QTest::qWaitFor([&] { return doubled.last() != nullptr && doubled.isLate(); }));
    EXPECT_EQ(doubled.last()->answer, 2);
    gates[1].set_value();
    doubled.finish();
    EXPECT_EQ(doubled.last()->answer, 6);
    EXPECT_FALSE(doubled.isLate());

    doubled.ask(4);
    doubled.forget();
    news = 0;
    ASSERT_TRUE(comesToRest());
    EXPECT_EQ(doubled.last(), nullptr);
    EXPECT_EQ(news, 0);
    EXPECT_THAT(asked, testing::ElementsAre(1, 3, 4));
}

/// A small box, and three cogs that are too dear to measure on the window's thread. The first two overlap.
class DearAnswers : public EditorTest {
protected:
    static constexpr SpriteId left = 1;
    static constexpr SpriteId middle = 2;
    static constexpr SpriteId right = 3;

    void SetUp() override
    {
        EditorTest::SetUp();
        constexpr int corners = 480;
        QStringList points;
        for (int i = 0; i < corners; ++i) {
            const Vec2 point = Vec2{80, 80} + directionOf(360.0 * i / corners) * (i % 40 < 20 ? 80 : 76);
            points << QString("[%1, %2]").arg(point.x).arg(point.y);
        }
        load(R"("assets": {"cog": {"width": 160, "height": 160, "colliders": [{"type": "polygon", "points": [)" +
             points.join(',') + R"(]}]}}, "sprites": [{"name": "box", "asset": {"width": 20, "height": 20}},
            {"name": "left", "asset": "cog", "x": 40, "y": 120},
            {"name": "middle", "asset": "cog", "x": 170, "y": 120, "motion": {"velocity": [2, 0]}},
            {"name": "right", "asset": "cog", "x": 340, "y": 120}])");
    }

    void catchUp()
    {
        settle();
        ASSERT_TRUE(comesToRest());
        settle();
    }

    [[nodiscard]] double depthOf(Pair pair) const { return workspace().world().contacts(pair).at(0).depth; }

    /// Of the overlap's fill and hatch, at a few pixels around the point.
    [[nodiscard]] bool showsOverlapAt(Vec2 point) const
    {
        const QImage canvas = window().canvas().viewport()->grab().toImage();
        const QPoint at = camera().toView(point).toPoint();
        return std::ranges::any_of(std::array{-3, -1, 1, 3}, [&](int dx) {
            const QColor color = canvas.pixelColor(at + QPoint(dx, 0));
            return color.red() > color.green() + 100;
        });
    }
};

TEST_F(DearAnswers, TheLastExplanationStandsUntilTheNextComes)
{
    click({250, 200});
    catchUp();
    ASSERT_NE(workspace().explanation(), nullptr);
    const double before = depthOf({left, middle});
    EXPECT_EQ(workspace().explanation()->contact->depth, before);
    EXPECT_THAT(wordsOf(window().docks()[Dock::Why]).toStdString(), testing::HasSubstr("left × middle"));

    nudgeSelection(document(), {-5, 0});
    EXPECT_EQ(workspace().explanation()->contact->depth, before);
    EXPECT_TRUE(workspace().pairStudy().isWorking());
    key(Qt::Key_Left);
    catchUp();
    EXPECT_GT(depthOf({left, middle}), before);
    EXPECT_EQ(workspace().explanation()->contact->depth, depthOf({left, middle}));
    EXPECT_FALSE(workspace().pairStudy().isWorking());
}

TEST_F(DearAnswers, TheDeeperOfTwoHitsIsExplainedAndBothRegionsAreFilled)
{
    catchUp();
    EXPECT_TRUE(showsOverlapAt({185, 220}));
    EXPECT_FALSE(showsOverlapAt({350, 220}));
    drag({250, 200}, {280, 200});
    key(Qt::Key_Left, Qt::ShiftModifier);
    document().select({right});
    nudgeSelection(document(), {-20, 0});
    document().select({middle});
    catchUp();
    ASSERT_EQ(workspace().world().hitsOf(middle), (std::vector{left, right}));
    EXPECT_EQ(workspace().pair(), (Pair{middle, right}));
    EXPECT_EQ(workspace().explanation()->contact->depth, depthOf({middle, right}));
    EXPECT_TRUE(showsOverlapAt({335, 220}));
    EXPECT_FALSE(showsOverlapAt({180, 220}));
}

TEST_F(DearAnswers, NoAnswerOutlivesItsSprites)
{
    click({250, 200});
    catchUp();
    nudgeSelection(document(), {1, 0});
    std::ignore = workspace().explanation();
    key(Qt::Key_Delete);
    EXPECT_EQ(workspace().explanation(), nullptr);
    EXPECT_FALSE(showsOverlapAt({185, 220}));
    catchUp();
    EXPECT_EQ(workspace().explanation(), nullptr);
    EXPECT_FALSE(showsOverlapAt({185, 220}));
}

TEST_F(DearAnswers, TheLastPictureDoesNotGiveAwayAHiddenVerdict)
{
    catchUp();
    ASSERT_TRUE(showsOverlapAt({185, 220}));
    workspace().setHidesVerdict(true);
    EXPECT_FALSE(showsOverlapAt({185, 220}));
}

TEST_F(DearAnswers, TheListOfContactsGetsItsFigures)
{
    window().docks().open(Dock::Contacts);
    catchUp();
    const QAbstractItemModel& rows = *widget<QTableView>("Contacts")->model();
    ASSERT_EQ(rows.rowCount(), 1);
    EXPECT_EQ(rows.index(0, 1).data().toString().toStdString(), "middle");
    EXPECT_NEAR(rows.index(0, 4).data().toDouble(), depthOf({left, middle}), 0.06);
}

TEST_F(DearAnswers, TheLabCountsStepsThatItHasNotShownYet)
{
    Stepper& stepper = workspace().stepper();
    document().select({left, middle});
    workspace().setShowsLab(true);
    stepper.setAlgorithm(Algorithm::PointInPolygon);
    EXPECT_EQ(stepper.trace(), nullptr);
    catchUp();
    ASSERT_NE(stepper.trace(), nullptr);
    stepper.stepBy(1);
    stepper.stepBy(1);
    EXPECT_EQ(stepper.trace()->step.index, 0);
    key(Qt::Key_N);
    catchUp();
    EXPECT_EQ(stepper.trace()->step.index, 3);
    EXPECT_EQ(stepper.trace()->stepCount, trace(workspace().world(), *stepper.input())->stepCount);
}

TEST_F(DearAnswers, ACastFindsItsTarget)
{
    Stepper& stepper = workspace().stepper();
    document().select({left, middle});
    workspace().setShowsLab(true);
    stepper.shoot({right, {}, {-30, 0}}, true);
    stepper.finish();
    EXPECT_EQ(stepper.input()->pair, (Pair{middle, right}));
    EXPECT_THAT(stepper.hits(), testing::ElementsAreArray(castSprite(workspace().world(), right, {-30, 0})));
}

TEST_F(DearAnswers, ARunOnAnotherThreadIsTheSameRun)
{
    Player& player = workspace().player();
    player.step();
    EXPECT_EQ(player.timeline()->simulation().tick(), 0);
    key(Qt::Key_F5);
    ASSERT_TRUE(QTest::qWaitFor([&] { return player.timeline()->length() >= 20; }, 60'000));
    key(Qt::Key_F5);
    key(Qt::Key_F6);
    catchUp();

    Timeline expected(document().scene());
    while (expected.length() < player.timeline()->length()) {
        ASSERT_TRUE(expected.advance({}));
    }
    EXPECT_EQ(workspace().scene(), expected.simulation().scene());
    EXPECT_GE(expected.events().size(), 2);
    EXPECT_EQ(player.timeline()->events(), expected.events());
    for (const int tick : {3, 12, 7}) {
        player.seek(tick);
        ASSERT_TRUE(QTest::qWaitFor([&] { return player.timeline()->simulation().tick() == tick; }, 60'000));
        expected.seek(tick);
        EXPECT_EQ(workspace().scene(), expected.simulation().scene());
    }

    player.step();
    player.stop();
    catchUp();
    EXPECT_FALSE(player.isActive());
}

} // namespace
} // namespace graze::app
