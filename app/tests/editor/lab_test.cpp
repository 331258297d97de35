#include "document/stepper.h"
#include "editor_test.h"
#include "lab/cost_chart.h"

#include <QApplication>
#include <QClipboard>
#include <QDockWidget>
#include <QMenu>
#include <QPushButton>
#include <QSlider>

namespace graze::app {
namespace {

class Lab : public EditorTest {
protected:
    [[nodiscard]] Stepper& stepper() const { return workspace().stepper(); }
    [[nodiscard]] const Trace& shown() const
    {
        return stepper().trace() != nullptr ? *stepper().trace() : throw std::logic_error("no trace");
    }
    [[nodiscard]] bool says(const char* words) const
    {
        settle();
        return wordsOf(&window()).contains(QString::fromUtf8(words));
    }
    void choose(Algorithm algorithm)
    {
        trigger(("algorithm:" + std::string(infoOf(algorithm).id)).c_str());
        settle();
    }
};

TEST_F(Lab, WhyOpensTheStepperAndADragKeepsTheStep)
{
    drag({120, 120}, {290, 130});
    EXPECT_TRUE(window().docks()[Dock::Lab]->isHidden());
    clickOn(widget("Step Through"));
    ASSERT_EQ(stepper().algorithm(), Algorithm::Sat);
    EXPECT_TRUE(window().docks()[Dock::Why]->isHidden());
    EXPECT_TRUE(says("Lines to try: 2."));
    for (const Qt::Key code : {Qt::Key_N, Qt::Key_N, Qt::Key_N, Qt::Key_N, Qt::Key_B}) {
        key(code);
    }
    EXPECT_TRUE(says("The shadow of b runs from -140 to -100."));

    const int edits = steps();
    drag({280, 140}, {280, 135});
    EXPECT_EQ(shown().step.index, 3U);
    EXPECT_TRUE(says("The shadow of b runs from -140 to -100."));
    key(Qt::Key_B);
    EXPECT_TRUE(says("its shadow runs from -145 to -105."));

    // The last step stays the last, however many come before it.
    key(Qt::Key_N, Qt::ShiftModifier);
    EXPECT_TRUE(says("moves b by 10 px along (1, 0)"));
    drag({280, 135}, {130, 270});
    EXPECT_EQ(stepper().pair(), (Pair{box, wall})) << "though the ball is nearer";
    EXPECT_TRUE(says("One separating axis is enough."));
    EXPECT_EQ(steps(), edits + 2) << "only the drags are edits";

    clickOn(widget("Leave the Lab"));
    EXPECT_FALSE(window().docks()[Dock::Why]->isHidden());
    EXPECT_TRUE(window().docks()[Dock::Lab]->isHidden());
}

TEST_F(Lab, EveryAlgorithmPlaysToItsEndAndSurvivesEdits)
{
    drag({120, 320}, {305, 145});
    key(Qt::Key_L, Qt::ControlModifier);
    EXPECT_EQ(stepper().algorithm(), Algorithm::CircleRect);
    for (const AlgorithmInfo& info : algorithms()) {
        SCOPED_TRACE(info.id);
        choose(info.algorithm);
        EXPECT_EQ(shown().step.index, 0U);
        key(Qt::Key_N, Qt::ShiftModifier);
        EXPECT_TRUE(stepper().isAtEnd());
        EXPECT_FALSE(window().grab().isNull());
        click({360, 110});
        key(Qt::Key_Delete);
        EXPECT_FALSE(window().grab().isNull());
        document().undo();
        click({305, 158});
    }
    choose(Algorithm::PushOut);
    key(Qt::Key_F10);
    EXPECT_TRUE(QTest::qWaitFor([&] { return stepper().isAtEnd(); }, 30'000));
    EXPECT_FALSE(stepper().isPlaying());
}

TEST_F(Lab, ARayOrASpriteIsCastByADrag)
{
    key(Qt::Key_L);
    drag({50, 120}, {450, 120});
    EXPECT_EQ(stepper().algorithm(), Algorithm::Slabs);
    EXPECT_TRUE(says("at 0.125 of its way the ray enters at (100, 120), where the normal is (-1, 0)"));

    // A click on the second hit aims the algorithm at that sprite.
    QWidget* table = widget("Table");
    clickOn(table, QPoint(20, table->height() - 5));
    EXPECT_TRUE(says("enters at (300, 120)"));

    drag({20, 320}, {220, 320});
    EXPECT_EQ(stepper().algorithm(), Algorithm::RayCircle);
    EXPECT_EQ(shown().answer.fraction, 0.4);
    drag({220, 320}, {120, 320});
    EXPECT_EQ(shown().answer.fraction, 0.8) << "its tip was moved";
    press({20, 200});
    move({400, 200});
    key(Qt::Key_Escape);
    release({400, 200});
    EXPECT_EQ(shown().answer.fraction, 0.8) << "Esc puts the old ray back";

    drag({120, 120}, {320, 120});
    EXPECT_EQ(stepper().algorithm(), Algorithm::Sweep);
    EXPECT_TRUE(says("the time of impact is 0.8, and the normal is (-1, 0)"));
    drag({120, 120}, {120, 400});
    EXPECT_EQ(stepper().input()->pair, (Pair{ball, box})) << "the first sprite in its way";
    EXPECT_EQ(steps(), 0);
}

TEST_F(Lab, ASmallSpriteOnAHugeOneStaysLargeEnoughToSee)
{
    load(R"("sprites": [{"name": "floor", "x": 0, "y": 400, "asset": {"width": 20000, "height": 40}},
        {"name": "hero", "x": 300, "y": 300, "asset": {"width": 40, "height": 40}}])");
    document().select({0, 1});
    key(Qt::Key_L, Qt::ControlModifier);
    settle();
    EXPECT_GT(camera().zoom, 0.5);
    EXPECT_TRUE(camera().viewRect().contains(camera().toView(Box{300, 300, 340, 440})));
}

TEST_F(Lab, TheGridFollowsItsSliderAndTheRun)
{
    load(R"("lab": {"algorithm": "grid", "cell_size": 16}, "sprites": [
        {"name": "a", "x": 10, "y": 10, "asset": {"width": 20, "height": 20}, "motion": {"velocity": [90, 0]}},
        {"name": "b", "x": 110, "y": 10, "asset": {"width": 20, "height": 20}},
        {"name": "c", "x": 400, "y": 400, "asset": {"width": 20, "height": 20}}])");
    key(Qt::Key_N, Qt::ShiftModifier);
    EXPECT_TRUE(says("Pairs found: 0. Tests made: 0."));
    QTest::keyClick(widget<QSlider>("The grid's cell size"), Qt::Key_End);
    EXPECT_TRUE(says("Pairs found: 0. Tests made: 3."));
    const CostChart& chart = *widget<CostChart>("Tests as the crowd grows");
    EXPECT_TRUE(QTest::qWaitFor([&] { return !chart.costs().empty() && chart.costs().front().tests[1] == 3; }, 30'000));
    key(Qt::Key_F6);
    EXPECT_TRUE(says("Pairs found: 1."));
    EXPECT_FALSE(document().isModified());
}

TEST_F(Lab, APinnedPairOutlastsTheSelectionAndEditsAndCanBeKept)
{
    drag({120, 120}, {260, 120});
    clickOn(widget("Pin the Pair"));
    click({120, 320});
    key(Qt::Key_Home);
    key(Qt::Key_End);
    workspace().rename(*document().scene().find("box"), "crate");
    EXPECT_TRUE(says("crate × wall"));
    click({340, 120});
    key(Qt::Key_Delete);
    EXPECT_FALSE(workspace().pinned());
    document().undo();
    EXPECT_TRUE(says("crate × wall"));

    key(Qt::Key_L, Qt::ControlModifier);
    choose(Algorithm::Gjk);
    trigger("keepView");
    key(Qt::Key_L, Qt::ControlModifier);
    key(Qt::Key_P, Qt::ControlModifier);
    document().setModified(false);
    ASSERT_TRUE(window().files().open(write("kept.graze", QByteArray::fromStdString(bytes()))));
    key(Qt::Key_N, Qt::ShiftModifier);
    EXPECT_TRUE(says("the gap is 20 px"));
    EXPECT_TRUE(widget<QAbstractButton>("Pin the Pair")->isChecked());

    key(Qt::Key_L);
    window().canvas().fitAll();
    drag({20, 320}, {220, 320});
    EXPECT_TRUE(says("enters at (100, 320)")) << "a new ray is not held to the pinned pair";
}

TEST_F(Lab, CopiesTheAlgorithmOnShowAsCode)
{
    drag({120, 120}, {290, 130});
    key(Qt::Key_L, Qt::ControlModifier);
    choose(Algorithm::Epa);
    widget<QPushButton>("Copy as Code")->menu()->actions().back()->trigger();
    EXPECT_TRUE(QApplication::clipboard()->text().contains("function collideEpa"));
}

} // namespace
} // namespace graze::app
