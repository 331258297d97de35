#include "editor_test.h"
#include "io/locations.h"
#include "lesson/lesson_panel.h"
#include "lesson/progress_store.h"
#include "widgets/localize.h"
#include "window/action_search.h"

#include <QApplication>
#include <QComboBox>
#include <QDialog>
#include <QDir>
#include <QDockWidget>
#include <QLineEdit>
#include <QListWidget>
#include <QMessageBox>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QTableWidget>
#include <QTreeWidget>

namespace graze::app {
namespace {

class Classroom : public EditorTest {
protected:
    [[nodiscard]] LessonSession& session() const { return window().docks().lesson().session(); }
    [[nodiscard]] QString panelWords() const { return wordsOf(window().docks()[Dock::Note]); }

    [[nodiscard]] bool comesToMeet(int goals) const
    {
        const bool came = QTest::qWaitFor([&] { return session().sheet().metCount() == goals; });
        settle();
        return came;
    }

    void pressButton(const QString& name) const
    {
        settle();
        clickOn(widget(name));
        settle();
    }

    void openLesson(const QString& path) const
    {
        ASSERT_TRUE(window().files().mayLeave() && window().files().open(path));
        window().canvas().navigator().zoomTo(1);
        settle();
    }

    /// Touch the wall, predict, and play until the ball hits it.
    [[nodiscard]] QString writeTask() const
    {
        QDir(pathOf({})).mkpath("course/one");
        return write("course/one/task.graze", R"({"format": "graze-scene", "version": 2, "title": "Walls",
            "world": {"width": 500, "height": 400}, "lab": {"pair": ["box", "wall"]}, "lesson": {"steps": [
            {"text": "Push **it**.", "hint": "To the right.", "goals": [{"kind": "touching"}]},
            {"start": {"sprites": [{"name": "box", "x": 290}]}, "goals": [{"kind": "predict", "after": "By 30 px."}]},
            {"start": {"lab": {"pair": ["wall", "ball"]}}, "goals": [{"kind": "play"}]}]}, "sprites": [
            {"name": "box", "x": 100, "y": 100, "asset": {"width": 40, "height": 40}},
            {"name": "wall", "x": 300, "y": 100, "asset": {"width": 80, "height": 40}},
            {"name": "ball", "x": 340, "y": 150, "asset": {"width": 20, "height": 20}, "motion": {"velocity": [0, -6]}}]})");
    }

