#include "tests/support/program.h"

namespace graze::app {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::Not;

class Marking : public ProgramTest {
protected:
    Marking() { copyExamples(); }

    /// To "x-alone", whose rock it moves. Its art is not beside it.
    void writeAnswer(const QString& name, const QByteArray& answer, int rockX = 410) const
    {
        QByteArray text = QByteArray::fromStdString(read("x-alone.graze"));
        text.replace(R"("x": 410, "y": 50}
)",
                     R"("x": )" + QByteArray::number(rockX) + R"(, "y": 50})");
        write(name,
              answer.isEmpty() ? text : text.replace(R"("assets":)", R"("answer": )" + answer + R"(, "assets":)"));
    }
};

TEST_F(Marking, MarksAFolderPastABrokenFileAndWritesACsvForExcel)
{
    writeAnswer("class/2 李雷/a.graze", R"({"student": "李雷", "proofs": [{"goal": "1.1", "reply": 1},
        {"goal": "2.1", "scene": {"sprites": [{"name": "rock", "x": 464}]}}, {"goal": "3.1", "scene": {"method": "box"}}]})");
    writeAnswer("class/10.graze", R"x({"student": "=SUM(A1)", "proofs": [{"goal": "1.1", "reply": 0},
        {"goal": "2.1", "met": true, "done": true}]})x");
    writeAnswer("class/9.graze", {}, 464);
    write("class/1.graze", "{\"format\": \"graze-scene\", ");
    write("class/notes.txt", "none of it");

    const Outcome outcome = succeeds("mark x-alone.graze class -o marks.csv --json");
    const QJsonArray answers = outcome.json("answers").toArray();
    ASSERT_EQ(answers.size(), 4);
    EXPECT_TRUE(answers[0].toObject().contains("error"));
    EXPECT_THAT(outcome.err, HasSubstr("1.graze"));
    EXPECT_EQ(answers[1].toObject()["goals"].toArray()[1].toObject()["basis"], "scene");
    EXPECT_EQ(answers[3].toObject()["file"], "class/2 李雷/a.graze");
    EXPECT_THAT(read("marks.csv"),
                AllOf(testing::StartsWith("\xef\xbb\xbf"
                                          "file,student,met,goals,\"1.1 Do ship and rock hit"),
                      HasSubstr("\"1.graze\",\"\",,3,,,,\""), HasSubstr("\"9.graze\",\"\",1,3,0,1,0,\r\n"),
                      HasSubstr("\"10.graze\",\"'=SUM(A1)\",0,3,0,0,0,\r\n"),
                      HasSubstr("\"2 李雷/a.graze\",\"李雷\",3,3,1,1,1,\r\n")));
    EXPECT_THAT(succeeds("mark x-alone.graze class/9.graze gone.graze --lang zh_CN").out,
                AllOf(HasSubstr("飞船和岩石"), HasSubstr("1/3"), HasSubstr("gone.graze")));
}

TEST_F(Marking, AnAnswerToAnotherLessonOnTheSameSpritesIsNotMarked)
{
    const auto answerTo = [&](const QString& name, const QByteArray& lesson) {
        QByteArray text = QByteArray::fromStdString(read(QString::fromUtf8(lesson)));
        write(name,
              text.replace(R"("assets":)", R"("answer": {"proofs": [], "task": ")" + lesson + R"("}, "assets":)"));
    };
    answerTo("class/right.graze", "x-alone.graze");
    answerTo("class/wrong.graze", "center-distance.graze");
    write("renamed.graze", QByteArray::fromStdString(read("x-alone.graze")));

    const QJsonArray answers = succeeds("mark renamed.graze class --json").json("answers").toArray();
    EXPECT_FALSE(answers[0].toObject().contains("error"));
    EXPECT_THAT(answers[1].toObject()["error"].toString().toStdString(), HasSubstr("center-distance.graze"));
    expectRefusal("mark class class", {"is a folder"});
}

