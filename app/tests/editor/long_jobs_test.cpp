#include "document/latest_task.h"
#include "editor_test.h"
#include "widgets/long_job.h"

#include <QApplication>
#include <QDockWidget>
#include <QPushButton>
#include <QThread>

namespace graze::app {
namespace {

using LongJobs = EditorTest;

Result<int> untilCancelled(const Job& job)
{
    while (true) {
        stopIfCancelled(job);
        QThread::msleep(2);
    }
}

TEST_F(LongJobs, CancelStopsTheWork)
{
    QTimer clicker;
    QObject::connect(&clicker, &QTimer::timeout, [&] {
        if (QWidget* dialog = QApplication::activeModalWidget()) {
            clicker.stop();
            clickOn(dialog->findChild<QPushButton*>());
        }
    });
    clicker.start(10);
    EXPECT_TRUE(isCancellation(runWithProgress(&window(), {}, untilCancelled).error()));
}

TEST_F(LongJobs, AnExceptionComesBackAsAProblem)
{
    const auto hungry = [](const Job&) -> Result<int> { throw std::bad_alloc(); };
    const auto broken = [](const Job&) -> Result<int> { throw std::runtime_error("no luck"); };
    EXPECT_STREQ(runWithProgress(&window(), {}, hungry).error().cause.code, "out-of-memory");
    EXPECT_EQ(describe(runWithProgress(&window(), {}, broken).error()), "The work failed: no luck");

    LatestTask task;
    std::string heard;
    task.start(hungry, [&](const Result<int>& result) { heard = result.error().cause.code; });
    EXPECT_TRUE(QTest::qWaitFor([&] { return heard == "out-of-memory"; }));
}

TEST_F(LongJobs, ThePanelsWorkCanBeCancelledAndStartedAgain)
{
    load(R"("sprites": [{"name": "a", "asset": {"width": 5000, "height": 5000, "colliders": [{"type": "circle"}]}},
        {"name": "b", "asset": {"width": 5000, "height": 5000, "colliders": [{"type": "circle"}]}, "x": 10}])");
    document().select({0, 1});
    window().docks().open(Dock::Recommend);
    QWidget* panel = window().docks()[Dock::Recommend];
    const auto shown = [&](const char* words) {
        const QList<QPushButton*> buttons = panel->findChildren<QPushButton*>();
        return std::ranges::any_of(buttons,
                                   [&](QPushButton* each) { return each->isVisible() && each->text() == words; });
    };
    ASSERT_TRUE(QTest::qWaitFor([&] { return shown("Cancel"); }));
    clickOn(widget("Cancel"));
    ASSERT_TRUE(QTest::qWaitFor([&] { return wordsOf(panel).contains("The work was canceled."); }, 60'000));
    clickOn(widget("Start Again"));
    EXPECT_TRUE(QTest::qWaitFor([&] { return shown("Cancel"); }));
}

} // namespace
} // namespace graze::app