    void saveAnswerAs(const QString& name, const QString& path)
    {
        expectDialog([&](QDialog& dialog) {
            widget<QLineEdit>("Your name")->setText(name);
            dialog.accept();
        });
        expectFileDialog(path);
        trigger("saveAnswer");
    }
};

TEST_F(Classroom, AStudentTakesALessonHandsItInAndIsMarked)
{
    const QString task = writeTask();
    const QByteArray handedOut = read(task);
    openLesson(task);
    pressButton("Hint");
    EXPECT_TRUE(panelWords().contains("Push <b>it</b>.") && panelWords().contains("To the right."));
    press({120, 120});
    move({280, 120});
    QTest::qWait(120);
    move({250, 120});
    release({250, 120});
    EXPECT_EQ(session().sheet().metCount(), 0) << "to pass by is not enough";
    drag({250, 120}, {280, 120});
    ASSERT_TRUE(comesToMeet(1));

    pressButton("Next");
    EXPECT_EQ(sprite(box).position.x, 290);
    EXPECT_TRUE(workspace().hidesVerdict() && !widget("Next")->isEnabled());
    pressButton("Back");
    EXPECT_EQ(sprite(box).position.x, 260) << "the work there, and not the pose that is still to be predicted";
    pressButton("Next");
    drag({295, 120}, {195, 120});
    ASSERT_EQ(sprite(box).position.x, 190);
    pressButton("No hit");
    EXPECT_EQ(sprite(box).position.x, 290) << "the verdict is about the pose in question";
    EXPECT_FALSE(workspace().hidesVerdict());
    EXPECT_TRUE(QTest::qWaitFor([&] { return panelWords().contains("The answer: Hit"); }));
    session().reply(0, 1);

    pressButton("Next");
    EXPECT_EQ(workspace().pinned(), (Pair{wall, ball}));
    key(Qt::Key_F6);
    key(Qt::Key_F6);
    ASSERT_TRUE(comesToMeet(2));
    QDir(pathOf({})).mkpath("class");
    saveAnswerAs("韩梅梅", pathOf("class/han.graze"));
    EXPECT_EQ(read(task), handedOut);

    window().files().start({});
    openLesson(pathOf("class/han.graze"));
    EXPECT_TRUE(comesToMeet(2) && session().step() == 2 && session().taskPath() == task);

    openLesson(task);
    expectFileDialog(pathOf("class"));
    expectDialog([&](QDialog& dialog) {
        const auto* table = dialog.findChild<QTableWidget*>();
        EXPECT_EQ(table->item(0, 1)->text() + table->item(0, 2)->text() + table->item(0, 4)->text(), "韩梅梅2/3✗");
        dialog.findChild<QTableWidget*>()->selectRow(0);
        dialog.accept();
    });
    trigger("markAnswers");
    ASSERT_TRUE(session().isAnswerFile());
    expectDialog([&](QDialog& dialog) {
        EXPECT_EQ(dialog.windowTitle(), "Marks") << "from an answer, nothing is asked again";
        dialog.reject();
    });
    trigger("markAnswers");
}

TEST_F(Classroom, ProgressFollowsARenamedCourseButNotACopy)
{
    const QString task = writeTask();
    openLesson(task);
    drag({120, 120}, {280, 120});
    ASSERT_TRUE(comesToMeet(1));
    openLesson(write("copy.graze", read(task)));
    EXPECT_EQ(sprite(box).position.x, 100);
    openLesson(task);
    key(Qt::Key_2);
    openLesson(examplesFolder() + "/concave.graze");

    ASSERT_TRUE(QDir(pathOf({})).rename("course", "第一周"));
    openLesson(pathOf("第一周/one/task.graze"));
    EXPECT_TRUE(comesToMeet(1));
    EXPECT_EQ(sprite(box).position.x, 260);
}

TEST_F(Classroom, ProgressIsRememberedAndOnlyWhatItLacksIsAskedAbout)
{
    const QString task = writeTask();
    openLesson(task);
    drag({120, 120}, {280, 120});
    key(Qt::Key_2);
    ASSERT_TRUE(comesToMeet(1));
    openLesson(examplesFolder() + "/concave.graze");

    expectFileDialog(pathOf("course"));
    expectDialog([&](QDialog& dialog) {
        auto* cards = dialog.findChild<QListWidget*>();
        EXPECT_EQ(dialog.findChild<QTreeWidget*>()->currentItem()->text(0), "one");
        EXPECT_EQ(cards->currentItem()->text(), "1. Walls\n1 of 3 goals");
        QTest::keyClick(cards, Qt::Key_Return);
    });
    trigger("openCourse");
    EXPECT_TRUE(comesToMeet(1));
    EXPECT_EQ(sprite(box).position.x, 260);

    document().select({wall});
    trigger("duplicate");
    expectQuestion("Save the changes", "Cancel");
    EXPECT_FALSE(window().files().mayLeave());
    pressButton("Reset");
    EXPECT_EQ(document().scene(), session().task());
    EXPECT_EQ(session().sheet().metCount(), 1);
}

TEST_F(Classroom, TheGalleryOpensWhereTheStudentWas)
{
    openLesson(examplesFolder() + "/thin-wall.graze");
    EXPECT_TRUE(window().files().origin().path.isEmpty()) << "an example is never saved over";
    expectDialog([&](QDialog& dialog) {
        auto* cards = dialog.findChild<QListWidget*>();
        EXPECT_TRUE(cards->currentItem()->text().endsWith("A bullet through a thin wall"));
        cards->setCurrentRow(cards->currentRow() - 1);
        QTest::keyClick(cards, Qt::Key_Return);
    });
    key(Qt::Key_F1);
    settle();
    EXPECT_TRUE(panelWords().contains("Sticking and its cure") && panelWords().contains("Step 1 of 3"));
}

TEST_F(Classroom, AnAnswerWithoutItsArtFindsItsLessonAndCanBecomeAPlainScene)
{
    openLesson(examplesFolder() + "/x-alone.graze");
    pressButton("Hit");
    saveAnswerAs("Li", pathOf("li.graze"));
    window().files().start({});
    ASSERT_TRUE(QDir(pathOf("li-art")).removeRecursively());
    openLesson(write("far.graze", read(pathOf("li.graze")).replace(R"("task": ")", R"("task": "gone/far/away/x/)")));
    EXPECT_TRUE(comesToMeet(1) && sprite(0).asset->art->image);

    trigger("dropLesson");
    trigger("save");
    EXPECT_FALSE(read(pathOf("far.graze")).contains("proofs") || read(pathOf("far.graze")).contains("goals"));
}

TEST_F(Classroom, AnAnswerFindsARetitledLessonButNotAMereNamesake)
{
    const QByteArray handedOut = read(writeTask());
    openLesson(pathOf("course/one/task.graze"));
    saveAnswerAs("Li", pathOf("li.graze"));
    window().files().start({});
    ASSERT_TRUE(QDir(pathOf("course")).removeRecursively());
    const QByteArray retitled = QByteArray(handedOut).replace("Walls", "Fences");
    std::ignore = write("task.graze", QByteArray(retitled).replace("touching", "apart"));
    openLesson(pathOf("li.graze"));
    EXPECT_TRUE(session().taskPath().isEmpty());
    const QString task = write("task.graze", retitled);
    openLesson(pathOf("li.graze"));
    EXPECT_EQ(session().taskPath(), task);
}

TEST_F(Classroom, AWrongNumberCanBeTypedOverAtOnce)
{
    openLesson(examplesFolder() + "/gjk.graze");
    const QWidget* field = widget("Your answer");
    clickOn(widget("Your answer"));
    for (const char* wrong : {"100", "wide"}) {
        QTest::keyClicks(QApplication::focusWidget(), wrong);
        key(Qt::Key_Return);
        ASSERT_TRUE(QTest::qWaitFor([&] { return field->hasFocus(); })) << wrong;
    }
    EXPECT_TRUE(panelWords().contains("It is not 100. If you have moved anything"));
    QTest::keyClicks(QApplication::focusWidget(), "118");
    key(Qt::Key_Return);
    EXPECT_TRUE(comesToMeet(1) && window().canvas().hasFocus());
}

TEST_F(Classroom, FindActionListsTheLessonsOfAKnownCourse)
{
    const QString task = writeTask();
    noteCourse(pathOf("course"));
    const std::vector<FoundAction> all = findableActions(window());
    const std::vector<const FoundAction*> found = matchingActions(all, "course walls");
    ASSERT_EQ(found.size(), 1U);
    EXPECT_EQ(found[0]->place, "Help > Lessons > course");
    found[0]->run();
    EXPECT_EQ(session().taskPath(), task);
}

TEST_F(Classroom, SpritesGoByTheirNamesInTheLanguage)
{
    openLesson(examplesFolder() + "/first-steps.graze");
    switchLanguage("zh_CN");
    settle();
    EXPECT_TRUE(wordsOf(&window()).contains("飞船 × 岩石") && panelWords().contains("让飞船和岩石分离"));
    workspace().rename(1, "陨石");
    EXPECT_EQ(sprite(1).name, "rock") << "so the goals still find it";
    EXPECT_EQ(document().scene().settings.spriteNames.at("rock").at("zh_CN"), "陨石");
}

TEST_F(Classroom, ATeacherWritesALessonTriesItAndSavesItWithoutProgress)
{
    expectDialog([&](QDialog& dialog) {
        widget<QLineEdit>("Title")->setText("Mine");
        pressButton("Add Goal");
        pressButton("Add Step");
        widget<QPlainTextEdit>("Text")->setPlainText("Guess.");
        pressButton("Add Goal");
        widget<QComboBox>("Goal")->setCurrentIndex(static_cast<int>(Goal::Kind::Choice));
        settle();
        QTimer watch;
        QObject::connect(&watch, &QTimer::timeout, [] {
            if (auto* warning = qobject_cast<QMessageBox*>(QApplication::activeModalWidget())) {
                EXPECT_TRUE(wordsOf(warning).contains("two or more choices"));
                warning->accept();
            }
        });
        watch.start(5);
        dialog.accept();
        EXPECT_TRUE(dialog.isVisible());
        widget<QComboBox>("Goal")->setCurrentIndex(static_cast<int>(Goal::Kind::Predict));
        settle();
        dialog.accept();
    });
    trigger("editLesson");
    pressButton("Try It");
    EXPECT_TRUE(panelWords().contains("Make box and wall overlap"));
    drag({120, 120}, {310, 120});
    ASSERT_TRUE(comesToMeet(1));
    workspace().rename(wall, "fence");
    pressButton("Next");
    drag({120, 120}, {200, 120});
    trigger("startStep");

    expectFileDialog(pathOf("mine.graze"));
    trigger("saveAs");
    window().files().start({});
    openLesson(pathOf("mine.graze"));
    const SceneSettings& saved = document().scene().settings;
    EXPECT_TRUE(!session().isUnderWay() && !saved.answer);
    EXPECT_EQ(sprite(box).position.x, 100);
    EXPECT_TRUE(sprite(wall).name == "fence" && validateTask(document().scene()));
    EXPECT_EQ(saved.lesson->steps.at(1).start.sprites.at(0).x, 180);
    EXPECT_EQ(saved.lesson->steps.at(1).text.at("en"), "Guess.");

    expectDialog([&](QDialog& dialog) {
        pressButton("Down");
        dialog.accept();
    });
    trigger("editLesson");
    EXPECT_EQ(goalId(*saved.lesson, 0, 0), "2.1") << "so that answers still fit";

    expectQuestion("Only what is saved is packed", "Save");
    expectFileDialog(pathOf({}));
    expectFileDialog(pathOf("handout"));
    expectDialog([](QDialog& dialog) { dialog.accept(); });
    QDir(pathOf({})).mkpath("handout");
    trigger("packCourse");
    EXPECT_TRUE(read(pathOf("handout/mine.graze")).contains(R"("id": "2.1")"));
}

} // namespace
} // namespace graze::app