TEST_F(Marking, LessonsWithoutTitlesAreToldApartByTheirStepsAndNames)
{
    const auto lesson = [](const QByteArray& goal, const QByteArray& answer = {}) {
        return answer + R"("lesson": {"steps": [{"goals": [{"kind": ")" + goal + R"(", "sprites": ["a", "b"]}]}]},
            "sprites": [{"name": "a", "x": 0, "y": 0, "asset": {"width": 9, "height": 9}},
                        {"name": "b", "x": 20, "y": 0, "asset": {"width": 9, "height": 9}}])";
    };
    writeScene("one.graze", lesson("apart"));
    writeScene("class/1.graze", lesson("touching", R"("answer": {"task": "C:\\her\\one.graze", "proofs": []}, )"));
    writeScene("class/2.graze", lesson("touching", R"("answer": {"task": "two.graze", "proofs": []}, )"));

    const QJsonArray answers = succeeds("mark one.graze class --json").json("answers").toArray();
    EXPECT_EQ(answers[0].toObject()["met"].toInt(), 1);
    EXPECT_THAT(answers[1].toObject()["error"].toString().toStdString(), HasSubstr("two.graze"));
}

TEST_F(Marking, RefusesATaskThatCannotBeMarked)
{
    writeScene("plain.graze", R"("sprites": [])");
    writeAnswer("far/task.graze", {});
    expectRefusal("mark plain.graze x-alone.graze", {"plain.graze", "no goals"});
    expectRefusal("mark far/task.graze x-alone.graze", {"ship.png"});
    expectRefusal("mark x-alone.graze art", {"no answers"});
}

TEST_F(Marking, APackedCourseStandsAloneWithoutTheTeachersProgress)
{
    const auto lessonWith = [](const QByteArray& image, const QByteArray& more) {
        return R"("lesson": {"steps": [{"goals": [{"kind": "apart", "sprites": ["a", "b"]}]}]}, )" + more +
               R"("sprites": [{"name": "a", "asset": {"image": ")" + image +
               R"("}}, {"name": "b", "asset": {"width": 9, "height": 9}}])";
    };
    write("other/ship.png", QByteArray::fromStdString(read("art/rock.png")));
    writeScene("course/圆/10.graze", lessonWith("../../art/ship.png", R"("answer": {"proofs": [{"goal": "1.1"}]}, )"));
    writeScene("course/圆/2.graze", lessonWith("../../other/ship.png", ""));
    writeScene("course/圆/mine.graze",
               lessonWith("../../other/ship.png", R"("answer": {"task": "2.graze", "proofs": []}, )"));
    writeScene("course/handed in/hers.graze",
               lessonWith("../../other/ship.png", R"("answer": {"task": "C:/her/2.graze", "proofs": []}, )"));
    succeeds("pack course out");
    EXPECT_EQ(read("out/index.txt"), "# 圆\n圆/2.graze\n圆/10.graze\n");
    EXPECT_THAT(read("out/圆/10.graze"), AllOf(HasSubstr("../art/ship-2.png"), Not(HasSubstr("answer"))));
    EXPECT_EQ(read("out/art/ship.png"), read("art/rock.png"));
    EXPECT_EQ(read("out/art/ship-2.png"), read("art/ship.png"));

    expectRefusal("pack course out", {"new or empty"});
    QFile::remove(path("art/ship.png"));
    expectRefusal("pack course again", {"10.graze", "ship.png"});
    EXPECT_FALSE(QFileInfo::exists(path("again")));
}

TEST_F(Marking, APackHoldsEveryFrameAndNothingElseOfAFolder)
{
    for (const QString name : {"1.png", "2.png"}) {
        write("course/walk/" + name, QByteArray::fromStdString(read("art/rock.png")));
    }
    write("course/walk/notes.txt", "The answers");
    writeScene("course/1.graze", R"("sprites": [{"name": "a", "asset": {"image": "walk", "sequence": true}},
                                                {"name": "b", "asset": {"image": "walk/1.png"}}])");
    succeeds("pack course out");
    EXPECT_EQ(QDir(path("out/art/walk")).entryList(QDir::Files), (QStringList{"1.png", "2.png"}));
    EXPECT_TRUE(QFileInfo::exists(path("out/art/1.png")));
}

} // namespace
} // namespace graze::app
