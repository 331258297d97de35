#include "tests/support/program.h"

#include <QRegularExpression>
#include <QStandardPaths>
#include <QThread>

namespace graze::app {
namespace {

using testing::HasSubstr;

class Judge : public ProgramTest {
protected:
    void SetUp() override
    {
        if (QStandardPaths::findExecutable("sh").isEmpty() || QStandardPaths::findExecutable("awk").isEmpty()) {
            GTEST_SKIP() << "There is no sh or no awk.";
        }
    }

    /// The command that judges this shell script.
    [[nodiscard]] QString judging(const QByteArray& script, const QString& options = {}) const
    {
        write("mine.sh", script);
        return "judge --problem circle-circle " + options + " -- sh mine.sh";
    }

    static constexpr const char* right = "awk '{ print (($1-$4)^2 + ($2-$5)^2 < ($3+$6)^2) }'";
    static constexpr const char* addedSquares = "awk '{ print (($1-$4)^2 + ($2-$5)^2 < $3^2 + $6^2) }'";
};

TEST_F(Judge, PassesARightFunctionHoweverItSpellsItsLines)
{
    const Outcome plain = succeeds(judging(right, "--json --fail-on-wrong --touching miss -o case.graze"));
    EXPECT_EQ(plain.json("passed"), 500);
    EXPECT_EQ(plain.json("failed"), 0);
    EXPECT_TRUE(plain.json("diagnosis").isUndefined() && plain.json("counterexample").isUndefined());
    EXPECT_FALSE(QFile::exists(path("case.graze")));

    const QByteArray windows =
        R"(printf '\357\273\277'; awk 'BEGIN { for (i = 0; i < 50000; i++) print "chatter" }' >&2; )" +
        QByteArray(right) + R"( | awk '{ printf "%s%s", end, $1 ? "True " : "FALSE"; end = "\r\n" }')";
    EXPECT_THAT(succeeds(judging(windows)).out, HasSubstr("All 500 cases passed."));
    EXPECT_EQ(succeeds(judging(right, "--json --touching hit")).json("diagnosis"), "touch-misses");
}

TEST_F(Judge, NamesTheMistakeAndSavesTheCase)
{
    const Outcome outcome = graze(judging(addedSquares, "--json --fail-on-wrong -o case.graze"));
    EXPECT_EQ(outcome.status, 1);
    EXPECT_EQ(outcome.json("diagnosis"), "added-squares");
    const QJsonValue found = outcome.json("counterexample");
    EXPECT_TRUE(QRegularExpression(R"(^(\d?[05] ){5}\d?[05]$)").match(found["input"].toString()).hasMatch());
    EXPECT_EQ(found["expected"], true);
    EXPECT_EQ(found["got"], false);
    EXPECT_EQ(succeeds("check case.graze --json").json("contacts").toArray().size(), 1);
    EXPECT_THAT(read("case.graze"), HasSubstr(R"("algorithm": "circles")"));
    EXPECT_THAT(succeeds(judging(addedSquares, "--lang zh_CN")).out, HasSubstr("先求半径和再平方"));
}

TEST_F(Judge, SaysHowAProgramBroke)
{
    expectRefusal(judging("echo oops >&2; exit 3"), {"crashed", "status 3", "oops"});
    expectRefusal(judging("while read x y rest; do case $x in -*) kill -SEGV $$;; esac; done"), {"SIGSEGV", "case: -"});
    expectRefusal(judging("read line; echo 1; echo \"got $line\""), {"“got ", "line 2"});
    expectRefusal(judging("head -n 7 | awk '{ print 1 }'"), {"too few", "7 of 500"});
    expectRefusal(judging("yes 1"), {"too many"});
    expectRefusal(judging("yes ''"), {"too many"});
    expectRefusal(judging("yes 1 | tr -d '\\n'"), {"“1111", "…”"});
    expectRefusal(judging("echo 1"), {"did not read"});
    expectRefusal(judging("read line; echo 1; yes >&2", "--timeout 0.3"), {"hangs", "0.3 s"});
    expectRefusal("judge --problem rect-rect -- no-such-program", {"“no-such-program” was not found"});
    expectRefusal("judge --problem rect-rect -- ./mine.sh", {"could not be started"});
    expectRefusal("judge --problem rect-rect -- \"sh mine.sh\"", {"separate words"});
    expectRefusal("judge --problem rect-rect", {"COMMAND"});
    expectRefusal("judge -- sh mine.sh", {"--problem"});
    expectRefusal(judging(right, "-o mine.sh"), {".graze"});
}

TEST_F(Judge, PassesArgumentsAsTheyAre)
{
    succeeds(judging("printf '%s|' \"$@\" > words; " + QByteArray(right)) +
             " \"a b\" $HOME * --lang xx --json -- --help");
    EXPECT_EQ(read("words"), "a b|$HOME|*|--lang|xx|--json|--|--help|");
}

#ifdef Q_OS_LINUX
TEST_F(Judge, LeavesNoProcessBehindEvenWhenItIsEnded)
{
    const auto isGoneSoon = [this] {
        const QString status = "/proc/" + QString::fromStdString(read("child")).trimmed() + "/stat";
        const auto isGone = [&] { return read(status).empty() || read(status).find(") Z") != std::string::npos; };
        for (int waits = 0; waits < 2000 && !isGone(); ++waits) {
            QThread::msleep(10);
        }
        return isGone();
    };
    QProcess process;
    start(process, judging("timeout 100 sleep 100 & echo $! > new; mv new child; wait", "--timeout 100"));
    while (read("child").empty() && !process.waitForFinished(10)) {
    }
    process.terminate();
    ASSERT_TRUE(process.waitForFinished());
    EXPECT_TRUE(isGoneSoon());
    succeeds(judging("sleep 100 & echo $! > child; " + QByteArray(right)));
    EXPECT_TRUE(isGoneSoon());
}
#endif

TEST_F(Judge, AStarterNeverReplacesAFileUnasked)
{
    write("circle_rect.lua", "mine");
    expectRefusal("judge --problem circle-rect --starter lua", {"circle_rect.lua", "--force"});
    EXPECT_EQ(read("circle_rect.lua"), "mine");
    EXPECT_THAT(succeeds("judge --problem circle-rect --starter lua --force --lang zh_CN").out,
                HasSubstr(" circle_rect.lua"));
    EXPECT_THAT(read("circle_rect.lua"), HasSubstr("-- 在这里写你的检测。"));
}

struct StarterCheck {
    const char* language;
    const char* tool;
    const char* stub;
    /// Bodies for its function.
    const char* circleRect;
    const char* polygons;
};

void PrintTo(const StarterCheck& check, std::ostream* out)
{
    *out << check.language;
}

class Starter : public Judge, public testing::WithParamInterface<StarterCheck> {
protected:
    /// Fills the starter in, and does as its hint says.
    Outcome filledIn(const QString& problem, const QString& body)
    {
        const QStringList hint =
            QString::fromStdString(
                succeeds("judge --lang zh_TW --problem " + problem + " --starter " + GetParam().language).out)
                .trimmed()
                .split('\n');
        const QString file = QDir(path(".")).entryList({QString(problem).replace('-', '_') + ".*"}).value(0);
        QString code = QString::fromStdString(read(file));
        EXPECT_EQ(code.count(GetParam().stub), 1);
        write(file, code.replace(GetParam().stub, "return " + body).toUtf8());
        if (hint.size() > 3) {
            QProcess compiler;
            compiler.setWorkingDirectory(path("."));
            compiler.startCommand(hint[2].trimmed());
            EXPECT_TRUE(compiler.waitForFinished(300'000) && compiler.exitCode() == 0)
                << compiler.readAllStandardError().data();
        }
        return succeeds(hint.back().trimmed().replace("graze judge", "judge --json"));
    }
};

TEST_P(Starter, ReadsEveryKindOfFigure)
{
    if (QStandardPaths::findExecutable(GetParam().tool).isEmpty()) {
        GTEST_SKIP() << "There is no " << GetParam().tool << '.';
    }
    EXPECT_EQ(filledIn("circle-rect", GetParam().circleRect).json("diagnosis"), "circle-as-box");
    // The same answers as this script gives show that the polygon was read whole, and in order.
    write("same.sh", "awk '{ print ($1 < $4 && $2 < $(3 + 2 * $3)) }'");
    EXPECT_EQ(filledIn("point-polygon", GetParam().polygons).out,
              succeeds("judge --json --problem point-polygon -- sh same.sh").out);
}

constexpr const char* boxesInC = "a.x + a.radius > b.x && a.x - a.radius < b.x + b.width && "
                                 "a.y + a.radius > b.y && a.y - a.radius < b.y + b.height";
constexpr const char* boxesInWords = "a.x + a.radius > b.x and a.x - a.radius < b.x + b.width and "
                                     "a.y + a.radius > b.y and a.y - a.radius < b.y + b.height";

INSTANTIATE_TEST_SUITE_P(
    Languages, Starter,
    testing::Values(StarterCheck{"cpp", "g++", "return false", boxesInC, "a.x < b[0].x && a.y < b.back().y"},
                    StarterCheck{"csharp", "mcs", "return false", boxesInC, "a.x < b[0].x && a.y < b[b.Length - 1].y"},
                    StarterCheck{"python", "python3", "return False", boxesInWords, "a.x < b[0].x and a.y < b[-1].y"},
                    StarterCheck{"javascript", "node", "return false", boxesInC, "a.x < b[0].x && a.y < b.at(-1).y"},
                    StarterCheck{"lua", "lua", "return false", boxesInWords, "a.x < b[1].x and a.y < b[#b].y"}));

} // namespace
} // namespace graze::app
