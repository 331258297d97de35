#include "tests/commands/sample_files.h"

#include <QRegularExpression>
#include <QStandardPaths>

namespace graze::app {
namespace {

using testing::HasSubstr;
using Usage = SampleFiles;

const QStringList& everyAnswer()
{
    static const QStringList lines{
        "check row.graze --margin 3.5 --explain", "run drive.graze --ticks 20",  "audit art.graze a b --recommend 1.5",
        "fit block.png --shape circle",           "convert row.graze out.graze", "render row.graze out.png"};
    return lines;
}

TEST_F(Usage, HelpAndVersion)
{
    EXPECT_EQ(succeeds("--version").out, "graze " GRAZE_VERSION "\n");
    const std::string help = succeeds("--help").out;
    EXPECT_THAT(help, HasSubstr("\n\nLearn and teach:\n  graze trace "));
    EXPECT_THAT(help, HasSubstr(" .graze .tmx "));
    EXPECT_THAT(succeeds("sync -h").out, HasSubstr("--fail-if-stale"));
    for (const QString command : {"check", "run", "audit", "fit", "convert", "render", "sync"}) {
        EXPECT_THAT(help, HasSubstr("graze " + command.toStdString() + ' '));
        EXPECT_THAT(succeeds(command + " -h").out, HasSubstr("Example:\n  graze " + command.toStdString()));
        EXPECT_EQ(succeeds("help " + command).out, succeeds(command + " --help").out);
    }
}

TEST_F(Usage, MistakesAreNamed)
{
    expectRefusal("chekc row.graze", {"“chekc”", "Did you mean “check”?", "graze --help"});
    expectRefusal("chekc", {"“chekc”"});
    expectRefusal("row.graze art.graze", {"one file"});
    expectRefusal("check", {"needs FILE", "graze check --help"});
    expectRefusal("check row.graze far", {"“far” is alone"});
    expectRefusal("check row.graze --jsno", {"“--jsno”", "“--json”"});
    expectRefusal("check row.graze --json=yes", {"--json takes no value"});
    expectRefusal("check row.graze --margin", {"--margin needs a value"});
    expectRefusal("check row.graze --margin -1", {"--margin", "“-1”"});
    expectRefusal("check row.graze --margin nan", {"--margin", "“nan”"});
    expectRefusal("check row.graze --method guess", {"“guess”", "span, box, distance, shape, pixel"});
    expectRefusal("check row.graze --lang fr", {"“fr”"});
    expectRefusal("row.graze --lang", {"--lang"});
    expectRefusal("run drive.graze", {"--ticks"});
    expectRefusal("run drive.graze --ticks 1.5", {"whole number"});
    expectRefusal("run drive.graze --ticks 5 --hold Q:1-2", {"“Q:1-2”"});
    expectRefusal("run drive.graze --ticks 5 --hold W:9-2", {"“W:9-2”"});
    expectRefusal("audit art.graze a b --method span", {"“span”"});
    expectRefusal("audit art.graze a nobody", {"“nobody”"});
    expectRefusal("audit art.graze a b -o map.jpg", {".png"});
    expectRefusal("fit block.png --frame 0x4", {"“0x4”"});
    expectRefusal("fit block.png --spacing 1", {"--spacing needs --frame"});
    expectRefusal("fit block.png --color-key pink", {"“pink”"});
    expectRefusal("fit block.png --convex 2", {"--convex"});
    expectRefusal("convert row.graze out.doc", {"“out.doc”", ".tmx"});
    expectRefusal("convert row.graze out.tscn --godot 2", {"--godot"});
    expectRefusal("convert row.graze a.graze b.graze", {"“b.graze”"});
    expectRefusal("render row.graze out.png --hold W:1-2", {"--tick"});
    expectRefusal("check absent.graze", {"absent.graze"});
}

TEST_F(Usage, LanguageStandsAnywhereOrFollowsTheSystem)
{
    const std::string chinese = succeeds("check row.graze --lang zh_CN").out;
    EXPECT_THAT(chinese, HasSubstr("精确形状：1 处碰撞。"));
    EXPECT_EQ(succeeds("--lang zh_CN check row.graze").out, chinese);
    EXPECT_EQ(succeeds("check --lang=zh-cn row.graze").out, chinese);
    expectRefusal("check --lang zh_TW", {"此指令需要"});

    environment.insert("LANGUAGE", "zh_HK");
    EXPECT_THAT(succeeds("check row.graze").out, HasSubstr("精確形狀"));
    EXPECT_THAT(succeeds("check row.graze --lang en").out, HasSubstr("Exact shapes: 1 hit."));
}

TEST_F(Usage, SummariesAreSentencesWhateverTheCount)
{
    const QByteArray start = "<TextureAtlas><SubTexture x='0' y='0' width='1' height='1'/>";
    write("one.xml", start + "<a/></TextureAtlas>");
    write("two.xml", start + "<a/><b/></TextureAtlas>");
    EXPECT_THAT(graze("convert one.xml o.graze").err, HasSubstr("1 element was skipped"));
    EXPECT_THAT(graze("convert two.xml o.graze").err, HasSubstr("2 elements were skipped"));
    EXPECT_THAT(graze("convert one.xml o.graze --lang zh_CN").err, HasSubstr("有 1 个元素"));
}

TEST_F(Usage, APaintingProgramsFileIsToldWhatToDo)
{
    write("hero.psd", "8BPS and so on");
    expectRefusal("fit hero.psd", {"hero.psd", "Export the picture as PNG"});
}

TEST_F(Usage, ChineseAnswersHoldNoEnglish)
{
    const QRegularExpression data(R"(--margin|\b(far|car|wall|block|out|png|graze|AABB)\b)");
    for (const QString language : {"zh_CN", "zh_TW"}) {
        for (const QString& line : everyAnswer()) {
            QString answer = QString::fromStdString(succeeds(line + " --lang " + language).out);
            EXPECT_FALSE(answer.isEmpty());
            EXPECT_FALSE(answer.remove(data).contains(QRegularExpression("[A-Za-z]{2}"))) << answer.toStdString();
        }
    }
}

TEST_F(Usage, DecimalCommaAndLanguageChangeNeitherJsonNorFiles)
{
    if (QStandardPaths::findExecutable("localedef").isEmpty()) {
        GTEST_SKIP() << "There is no localedef.";
    }
    const auto results = [this](const QString& language) {
        std::string all;
        for (const QString& line : everyAnswer()) {
            all += succeeds(line + " --json --lang " + language).out;
        }
        for (const QString file : {"out.graze", "out.csv", "out.tmx", "out.tmj", "out.tscn", "out.json", "out.h"}) {
            succeeds("convert row.graze " + file);
            all += read(file);
        }
        return all;
    };
    const std::string plain = results("en");

    ASSERT_EQ(QProcess::execute("localedef", {"-i", "de_DE", "-f", "ISO-8859-1", path("de_DE")}), 0);
    environment.insert("LOCPATH", path("."));
    environment.insert("LC_ALL", "de_DE");
    program = "locale";
    ASSERT_EQ(graze("decimal_point").out, ",\n");
    program = GRAZE_PROGRAM;

    EXPECT_EQ(results("zh_CN"), plain);
    EXPECT_EQ(succeeds("check row.graze --json --margin 3,5").json("contacts").toArray().size(), 2);
}

} // namespace
} // namespace graze::app
