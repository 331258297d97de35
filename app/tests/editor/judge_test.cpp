#include "judge/judge_panel.h"
#include "tests/editor/editor_test.h"

#include <QLineEdit>
#include <QMenu>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QSaveFile>
#include <QStandardPaths>
#include <QTextBlock>

namespace graze::app {
namespace {

class TestMyCode : public EditorTest {
protected:
    static constexpr const char* onlyX = "{ print ($1 < $5 + $7 && $5 < $1 + $3) }";
    static constexpr const char* bothAxes = "{ print ($1 < $5 + $7 && $5 < $1 + $3 && $2 < $6 + $8 && $6 < $2 + $4) }";

    void SetUp() override
    {
        EditorTest::SetUp();
        if (QStandardPaths::findExecutable("awk").isEmpty()) {
            GTEST_SKIP() << "There is no awk.";
        }
        trigger("testMyCode");
        settle();
    }

    [[nodiscard]] JudgePanel& panel() const { return *window().findChild<JudgePanel*>(); }
    [[nodiscard]] bool says(const QString& words) const
    {
        return QTest::qWaitFor([&] { return wordsOf(&panel()).contains(words); }, 60'000);
    }
    [[nodiscard]] std::ptrdiff_t falseHitsOnMap() const
    {
        const CodeStudy& study = panel().study();
        return QTest::qWaitFor([&] { return study.map() != nullptr; }, 60'000)
                   ? std::ranges::count(study.map()->cells, judge::AnswerMap::Cell::FalseHit)
                   : -1;
    }

    void test(const QByteArray& script)
    {
        expectFileDialog(write("mine.awk", script));
        clickOn(widget("Choose File…"));
        typeInto(widget("Run"), "awk -f mine.awk");
        clickOn(widget("Test"));
    }

    void saveByRenaming(const QByteArray& script) const
    {
        QSaveFile file(pathOf("mine.awk"));
        ASSERT_TRUE(file.open(QIODevice::WriteOnly) && file.write(script) > 0 && file.commit());
    }
};

TEST_F(TestMyCode, OpensTheFailingCaseMapsItAndFollowsTheFile)
{
    test(onlyX);
    ASSERT_TRUE(says("It compares only x"));
    EXPECT_TRUE(says("Yours says hit. The truth is no hit."));
    EXPECT_TRUE(workspace().showsLab());
    EXPECT_GT(falseHitsOnMap(), 100);
    EXPECT_TRUE(says("Yours is wrong"));

    const Vec2 half = sprite(1).asset->frameSize() / 2;
    drag(sprite(1).position + half, sprite(0).position + half + Vec2{2, 3});
    EXPECT_TRUE(says("Yours says hit. The truth is hit."));
    const Vec2 dragged = sprite(1).position;

    saveByRenaming(bothAxes);
    ASSERT_TRUE(says("All 500 cases passed."));
    EXPECT_EQ(falseHitsOnMap(), 0);
    settle();
    EXPECT_FALSE(wordsOf(&panel()).contains("Yours is wrong"));
    EXPECT_EQ(sprite(1).position, dragged);

    // A case that was only dragged gives way to the next without a question.
    saveByRenaming("{ print 0 }");
    ASSERT_TRUE(says("It never says hit"));
    EXPECT_TRUE(says("Yours says no hit. The truth is hit."));
    EXPECT_FALSE(document().isModified());
}

TEST_F(TestMyCode, KeepsUnsavedWorkUntilTheUserAsksForTheCase)
{
    document().select({box});
    window().canvas().setFocus();
    key(Qt::Key_Right);
    const std::string work = bytes();
    test(onlyX);
    ASSERT_TRUE(says("It compares only x"));
    expectQuestion("Save the changes", "Cancel");
    clickOn(widget("Show the Failing Case"));
    EXPECT_EQ(bytes(), work);
    expectQuestion("Save the changes", "Don't Save");
    clickOn(widget("Show the Failing Case"));
    EXPECT_EQ(sprite(0).name, "a");
}

TEST_F(TestMyCode, WritesAStarterShowsCompilerErrorsAndCancels)
{
    QTest::keyClick(widget("Problem"), Qt::Key_Down);
    expectFileDialog(pathOf("my test.cpp"));
    widget<QPushButton>("New Starter")->menu()->actions().constFirst()->trigger();
    EXPECT_TRUE(read(pathOf("my test.cpp")).contains("bool hits(Circle a, Circle b)"));
    EXPECT_TRUE(widget<QLineEdit>("Compile")->text().endsWith(R"("my test.cpp" -o {program})"));
    EXPECT_FALSE(panel().study().isTesting());

    typeInto(widget("Compile"), R"(awk "BEGIN { print 404; exit 1 }")");
    clickOn(widget("Test"));
    ASSERT_TRUE(says("did not compile"));
    EXPECT_EQ(panel().findChild<QPlainTextEdit*>()->toPlainText(), "404");

    typeInto(widget("Compile"), "sleep 100");
    clickOn(widget("Test"));
    ASSERT_TRUE(says("Testing…"));
    clickOn(widget("Cancel"));
    EXPECT_TRUE(says("canceled"));
}

TEST_F(TestMyCode, ShowsTheErrorAtTheEndOfALongTraceback)
{
    test(R"({ for (i = 0; i < 8; ++i) print "  File \")" + pathOf("mine.awk").toUtf8() +
         R"(\", in a function whose long name wraps\n  ~~^^" > "/dev/stderr"
              print "IndexError: out of range" > "/dev/stderr"; exit 1 })");
    ASSERT_TRUE(says("exit status 1"));
    settle();
    const QPlainTextEdit& log = *panel().findChild<QPlainTextEdit*>();
    EXPECT_EQ(log.textCursor().block().text(), "IndexError: out of range");
    EXPECT_TRUE(log.viewport()->rect().contains(log.cursorRect().center()));
    EXPECT_TRUE(log.toPlainText().startsWith(R"(File "mine.awk")") && !log.toPlainText().contains('^'));
}

TEST_F(TestMyCode, RunsNothingByItself)
{
    test(bothAxes);
    ASSERT_TRUE(says("passed"));
    window().docks().close(Dock::Judge);
    saveByRenaming(onlyX);
    Workspace other;
    MainWindow next(other);
    next.docks().open(Dock::Judge);
    next.show();
    QTest::qWait(400);
    for (const MainWindow* each : {&window(), &next}) {
        const CodeStudy& study = each->findChild<JudgePanel*>()->study();
        EXPECT_FALSE(study.isTesting());
        EXPECT_EQ(study.counterexample(), nullptr);
    }
    EXPECT_FALSE(next.findChild<JudgePanel*>()->study().result());
}

} // namespace
} // namespace graze::app
