#include "editor_test.h"

#include <QAbstractSlider>
#include <QDialog>
#include <QElapsedTimer>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QProcess>
#include <QTableView>

namespace graze::app {

class Playing : public EditorTest {
protected:
    void SetUp() override
    {
        EditorTest::SetUp();
        load(
            R"("sprites": [{"name": "ship", "asset": {"width": 40, "height": 40}, "x": 300, "y": 100, "motion": {"steer": [2, 1]}},
            {"name": "=rock", "asset": {"width": 20, "height": 20}, "x": 200, "y": 110, "motion": {"velocity": [10, 0], "on_hit": "reverse"}}])");
    }

    [[nodiscard]] std::int64_t tick() const { return workspace().player().timeline()->simulation().tick(); }

    void stepTo(std::int64_t wanted)
    {
        do {
            key(Qt::Key_F6);
        } while (tick() < wanted);
    }
};

TEST_F(Playing, AgreesWithTheRunCommandAndStopGivesTheSceneBack)
{
    const std::string before = bytes();
    stepTo(2);
    QTest::keyPress(window().windowHandle(), Qt::Key_S);
    stepTo(6);
    QTest::keyRelease(window().windowHandle(), Qt::Key_S);
    stepTo(20);

    QProcess program;
    program.start(GRAZE_PROGRAM, {"run", pathOf("scene.graze"), "--ticks", "20", "--hold", "S:3-6", "--json"});
    ASSERT_TRUE(program.waitForFinished());
    const QJsonDocument run = QJsonDocument::fromJson(program.readAllStandardOutput());
    for (int id = 0; id < 2; ++id) {
        EXPECT_EQ(workspace().scene().sprites[id].position,
                  (Vec2{run["sprites"][id]["x"].toDouble(), run["sprites"][id]["y"].toDouble()}));
    }
    EXPECT_EQ(workspace().scene().sprites[0].position.y, 104);
    EXPECT_EQ(workspace().player().timeline()->events().at(0).tick, run["events"][0]["tick"].toInt());

    key(Qt::Key_1);
    EXPECT_EQ(workspace().scene().settings.method, Method::Span);
    drag({320, 120}, {400, 200});
    key(Qt::Key_F5, Qt::ShiftModifier);
    EXPECT_EQ(&workspace().scene(), &document().scene());
    EXPECT_EQ(bytes(), before);
    EXPECT_EQ(steps(), 0);
}

TEST_F(Playing, RunsByTheClockAndPauses)
{
    QElapsedTimer clock;
    clock.start();
    key(Qt::Key_F5);
    ASSERT_TRUE(QTest::qWaitFor([&] { return tick() >= 12; }));
    key(Qt::Key_F5);
    const std::int64_t paused = tick();
    EXPECT_LE(paused, clock.elapsed() * ticksPerSecond / 1000 + 1);
    settle();
    EXPECT_EQ(tick(), paused);
}

TEST_F(Playing, NoKeyStaysHeldWithoutFocusAndNoInputMethodGetsThem)
{
    widget("Grid step")->setFocus();
    key(Qt::Key_F5);
    EXPECT_TRUE(window().canvas().hasFocus());
    EXPECT_FALSE(window().canvas().testAttribute(Qt::WA_InputMethodEnabled));
    EXPECT_FALSE(window().canvas().viewport()->testAttribute(Qt::WA_InputMethodEnabled));
    QTest::keyPress(window().windowHandle(), Qt::Key_W);
    EXPECT_TRUE(workspace().player().keys().up);
    QWidget other;
    other.show();
    ASSERT_TRUE(QTest::qWaitForWindowActive(&other));
    EXPECT_EQ(workspace().player().keys(), Keys{});
}

TEST_F(Playing, EventsAndTheTimelineGoToTheirTickAndExport)
{
    stepTo(30);
    clickCell(widget<QTableView>("Events"), 0, 0);
    EXPECT_EQ(tick(), 9);
    EXPECT_EQ(workspace().explanation()->contact->relation, Relation::Overlapping);
    clickOn(widget("Timeline"), QPoint(8, 10));
    EXPECT_EQ(tick(), 0);
    QTest::keyClick(widget("Timeline"), Qt::Key_End);
    EXPECT_EQ(tick(), 30);

    expectFileDialog(pathOf("events.csv"));
    clickOn(widget("Export CSV…"));
    EXPECT_TRUE(read(pathOf("events.csv")).contains("'=rock"));
}

using NamedPlay = EditorTest;

TEST_F(NamedPlay, PropertiesPicksTheAnimationAndEventsNameWhatMet)
{
    load(R"("sprites": [{"name": "hero", "x": 100, "y": 100, "asset": {"width": 40, "height": 40, "frames": 4,
        "durations": [100, 100, 100, 50], "colliders": [{"type": "rect"},
            {"type": "rect", "x": 40, "width": 30, "layer": "hit", "frames": [2]}], "animations": [
            {"name": "idle", "first": 0, "last": 1}, {"name": "slash", "first": 2, "last": 3, "direction": "reverse"}]}},
        {"name": "bat", "x": 160, "y": 100, "asset": {"width": 40, "height": 40,
         "colliders": [{"type": "rect", "layer": "hurt"}]}}])");
    click({120, 120});
    clickOn(widget("Animate while playing"), QPoint(8, 10));
    EXPECT_EQ(sprite(0).animation->name, "idle");
    QTest::keyClick(widget("Named animation"), Qt::Key_Down);
    EXPECT_EQ(sprite(0).animation->name, "slash");
    EXPECT_EQ(sprite(0).frame, 3);
    EXPECT_THROW(static_cast<void>(widget("Ticks a frame")), std::runtime_error);

    window().canvas().setFocus();
    for (int tick = 0; tick < 3; ++tick) {
        key(Qt::Key_F6);
    }
    window().docks().open(Dock::Events);
    const QAbstractItemModel& events = *widget<QAbstractItemView>("Events")->model();
    EXPECT_EQ(events.index(0, 0).data().toString(), "3");
    EXPECT_EQ(events.index(0, 5).data().toString(), "Yes");
    EXPECT_EQ(events.index(0, 6).data().toString(), "2 × 0");
    EXPECT_EQ(events.index(0, 7).data().toString(), "hit × hurt");

    key(Qt::Key_F5, Qt::ShiftModifier);
    QTest::keyClick(widget("Named animation"), Qt::Key_Down);
    EXPECT_EQ(*sprite(0).animation, (Animation{2, 3, -1, 5}));
}

} // namespace graze::app
